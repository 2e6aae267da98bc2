"""Writes a match as an .sgf file, the way GNU Backgammon does, with comments on its moves."""

import re
import zlib
from collections.abc import Iterator, Mapping

from games.backgammon.match import Call, Match, Phase, Place, Play, Roll, WonBy
from games.backgammon.matchfile.sgf_syntax import escaped, letter_of
from games.backgammon.matchfile.text import plain_comment
from games.backgammon.matchfile.writer import board_left_by, games_to_write
from games.backgammon.notation import roll_text
from games.backgammon.position import BAR, Position
from games.backgammon.transcript import GameLog, Note, Transcript
from games.backgammon.variants import STANDARD
from games.plain_text import plain_name

_COLOURS = "WB"
_PROGRAM = "AP[Plyboard]"
_SEALED_PROGRAM = re.compile(rb"AP\[Plyboard:([0-9a-f]{8})\]")
_CALLS = {
    **dict.fromkeys((Call.DOUBLE, Call.BEAVER, Call.RACCOON), "double"),
    Call.TAKE: "take",
    Call.PASS: "drop",
}


def sgf_text(transcript: Transcript, comments: Mapping[Match, str] | None = None) -> str:
    """`comments` go by the state in which a decision was made, after the file's own.

    The program's name carries a checksum of the text, which shows whether someone has edited it.
    """
    text = "".join(
        "\n;".join([f"(;{_root(transcript, game, index)}", *_nodes(game, comments or {})]) + ")\n"
        for index, game in enumerate(games_to_write(transcript))
    )
    return text.replace(_PROGRAM, f"AP[Plyboard:{zlib.crc32(text.encode()):08x}]", 1)


def is_unedited(content: bytes) -> bool:
    seal = _SEALED_PROGRAM.search(content)
    unsealed = _SEALED_PROGRAM.sub(_PROGRAM.encode(), content, count=1)
    return seal is not None and int(seal[1], 16) == zlib.crc32(unsealed)


def _property(name: str, text: str) -> str:
    return f"{name}[{escaped(text)}]" if text else ""


def _root(transcript: Transcript, game: GameLog, index: int) -> str:
    rules, (white, black) = transcript.rules, game.start.score
    words = {
        "NoCube": not rules.cube,
        "Crawford": rules.crawford and rules.length > 1,
        "CrawfordGame": game.start.crawford,
        "Jacoby": rules.jacoby,
        rules.variant.name.title(): rules.variant != STANDARD,
    }
    texts = {"RU": ":".join(word for word, holds in words.items() if holds), "C": game.comment}
    if game.winner is not None:
        played_out = game.end.result and game.end.result.ending is not WonBy.RESIGNED
        texts["RE"] = f"{_COLOURS[game.winner]}+{game.points}{'' if played_out else 'R'}"
    if game.start.cube > 1 and game.start.phase is Phase.OPENING:
        texts["CV"] = str(game.start.cube)
    if not index:
        played_on = transcript.played_on.isoformat() if transcript.played_on else ""
        texts |= {"DT": played_on, "EV": transcript.event, "GC": transcript.comment}
    names = [escaped(plain_name(name)) for name in transcript.players]
    return (
        f"FF[4]GM[6]CA[UTF-8]{_PROGRAM}MI[length:{rules.length}][game:{index}]"
        f"[ws:{white}][bs:{black}]PW[{names[0]}]PB[{names[1]}]"
    ) + "".join(_property(name, text) for name, text in texts.items())


def _nodes(game: GameLog, comments: Mapping[Match, str]) -> Iterator[str]:
    first = game.start
    board = first.rules.variant.start
    cube: tuple[int, int | None] = first.cube if first.phase is Phase.OPENING else 1, None
    remarks: list[str] = []
    for index, (before, action, _) in enumerate(game.entries):
        if before.position_for(0) != board or (not index and not before.is_at_start):
            yield _set_board(before.position_for(0), before.turn)
        if (before.cube, before.owner) != cube:
            yield f"CV[{before.cube}]"
            yield f"CP[{'c' if before.owner is None else _COLOURS[before.owner].lower()}]"
        if not index and before.phase is Phase.DOUBLED:
            yield f"{_COLOURS[before.turn]}[double]"
        # A player who rolls has no node for not doubling, so put that comment on the move.
        remarks += (game.notes.get(before, Note()).comment, comments.get(before, ""))
        comment = _property("C", plain_comment("\n".join(filter(None, remarks))))
        colour, board = _COLOURS[before.turn], board_left_by(before, action)
        roll = roll_text(before.dice) if before.dice else "66"
        match action:
            case Play(steps):
                points = (point for step in steps for point in (step.source, step.target))
                yield f"{colour}[{roll}{''.join(letter_of(n, colour) for n in points)}]{comment}"
            case Place(after) if after == before.position:
                yield f"{colour}[{roll}]{comment}"
            case Place():
                yield f"PL[{colour}]DI[{roll}]{comment}"
                yield _set_board(board, 1 - before.turn)
            case Call() if action in _CALLS and before.actor is not None:
                yield f"{_COLOURS[before.actor]}[{_CALLS[action]}]{comment}"
        if not isinstance(action, Roll):
            remarks = []
        cube = before.cube, before.owner
        if action in (Call.TAKE, Call.BEAVER, Call.RACCOON):
            cube = 2 * before.cube, 1 - before.turn


def _set_board(position: Position, on_roll: int) -> str:
    text = f"PL[{_COLOURS[on_roll]}]AE[a:y]"
    for side, colour in zip(position, _COLOURS, strict=True):
        checkers = "".join(f"[{letter_of(n, colour)}]" * side[n] for n in range(1, BAR + 1))
        text += checkers and f"A{colour}{checkers}"
    return text
