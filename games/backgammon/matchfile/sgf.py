"""Reads GNU Backgammon's matches and positions (.sgf). White is seat 0."""

import re
from itertools import pairwise

from games.backgammon.match import Call, Phase, Place, Play, Rules
from games.backgammon.matchfile.assembly import Assembly, unknown_variation, written_date
from games.backgammon.matchfile.plays import board_after, play_to
from games.backgammon.matchfile.recorder import Recorder, another_match, check_size
from games.backgammon.matchfile.sgf_analysis import cube_verdict, move_verdict, paths_of
from games.backgammon.matchfile.sgf_syntax import GameTree, SgfNode, main_lines, point_of
from games.backgammon.matchfile.text import plain_comment
from games.backgammon.moves import Dice
from games.backgammon.position import BAR, Position, side_with
from games.backgammon.transcript import FileVerdict, Transcript
from games.backgammon.variants import STANDARD, VARIANTS
from games.errors import InputError
from games.plain_text import plain_name
from games.reading import Text
from languages import tr

_BACKGAMMON = "6"
_MOVE = re.compile(r"([1-6])([1-6])((?:[a-z]{2}){0,8})")
_RESULT = re.compile(r"([WB])\s*\+\s*([0-9]{0,6})", re.IGNORECASE)
_ANSWERS = {"take": Call.TAKE, "drop": Call.PASS}
_SETUP = frozenset(("AE", "AW", "AB", "PL", "CV", "CP", "CO", "DI"))
_LONGEST_NAME = 200


def parse_sgf(text: Text) -> Transcript:
    trees, whole = main_lines(text.content)
    games = [tree.nodes for tree in trees if _is_backgammon(tree)]
    if not games:
        raise InputError(tr("it is an SGF file, but holds no backgammon games"))
    check_size(len(games), sum(map(len, games)))
    root = games[0][0]
    assembly = Assembly(_rules(games))
    is_position = whole and len(games) == 1 and _is_position(games[0])
    # In a position Black is seat 0, the bottom player, just as in its ID.
    white, black = _names(root)
    players = (black, white) if is_position else (white, black)
    problem = ""
    if not whole:
        problem = tr("game {number}: the file is damaged or cut short here", number=len(games))
    try:
        for index, nodes in enumerate(games):
            if index and _starts_another_match(nodes[0], games[index - 1][0]):
                raise InputError(another_match(tr("game {number}", number=index + 1)))
            swapped = is_position or _names(nodes[0]) == players[::-1] != players
            is_whole = whole or nodes is not trees[-1].nodes
            _read_game(assembly, nodes, "BW" if swapped else "WB", is_whole)
    except InputError as error:
        problem = str(error)
    heading = Transcript(
        players,
        assembly.rules,
        (),
        text.warnings,
        problem=problem,
        played_on=written_date(root.one("DT")),
        event=plain_name(root.one("EV")[:_LONGEST_NAME]),
        comment=plain_comment(root.one("GC")),
        analyst="GNU Backgammon",
    )
    return assembly.transcript(heading, is_position)


def split_sgf(text: str) -> list[str]:
    """The text of each match."""
    games = filter(_is_backgammon, main_lines(text)[0])
    starts = [
        game.start
        for before, game in pairwise(games)
        if _starts_another_match(game.nodes[0], before.nodes[0])
    ]
    return [text[start:end] for start, end in pairwise([0, *starts, len(text)])]


def _is_backgammon(tree: GameTree) -> bool:
    return bool(tree.nodes) and tree.nodes[0].one("GM") == _BACKGAMMON


def _is_position(nodes: list[SgfNode]) -> bool:
    played = nodes[:-1] if _ends_with_a_suggestion(nodes) else nodes
    moves = (_MOVE.fullmatch(_move(node)[1]) for node in played)
    return not nodes[0].one("RE") and not any(move and move[3] for move in moves)


def _ends_with_a_suggestion(nodes: list[SgfNode]) -> bool:
    """After `hint`, GNU Backgammon saves its best move as if that had been played.

    A move that was played takes the place of the node that set its dice, and its analysis
    includes its luck (`LU`).
    """
    last = nodes[-1]
    follows_a_setup = any(not _SETUP.isdisjoint(node) for node in nodes[-2:])
    return follows_a_setup and last.one("A") == "0" and "LU" not in last and "RE" not in nodes[0]


def _names(root: SgfNode) -> tuple[str, str]:
    white, black = (plain_name(root.one(name)[:_LONGEST_NAME]) for name in ("PW", "PB"))
    return white, black


