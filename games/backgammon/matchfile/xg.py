"""Reads eXtreme Gammon's matches (.xg) and positions (.xgp)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from games.backgammon.match import Call, Match, Place, Play, Rules
from games.backgammon.matchfile import xg_records as records
from games.backgammon.matchfile.assembly import Assembly, unknown_variation
from games.backgammon.matchfile.plays import board_after, play_to
from games.backgammon.matchfile.recorder import Recorder
from games.backgammon.matchfile.xg_archive import Comments, unpack
from games.backgammon.matchfile.xg_records import (
    CubeRecord,
    GameRecord,
    MoveRecord,
    RecordKind,
    ResultRecord,
    board_of,
    seat_of,
)
from games.backgammon.moves import Dice
from games.backgammon.notation import move_text
from games.backgammon.position import Position
from games.backgammon.transcript import FileVerdict, Transcript
from games.backgammon.variants import NACKGAMMON, STANDARD
from games.errors import InputError
from languages import tr

_VARIANTS = {0: STANDARD, 1: NACKGAMMON}
_UNSUPPORTED = {2: "Hypergammon", 3: "Longgammon"}
_PASS, _TAKE, _RAISE = 0, 1, 2
_ILLEGAL = 2
_MAX_EXPONENT = 20
_MAX_ERROR = 100
"""A decision that was not analysed has an error of −1000."""
_LEVELS = {
    **{level: f"{level + 1}-ply" for level in range(7)},
    12: "3-ply",
    100: "rollout",
    998: "opening book",
    999: "opening book",
    1000: "XG Roller",
    1001: "XG Roller+",
    1002: "XG Roller++",
}
"""A level below 0 marks a decision that was not analysed, whatever else its record holds."""

_Turn = CubeRecord | MoveRecord
_Game = tuple[GameRecord, list[_Turn], ResultRecord | None]


def parse_xg(data: bytes) -> Transcript:
    archive = unpack(data)
    table, comments = archive.records, Comments(archive.comments)
    if len(table) < records.RECORD_BYTES or table[records.KIND_OFFSET] != RecordKind.MATCH:
        raise InputError(tr("it is not an eXtreme Gammon match, though it is packed like one"))
    head = records.match_record(table)
    if head.variation not in _VARIANTS:
        raise unknown_variation(_UNSUPPORTED.get(head.variation) or tr("an unknown variation"))
    unlimited = not head.length
    rules = Rules(
        head.length,
        cube=True,
        jacoby=unlimited and head.jacoby,
        crawford=unlimited or head.crawford,
        beavers=unlimited and head.beavers,
        variant=_VARIANTS[head.variation],
    )
    assembly, games, problem = Assembly(rules), list(_games(table)), ""
    try:
        for opening, turns, result in games:
            if not (unlimited and head.has_automatic_doubles):
                opening = opening._replace(automatic_doubles=0)
            _read_game(assembly, opening, turns, result, comments)
    except InputError as error:
        problem = str(error)
    heading = Transcript(
        head.players,
        rules,
        (),
        problem=problem,
        played_on=head.played_on,
        event=head.event,
        comment=comments.text(*head.comments),
        analyst="eXtreme Gammon",
    )
    heading = replace(heading, warnings=head.warnings or comments.warnings)
    return assembly.transcript(heading, len(games) == 1 and _is_position(games[0]))


def _is_position(game: _Game) -> bool:
    _, turns, result = game
    return not result and sum(isinstance(turn, MoveRecord) for turn in turns) <= 1


def _games(table: bytes) -> Iterator[_Game]:
    opening, turns, result = None, list[_Turn](), None
    for at in range(0, len(table) - records.RECORD_BYTES + 1, records.RECORD_BYTES):
        match table[at + records.KIND_OFFSET]:
            case RecordKind.GAME:
                if opening:
                    yield opening, turns, result
                opening, turns, result = GameRecord(*records.GAME.unpack_from(table, at)), [], None
            case RecordKind.CUBE:
                turns.append(CubeRecord(*records.CUBE.unpack_from(table, at)))
            case RecordKind.MOVE:
                turns.append(MoveRecord(*records.MOVE.unpack_from(table, at)))
            case RecordKind.RESULT:
                stated = ResultRecord(*records.RESULT.unpack_from(table, at))
                result = stated if stated.winner in (1, -1) else None
    if opening:
        yield opening, turns, result


def _read_game(
    assembly: Assembly,
    opening: GameRecord,
    turns: list[_Turn],
    result: ResultRecord | None,
    comments: Comments,
) -> None:
    score = opening.first_score, opening.second_score
    game = assembly.begin(score, opening.crawford)
    try:
        _Turns(game, opening, comments).follow(turns)
    except InputError as error:
        game.give_up(error)
    winner, points, gained = None, 0, 0
    if result:
        winner, points = seat_of(result.winner), max(0, result.points)
        # The score that ends a match is capped at its length.
        if not 0 < assembly.rules.length <= result[winner]:
            gained = max(0, result[winner] - score[winner])
    comment = comments.text(opening.comment_before, opening.comment_after)
    assembly.end(game, winner, points, gained, comment)


class _Turns:
    def __init__(self, game: Recorder, opening: GameRecord, comments: Comments) -> None:
        self._game, self._opening, self._comments = game, opening, comments

    def follow(self, turns: list[_Turn]) -> None:
        game, moves = self._game, 0
        boards = [board_of(turn.board) for turn in turns]
        self._set_up(board_of(self._opening.board), 0)
        for turn, board, following in zip(turns, boards, [*boards[1:], None], strict=False):
            if game.match.result:
                break
            game.at_move(moves + 1)
            game.give_turn(seat_of(turn.player))
            if isinstance(turn, CubeRecord):
                self._set_up(board, turn.cube)
                self._cube(turn)
            else:
                self._set_up(board, None if turn is not turns[0] else turn.cube)
                self._move(turn, following, is_last=turn is turns[-1])
                moves += 1

    def _set_up(self, board: Position | None, cube: int | None) -> None:
        """Every record repeats the board and the cube, which shows where they were edited."""
        if board:
            self._game.set_board(board)
        if cube is not None:
            exponent = min(abs(cube) + max(0, self._opening.automatic_doubles), _MAX_EXPONENT)
            self._game.set_cube(1 << exponent, int(cube < 0) if cube else None)

    def _cube(self, turn: CubeRecord) -> None:
        game = self._game
        doubling, answering = _cube_verdicts(turn, game.match)
        if turn.doubled == 1:
            game.skip_opening()
        game.note(self._comments.text(turn.comment), doubling)
        if turn.doubled != 1:
            return
        game.double()
        game.note("", answering)
        for answer in (turn.answer, turn.answer_to_beaver, turn.answer_to_raccoon):
            if answer in (_PASS, _TAKE):
                game.record(Call.TAKE if answer == _TAKE else Call.PASS)
            if answer != _RAISE:
                break
            game.raise_offer()

    def _move(self, turn: MoveRecord, following: Position | None, is_last: bool) -> None:
        game, dice = self._game, (turn.first_die, turn.second_die)
        if not all(1 <= die <= 6 for die in dice):
            if is_last:
                return  # A position that was saved before the roll.
            raise InputError(
                tr(
                    "a roll is two dice, each from 1 to 6, not {first} and {second}",
                    first=dice[0],
                    second=dice[1],
                )
            )
        game.roll(dice)
        position = game.match.position
        if following and game.match.turn:
            following = following.swapped()
        action = _played(turn, position, dice, following)
        game.note(self._comments.text(turn.comment), _move_verdict(turn, position, dice, action))
        # The last roll is not played if its player resigned, or saved the position.
        if not (action == Place(position) and (is_last or following == position)):
            game.play(action)


def _played(
    turn: MoveRecord, position: Position, dice: Dice, following: Position | None
) -> Play | Place:
    """Three fields describe the play. An illegal play shows in the boards, not in the steps."""
    actions = []
    for after in _boards_after(turn, position, following):
        actions.append(play_to(position, dice, after))
        if isinstance(actions[-1], Play) or turn.validity == _ILLEGAL:
            return actions[-1]
    return actions[0] if actions else play_to(position, dice, position)


def _boards_after(
    turn: MoveRecord, position: Position, following: Position | None
) -> Iterator[Position]:
    if following:
        yield following
    if after := board_of(turn.after):
        yield after
    with suppress(InputError):
        yield board_after(position, turn.paths, "")


def _move_verdict(
    turn: MoveRecord, position: Position, dice: Dice, action: Play | Place
) -> FileVerdict | None:
    is_analysed = turn.candidates > 0 and turn.level >= 0
    if not is_analysed or turn.validity == _ILLEGAL or not (board := board_of(turn.best)):
        return None
    best = action if turn.best == turn.after else play_to(position, dice, board)
    if not isinstance(best, Play):
        return None
    loss = _loss(turn.error) if isinstance(action, Play) else None
    return FileVerdict(move_text(best.steps), loss, _LEVELS.get(turn.level, ""))


def _cube_verdicts(turn: CubeRecord, match: Match) -> tuple[FileVerdict | None, FileVerdict | None]:
    """The verdicts on the double and on its answer. In an analysed record, a pass is worth 1."""
    has_values = abs(turn.no_double) < _MAX_ERROR and abs(turn.double_take) < _MAX_ERROR
    if not (turn.level >= 0 and has_values and turn.double_pass > 0):
        return None, None
    level = _LEVELS.get(turn.level, "")
    doubles = min(turn.double_take, turn.double_pass) > turn.no_double
    answer = "take" if turn.double_take <= turn.double_pass else "pass"
    if turn.should_beaver == 1 and match.stakes.beavers:
        answer = "beaver"
    return (
        FileVerdict("double" if doubles else "no double", _loss(turn.doubling_error), level),
        FileVerdict(answer, _loss(turn.answer_error), level),
    )


def _loss(error: float) -> float | None:
    return abs(error) if abs(error) < _MAX_ERROR else None
