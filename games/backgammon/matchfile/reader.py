"""Opens a match file. Its content says which format it is in; match text is read here."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from games.backgammon.match import Match, Roll, Rules
from games.backgammon.matchfile.assembly import check_has_games, unknown_variation, written_date
from games.backgammon.matchfile.recorder import another_match
from games.backgammon.matchfile.replay import Replay
from games.backgammon.matchfile.rows import CellKind
from games.backgammon.matchfile.sgf import parse_sgf, split_sgf
from games.backgammon.matchfile.sgf_syntax import is_sgf, sgf_text
from games.backgammon.matchfile.sheet import Sheet, WrittenGame, scan, split_lines
from games.backgammon.matchfile.text import (
    MAX_ANALYSED_BYTES,
    MAX_FILE_BYTES,
    check_length,
    column_name,
    lines_of,
)
from games.backgammon.matchfile.xg import parse_xg
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.transcript import Entry, GameLog, Transcript
from games.backgammon.variants import STANDARD, VARIANT_NAMED
from games.errors import InputError
from games.plain_text import plain_name
from games.reading import Text, decode_text
from languages import tr

MAX_MATCHES = 500
"""The most matches that one file may hold."""

_HEAD_BYTES = 16_000
_VARIATIONS = {"": STANDARD, "standard": STANDARD} | VARIANT_NAMED
_ROW_WITH_A_ROLL = re.compile(r"(?<![^\s>])[0-9]{1,3}[).][^\S\n]+[1-6][-,]?[1-6] ?:")
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")


class FoundMatch(NamedTuple):
    transcript: Transcript
    data: bytes
    """A file that holds only this match: `parse_match` opens it again."""


def looks_like_match(text: str) -> bool:
    """Whether pasted text is meant for `parse_match`, rather than being a position."""
    return bool(_ROW_WITH_A_ROLL.search(text)) or is_sgf(text.encode(errors="replace"))


def is_match_file(data: bytes) -> bool:
    """Whether the data is meant for `parse_match`. Only its first bytes are needed."""
    head = data[:_HEAD_BYTES]
    return data.startswith(XG_MARK) or is_sgf(head) or looks_like_match(decode_text(head).content)


def parse_match(data: bytes) -> Transcript:
    """The file's first match. Its `problem` tells if another follows."""
    if data.startswith(XG_MARK):
        check_length(data, MAX_ANALYSED_BYTES)
        return parse_xg(data)
    return (parse_sgf if is_sgf(data) else _parse_text)(_text_of(data))


def parse_matches(data: bytes) -> list[FoundMatch]:
    """Every match of a file. An unreadable one adds a warning to the first readable one."""
    with suppress(InputError):
        first = parse_match(data)
        if not first.problem or data.startswith(XG_MARK):
            return [FoundMatch(first, data)]
    parts = [] if data.startswith(XG_MARK) else _parts(text := _text_of(data), is_sgf(data))
    if len(parts) < 2:
        return [FoundMatch(parse_match(data), data)]
    found, refusals = list[FoundMatch](), list[str]()
    for number, (line, content) in enumerate(parts, 1):
        part = Text(content, "" if content.isascii() else text.guess)
        try:
            transcript = parse_sgf(part) if is_sgf(data) else _parse_text(part, line)
        except InputError as error:
            refusals.append(
                tr("match {number} cannot be read: {cause}", number=number, cause=error)
            )
        else:  # The guessed encoding may be wrong, so keep the original bytes.
            found.append(FoundMatch(transcript, content.encode(part.guess or "utf-8", "replace")))
    if not found:
        raise InputError(refusals[0])
    first = found[0].transcript
    found[0] = found[0]._replace(transcript=replace(first, warnings=(*refusals, *first.warnings)))
    return found


def _text_of(data: bytes) -> Text:
    check_length(data, MAX_ANALYSED_BYTES if is_sgf(data) else MAX_FILE_BYTES)
    return sgf_text(data) if is_sgf(data) else decode_text(data)


def _parts(text: Text, as_sgf: bool) -> list[tuple[int, str]]:
    """Each match's first line and text. The messages about an SGF file name no lines."""
    if as_sgf:
        parts = [(1, part) for part in split_sgf(text.content)]
    else:
        parts = list(islice(split_lines(lines_of(text.content)), MAX_MATCHES + 1))
    if len(parts) > MAX_MATCHES:
        raise InputError(
            tr("it holds more than {limit} matches, the limit for one file", limit=MAX_MATCHES)
        )
    return parts


def _parse_text(text: Text, first_line: int = 1) -> Transcript:
    sheet = scan(lines_of(text.content), first_line)
    transcript = _follow(sheet, _rules(sheet))
    if any(map(_shows_the_jacoby_rule, transcript.games)):
        transcript = _follow(sheet, replace(transcript.rules, jacoby=True))
    return replace(transcript, warnings=(*text.warnings, *transcript.warnings))