def _match_info(root: SgfNode) -> dict[str, int]:
    pairs = (re.fullmatch(r"\s*(\w+)\s*:\s*([0-9]{1,9})\s*", value) for value in root.all("MI"))
    return {pair[1].lower(): int(pair[2]) for pair in pairs if pair}


def _rule_words(root: SgfNode) -> list[str]:
    return root.one("RU").lower().replace(" ", "").split(":")


def _rules(games: list[list[SgfNode]]) -> Rules:
    root = games[0][0]
    words, length = _rule_words(root), _match_info(root).get("length", 0)
    if any(word.startswith("hypergammon") for word in words):
        raise unknown_variation("Hypergammon")
    # No rule says whether beavers are allowed, but one shows as two doubles in a row.
    calls = "".join("d" if _move(node)[1] == "double" else " " for nodes in games for node in nodes)
    variant = next((one for one in VARIANTS[1:] if one.name in words), STANDARD)
    return Rules(
        length,
        cube=(variant.allows_cube and "nocube" not in words) or "d" in calls,
        jacoby=not length and "jacoby" in words,
        crawford=length <= 1 or "crawford" in words,
        beavers=not length and "dd" in calls,
        variant=variant,
    )


def _starts_another_match(root: SgfNode, previous: SgfNode) -> bool:
    info, before = _match_info(root), _match_info(previous)
    restarts = info.get("game") == 0 and not (info.get("ws") or info.get("bs"))
    other_players = any(_names(root)) and sorted(_names(root)) != sorted(_names(previous))
    return restarts or other_players or info.get("length") != before.get("length")


def _move(node: SgfNode) -> tuple[str, str]:
    """The colour and what it did; both are empty in a node that is not a move."""
    colour = "W" if "W" in node else "B" if "B" in node else ""
    return colour, "".join(node.one(colour).lower().split()) if colour else ""


def _read_game(assembly: Assembly, nodes: list[SgfNode], colours: str, whole: bool) -> None:
    """`colours` holds each seat's letter."""
    root, score = nodes[0], None
    info, result = _match_info(root), _RESULT.match(root.one("RE"))
    if "ws" in info or "bs" in info:
        score = info.get(f"{colours[0].lower()}s", 0), info.get(f"{colours[1].lower()}s", 0)
    game = assembly.begin(score, "crawfordgame" in _rule_words(root))
    try:
        _Nodes(game, colours, decided=bool(result)).follow(nodes)
        game.cut_short = not whole and not game.match.result
        if game.cut_short and not (game.entries or result):
            raise InputError(tr("the file is damaged or cut short here"))
    except InputError as error:
        game.give_up(error)
    winner = colours.index(result[1].upper()) if result else None
    points = int(result[2] or 0) if result else 0
    # Only the last game's points can be capped or padded, so trust all the others.
    ends_match = (
        winner is not None and 0 < assembly.rules.length <= game.start.score[winner] + points
    )
    assembly.end(game, winner, points, 0 if ends_match else points, plain_comment(root.one("C")))


