"""Builds .xg files from the makers' specification, without any of the reader's code."""

import struct
import zlib
from itertools import pairwise

from games.backgammon.match import Call, Phase, Place, Play, Roll
from games.backgammon.variants import NACKGAMMON

RECORD = 2560
RICH_TEXT = (
    rb"{\rtf1\ansi\ansicpg1251{\fonttbl{\f0\fcharset204 Arial;}}"
    + b"\1\2"
    + rb"\f0\'d5\'ee\'e4!\par Bold \b play\b0  \u-10179?\u-8704?\par}"
)
_ANSWERS = {Call.PASS: 0, Call.TAKE: 1, Call.BEAVER: 2, Call.RACCOON: 2}
_UNUSED = (slice(218, 286), slice(300, 548), slice(560, 2300), slice(2330, 2470))


def record(kind, *fields):
    """Each field is its offset, its type and its values."""
    data = bytearray(RECORD)
    data[8] = kind
    for offset, code, *values in fields:
        struct.pack_into(f"<{code}", data, offset, *values)
    return bytes(data)


def counts(position):
    mine, theirs = position
    return [-theirs[25], *(mine[n] - theirs[25 - n] for n in range(1, 25)), mine[25]]


def header(players, rules, *fields, version=30, encoding="cp1252"):
    narrow = [name.encode(encoding, "replace") for name in players]
    wide = [name.encode("utf-16-le") if version >= 24 else b"\xcc" * 258 for name in players]
    flags = rules.crawford, rules.jacoby, rules.beavers
    return record(
        0,
        (9, "41p41p", *narrow),
        (92, "2i3?", rules.length or 99999, rules.variant == NACKGAMMON, *flags),
        (128, "d", 45_000.75),
        (552, "i4s", version, b"DMLI"),
        (576, "2i", -1, -1),
        (880, "258s258s", *wide),
        *fields,
    )


def opening(start, *fields):
    board = counts(start.position_for(0))
    return record(
        1, (12, "2i?26b", *start.score, start.crawford, *board), (56, "2i", -1, -1), *fields
    )


def _cube_field(match):
    return (match.cube.bit_length() - 1) * {None: 0, 0: 1, 1: -1}[match.owner]


def cube(match, doubled=0, answers=(), *fields):
    answers = [*answers, -1, -1, -1][:3]
    return record(
        2,
        (12, "6i", 1 - 2 * match.turn, doubled, *answers, _cube_field(match)),
        (36, "26b", *counts(match.position_for(0))),
        (200, "d8xd", -1000, -1000),
        (292, "i", -1),
        *fields,
    )


def move(match, after=None, steps=(), *fields):
    points = [point - 1 for step in steps for point in (step.source, step.target)]
    return record(
        3,
        (9, "26b26b", *counts(match.position_for(0)), *(counts(after) if after else [0] * 26)),
        (64, "i8i", 1 - 2 * match.turn, *[*points, *[-1] * 8][:8]),
        (100, "3i", *match.dice, _cube_field(match)),
        (2312, "d", -1000),
        (2524, "i", -1),
        *fields,
    )


def result(game):
    score = list(game.start.score)
    score[game.winner] += game.points
    return record(4, (12, "2i", *score), (24, "2i", 1 - 2 * game.winner, game.points))


def turns(game):
    for index, (before, action, _) in enumerate(game.entries):
        after = game.state_after(index).position_for(before.turn)
        if action is Call.DOUBLE:
            answers = [entry.action for entry in game.entries[index + 1 : index + 4]]
            yield cube(before, 1, [_ANSWERS.get(answer, -1) for answer in answers])
        elif isinstance(action, Roll) and not (
            index and game.entries[index - 1].before.cube_offered
        ):
            rolled = game.state_after(index)
            yield cube(rolled, -2 if before.phase is Phase.OPENING else 0)
        elif isinstance(action, Play):
            yield move(before, after, action.steps)
        elif isinstance(action, Place):
            yield move(before, after, (), (2480, "i", 2))


def records_of(transcript, **options):
    parts = [header(transcript.players, transcript.rules, **options)]
    for game in transcript.games:
        parts += [opening(game.start), *turns(game)]
        parts += [] if game.winner is None else [result(game)]
    return b"".join(parts)


def packed(records, comments=()):
    members = {b"temp.xg": records, b"temp.xgi": records[:RECORD] + records[-RECORD:]}
    if comments:
        members[b"temp.xgc"] = b"".join(comment + b"\r\n" for comment in comments)
    body = listing = b""
    for name, member in members.items():
        stream = zlib.compress(member, 1)
        sizes = len(member), len(stream), len(body), zlib.crc32(member)
        listing += struct.pack("<256p256x4I4x", name, *sizes)
        body += stream
    listing = zlib.compress(listing)
    trailer = zlib.crc32(body + listing), len(members), 1, len(listing), len(body), 1
    return wrapped(body + listing + struct.pack("<6I12x", *trailer))


def wrapped(archive, thumbnail=b"\xff\xd8 a picture \xff\xd9"):
    """The real header has 8,232 bytes, mostly empty; it states its own size."""
    return struct.pack("<4sIIqI16x", b"RGMH", 1, 40, 0, len(thumbnail)) + thumbnail + archive


_KEPT = [n for n in range(RECORD) if not any(gap.start <= n < gap.stop for gap in _UNUSED)]


def squeezed(records):
    """Without the long stretches that these files leave empty, so that damage hits a field."""
    return bytes(records[at + n] for at in range(0, len(records), RECORD) for n in _KEPT)


def stretched(data):
    edges = [0, *(edge for gap in _UNUSED for edge in (gap.start, gap.stop)), RECORD]
    parts, at = [], 0
    while at < len(data):
        for index, (start, stop) in enumerate(pairwise(edges)):
            parts.append(bytes(stop - start) if index % 2 else data[at : at + stop - start])
            at += 0 if index % 2 else stop - start
    return b"".join(parts)
