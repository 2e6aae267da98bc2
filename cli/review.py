"""Grade every decision in a match file or a saved game."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ai.coach.wording import counted
from ai.review.backgammon import DEFAULT_DEPTH
from ai.review.decision import Decision
from ai.review.ratings import luck_and_skill, rating, split_text, worst_first
from games.backgammon.ids import Situation, xgid
from games.backgammon.match import Match
from games.errors import InputError
from play.reviewing import Subject, read_game_file

_WORST_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a .mat or .txt match, or a saved game")
    parser.add_argument(
        "--depth",
        type=int,
        choices=range(1, 5),
        default=DEFAULT_DEPTH,
        help="how far backgammon decisions are searched (default: %(default)s)",
    )
    parser.add_argument("--export", type=Path, metavar="OUT.mat", help="also write a .mat file")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def run(args: argparse.Namespace) -> int:
    subject = Subject.of(read_game_file(args.file))
    if args.export:
        if args.export.exists() and args.export.samefile(args.file):
            raise InputError("the export would replace the file that is being reviewed")
        subject.export(args.export)
    if transcript := subject.transcript:
        for note in filter(None, (*transcript.warnings, transcript.problem)):
            print(f"plyboard: warning: {note}", file=sys.stderr)
    decisions = list(_with_progress(subject.review(depth=args.depth), subject.decision_count))
    if args.json:
        print(json.dumps(_as_json(subject, decisions)))
    else:
        print("\n".join(_as_text(subject, decisions)))
    return 0


def _with_progress(decisions: Iterator[Decision], total: int) -> Iterable[Decision]:
    if not sys.stderr.isatty():
        return decisions
    from rich.console import Console
    from rich.progress import track

    return track(decisions, "Reviewing", total, console=Console(stderr=True), transient=True)


def _games(subject: Subject) -> list[dict[str, Any]]:
    if subject.transcript:
        games = subject.transcript.games
        return [{"winner": g.winner, "points": g.points, "moves": g.moves} for g in games]
    assert subject.record
    winner, moves = subject.record.winner, len(subject.record.actions)
    return [{"winner": winner, "points": int(winner is not None), "moves": moves}]


def _as_json(subject: Subject, decisions: list[Decision]) -> dict[str, Any]:
    transcript = subject.transcript
    ratings = (rating(decisions, seat) for seat in (0, 1))
    review: dict[str, Any] = {
        "players": subject.players,
        "match_length": transcript.rules.length if transcript else 0,
        "games": _games(subject),
        "ratings": [
            {"error_rate": round(one.error_rate, 2), "grade": one.grade, "decisions": one.decisions}
            for one in ratings
        ],
        "mistakes": [_mistake_as_json(decision) for decision in worst_first(decisions)],
    }
    if transcript:
        split = luck_and_skill(transcript.games, decisions)
        review |= {
            "score": transcript.score,
            "luck": split and round(split.luck, 3),
            "skill": split and round(split.skill, 3),
            "warnings": transcript.warnings,
            "problem": transcript.problem or None,
        }
    return review


def _mistake_as_json(decision: Decision) -> dict[str, Any]:
    return {
        "game": decision.game + 1,
        "player": decision.seat,
        "position": _position_text(decision),
        "played": decision.played_text,
        "best": decision.best_text,
        "loss": round(decision.loss, 4),
        "grade": decision.grade.value,
        "comment": decision.comment,
    }


def _position_text(decision: Decision) -> str:
    """In the form that `plyboard hint` and the window take."""
    state = decision.before
    return xgid(Situation.of(state)) if isinstance(state, Match) else str(state)


def _as_text(subject: Subject, decisions: list[Decision]) -> Iterator[str]:
    names = subject.names
    yield f"{' vs '.join(names)}: {subject.variant.lower()}\n"
    for number, game in enumerate(_games(subject), 1):
        result = "no winner"
        if game["winner"] is not None:
            result = f"{names[game['winner']]} won {counted(game['points'], 'point')}"
        yield f"Game {number}: {result}, {counted(game['moves'], 'move')}"
    yield ""
    for seat, name in enumerate(names):
        rate, word, choices, _ = rating(decisions, seat)
        yield f"{name}: {word} (error rate {rate:.1f} over {counted(choices, 'decision')})"
    if subject.transcript and (split := luck_and_skill(subject.transcript.games, decisions)):
        yield split_text(split, names)
    for decision in worst_first(decisions)[:_WORST_SHOWN]:
        who = f"game {decision.game + 1}, {names[decision.seat]}"
        yield f"\n{decision.grade.title} ({who}): {decision.played_text} costs {decision.loss:.3f}"
        yield f"  {decision.comment}\n  {_position_text(decision)}"