class _Nodes:
    """GNU Backgammon saves every step of setting up a position, so only the last ones count."""

    def __init__(self, game: Recorder, colours: str, decided: bool) -> None:
        self._game, self._colours, self._decided = game, colours, decided
        self._on_roll: int | None = None
        self._dice: tuple[int, Dice] | None = None
        self._board: Position | None = None
        self._cube: tuple[int, int | None] | None = None
        self._comment = ""
        self._suggestion: SgfNode | None = None

    def follow(self, nodes: list[SgfNode]) -> None:
        game, moves = self._game, 0
        self._suggestion = nodes[-1] if _ends_with_a_suggestion(nodes) else None
        for node in nodes:
            game.at_move(moves + 1)
            colour, move = _move(node)
            if game.match.result and node is nodes[-1]:
                break
            if node is not nodes[0] and "C" in node:
                self._comment = plain_comment(f"{self._comment}\n{node.one('C')}")
            if not _SETUP.isdisjoint(node):
                self._read_setup(node)
            if colour:
                self._act(node, colour, move, is_last=node is nodes[-1])
                moves += move[:1].isdigit()
        if not game.match.result:
            self._finish()

    def _read_setup(self, node: SgfNode) -> None:
        match = self._game.match
        if (colour := node.one("PL").upper()) in ("W", "B"):
            self._on_roll = self._colours.index(colour)
        if "AE" in node or "AW" in node or "AB" in node:
            self._board = _edited(self._board or match.position_for(0), node, self._colours)
            if self._dice and (self._on_roll == self._dice[0] or not self._game.entries):
                self._dice = None
        value, owner = self._cube or (match.cube, match.owner)
        if re.fullmatch(r"[0-9]{1,9}", node.one("CV")):
            self._cube = value, owner = int(node.one("CV")), owner
        if colour := (node.one("CP") or node.one("CO")).upper():
            self._cube = value, self._colours.index(colour) if colour in ("W", "B") else None
        if dice := re.fullmatch("([1-6])([1-6])", node.one("DI")):
            seat = match.turn if self._on_roll is None else self._on_roll
            self._dice = seat, (int(dice[1]), int(dice[2]))

    def _set_up(self, seat: int) -> None:
        """Applies what has been set since the last move, now that `seat` is seen to be on roll."""
        game, board = self._game, self._board
        if board and self._dice and self._dice[0] != seat and game.entries:
            # An illegal play is stored as a roll, then a board for the other player.
            mover, dice = self._dice
            game.give_turn(mover)
            game.roll(dice)
            self._take_comment()
            after = board.swapped() if mover else board
            game.play(play_to(game.match.position, dice, after.checked()))
        game.give_turn(seat)
        if board:
            game.set_board(board)
        if self._cube:
            game.set_cube(*self._cube)
        self._on_roll = self._dice = self._board = self._cube = None

    def _take_comment(self, verdict: FileVerdict | None = None) -> None:
        self._game.note(self._comment, verdict)
        self._comment = ""

    def _act(self, node: SgfNode, colour: str, move: str, is_last: bool) -> None:
        game, seat = self._game, self._colours.index(colour)
        # An unfinished game ends with a node that only holds the hint for the next decision.
        is_hint = is_last and not self._decided
        if move in _ANSWERS:
            if is_hint and seat != game.match.actor:
                return
            if not game.match.cube_offered:
                raise InputError(tr("“{move}” answers no double", move=move))
            plain = game.match.phase is Phase.DOUBLED
            self._take_comment(cube_verdict(node, game.match, _ANSWERS[move]) if plain else None)
            game.record(_ANSWERS[move])
        elif move == "double" and game.match.cube_offered:
            self._take_comment()
            game.raise_offer()
        elif move == "double":
            self._set_up(seat)
            game.skip_opening()
            verdict = cube_verdict(node, game.match, Call.DOUBLE)
            if not is_hint:
                self._take_comment(verdict)
                game.double()
            elif verdict and verdict.loss is not None:
                self._take_comment(verdict._replace(loss=None))
        elif found := _MOVE.fullmatch(move):
            self._set_up(seat)
            self._play(node, colour, (int(found[1]), int(found[2])), found[3], is_last)
        elif not (is_last and move.startswith(("resign", "accept"))):
            raise InputError(tr("cannot understand the move {text!r}", text=move[:30]))

    def _play(self, node: SgfNode, colour: str, dice: Dice, letters: str, is_last: bool) -> None:
        game = self._game
        if "DA" in node:
            game.note("", cube_verdict(node, game.match, None))
        game.roll(dice)
        if node is self._suggestion:
            self._take_comment(move_verdict(node, colour, game.match, None))
            return
        position = game.match.position
        action = play_to(position, dice, board_after(position, paths_of(letters, colour), letters))
        legal = action if isinstance(action, Play) else None
        self._take_comment(move_verdict(node, colour, game.match, legal) if "A" in node else None)
        if not (is_last and action == Place(position)):
            game.play(action)

    def _finish(self) -> None:
        """A position, or a game that was resigned after the roll, ends with nodes that set up."""
        game, dice = self._game, self._dice
        if self._on_roll is not None or self._board or self._cube or dice:
            seat = game.match.turn if self._on_roll is None else self._on_roll
            self._set_up(seat)
            if dice and dice[0] == seat:
                game.roll(dice[1])
        if self._comment:
            self._take_comment()


def _edited(board: Position, node: SgfNode, colours: str) -> Position:
    """`AE` empties points, and `AW` and `AB` add one checker for each value."""
    sides = []
    for side, colour in zip(board, colours, strict=True):
        counts = dict(enumerate(side))
        for value in node.all("AE"):
            counts.update((point_of(letter, colour), 0) for letter in _letters(value))
        for value in node.all(f"A{colour}"):
            for letter in _letters(value):
                counts[point_of(letter, colour)] += 1
        sides.append(side_with({point: counts[point] for point in range(1, BAR + 1)}))
    return Position(*sides)


def _letters(value: str) -> list[str]:
    """One point, or a range such as `a:y`."""
    if not (found := re.fullmatch(r"([a-z])(?::([a-z]))?", value.strip())):
        raise InputError(
            tr("cannot understand the point {text!r} of the position that is set", text=value[:12])
        )
    return [chr(code) for code in range(ord(found[1]), ord(found[2] or found[1]) + 1)]