def _shows_the_jacoby_rule(game: GameLog) -> bool:
    """GNU Backgammon has no Jacoby tag, so detect the rule by a gammon that scores one point."""
    result = game.end.result
    return bool(game.end.rules.unlimited and result and game.points == 1 < result.points)


def _follow(sheet: Sheet, rules: Rules) -> Transcript:
    names = next((game.names for game in sheet.games if game.names), None)
    played_on = written_date(sheet.tags.get("eventdate") or sheet.tags.get("date", ""))
    event = sheet.tags.get("event", "")
    transcript = Transcript(_full_names(names, sheet), rules, (), played_on=played_on, event=event)
    games: list[GameLog] = []
    warnings = []
    if sheet.length is None and sheet.length_in_passing is None:
        warnings.append(tr("no match length is given, so it is read as unlimited play"))
    line = sheet.next_match_line
    problem = another_match(tr("line {line}", line=line)) if line else ""
    for written, following in zip(sheet.games, [*sheet.games[1:], None], strict=False):
        if not written.cells:
            continue
        swapped = _has_swapped_columns(written, names)
        next_score = following.score if following else None
        if following and next_score and _has_swapped_columns(following, names) != swapped:
            next_score = next_score[1], next_score[0]
        try:
            score = written.score or replace(transcript, games=tuple(games[-1:])).score
            start = _start(written, rules, score, games)
            replay = Replay(written, start, next_score, len(warnings))
            game = replay.run()
        except InputError as error:
            problem = str(error)
            break
        games.append(_with_seats_swapped(game) if swapped else game)
        warnings += replay.warnings
    if not games:
        raise InputError(
            problem or tr("it holds no backgammon games: no “Game 1” with moves under it")
        )
    transcript = replace(transcript, games=tuple(games), warnings=tuple(warnings), problem=problem)
    check_has_games(transcript)
    return transcript


def _rules(sheet: Sheet) -> Rules:
    tags = {key: value.lower() for key, value in sheet.tags.items()}
    kinds = {cell.kind for game in sheet.games for cell in game.cells}
    length = (sheet.length_in_passing or 0) if sheet.length is None else sheet.length
    if not (variant := _VARIATIONS.get(tags.get("variation", ""))):
        raise unknown_variation(repr(sheet.tags["variation"][:30]))
    return Rules(
        length,
        cube=CellKind.DOUBLE in kinds or (variant.allows_cube and tags.get("cubelimit") != "1"),
        jacoby=not length and tags.get("jacoby") in _ON,
        crawford=tags.get("crawford") not in _OFF,
        beavers=not length and (tags.get("beaver") in _ON or CellKind.BEAVER in kinds),
        variant=variant,
    )


def _full_names(names: tuple[str, str] | None, sheet: Sheet) -> tuple[str, str]:
    """The score line says who sits where, but a tag can hold more of a name than it does."""
    first, second = (plain_name(sheet.tags.get(key, "")) for key in ("player1", "player2"))
    if names is None:
        return first, second
    tagged = first, second
    left, right = (
        tag if column_name(tag) == name else name for tag, name in zip(tagged, names, strict=True)
    )
    return left, right


def _start(game: WrittenGame, rules: Rules, score: tuple[int, int], before: list[GameLog]) -> Match:
    if 0 < rules.length <= max(score):
        place = tr("game {game}, line {line}", game=game.number, line=game.line)
        raise InputError(tr("{place}: the match is already over", place=place))
    one_away = rules.length - 1
    # The Crawford game is not marked. A double in it shows that the rule was not in force.
    crawford = (
        rules.cube
        and rules.crawford
        and min(score) < max(score) == one_away
        and not (before and one_away in before[-1].start.score)
        and all(cell.kind is not CellKind.DOUBLE for cell in game.cells)
    )
    return replace(Match.new(rules, score), crawford=crawford, game=len(before) + 1)


def _has_swapped_columns(game: WrittenGame, names: tuple[str, str] | None) -> bool:
    return names is not None and game.names == names[::-1] != names


def _with_seats_swapped(game: GameLog) -> GameLog:
    """For files in which the players change columns from game to game."""

    def swapped(match: Match) -> Match:
        return replace(
            match,
            turn=1 - match.turn,
            owner=None if match.owner is None else 1 - match.owner,
            score=(match.score[1], match.score[0]),
            result=match.result and replace(match.result, winner=1 - match.result.winner),
        )

    entries = tuple(
        Entry(
            swapped(before), Roll(action.dice[::-1]) if isinstance(action, Roll) else action, flag
        )
        for before, action, flag in game.entries
    )
    winner = None if game.winner is None else 1 - game.winner
    return replace(game, entries=entries, end=swapped(game.end), winner=winner)
