"""A review as text, as JSON and as rows for a spreadsheet."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from textwrap import fill, indent
from typing import Any

from ai.coach.grades import Decision, Grade
from cli.table import PrintedTable
from play.improve.summary import MatchSummary, Rows
from play.review.ratings import Tally, performance, rating, split_text, worst_first
from play.review.subject import Subject

_WORST_SHOWN = 5
COLUMNS = (
    *("file", "date", "event", "match_length", "games", "player", "opponent"),
    *("result", "points", "opponent_points", "pr", "checker_pr", "cube_pr", "error_rate", "grade"),
    *("decisions", "doubtful", "mistakes", "blunders", "luck", "warnings"),
)


def _games(subject: Subject) -> list[dict[str, Any]]:
    if subject.transcript:
        games = subject.transcript.games
        return [{"winner": g.winner, "points": g.points, "moves": g.moves} for g in games]
    assert subject.record
    winner, moves = subject.record.winner, len(subject.record.actions)
    return [{"winner": winner, "points": int(winner is not None), "moves": moves}]


def _pr(tally: Tally) -> float | None:
    return None if tally.pr is None else round(tally.pr, 2)


def _rating_as_json(decisions: list[Decision], seat: int) -> dict[str, Any]:
    rated, parts = rating(decisions, seat), performance(decisions, seat)
    return {
        "error_rate": round(rated.error_rate, 2),
        "grade": rated.grade,
        "decisions": rated.decisions,
        "pr": _pr(parts.overall),
        "checker_pr": _pr(parts.checkers),
        "cube_pr": _pr(parts.cube),
    }


def as_json(subject: Subject, decisions: list[Decision]) -> dict[str, Any]:
    transcript = subject.transcript
    review: dict[str, Any] = {
        "players": subject.players,
        "match_length": transcript.rules.length if transcript else 0,
        "games": _games(subject),
        "ratings": [_rating_as_json(decisions, seat) for seat in (0, 1)],
        "mistakes": [_mistake_as_json(subject, decision) for decision in worst_first(decisions)],
    }
    if transcript:
        split, summary = subject.split(decisions), MatchSummary(transcript, decisions)
        review |= {
            "summary": [summary.as_json(seat) for seat in (0, 1)],
            "score": transcript.score,
            "luck": split and round(split.luck, 3),
            "skill": split and round(split.skill, 3),
            "warnings": transcript.warnings,
            "problem": transcript.problem or None,
        }
    return review


def _mistake_as_json(subject: Subject, decision: Decision) -> dict[str, Any]:
    return {
        "game": decision.game + 1,
        "player": decision.seat,
        "position": subject.kit.position_text(decision.before),
        "played": decision.played_text,
        "best": decision.best_text,
        "loss": round(decision.loss, 4),
        "grade": decision.grade.value,
        "comment": decision.comment,
        "theme": decision.theme and decision.theme.value,
    }


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _aligned(rows: Rows) -> str:
    return "\n" + PrintedTable(rows[0], rows[1:], figures=rows[0][1:]).text().rstrip()


def as_text(subject: Subject, decisions: list[Decision]) -> Iterator[str]:
    names = subject.names
    yield f"{' vs '.join(names)}: {subject.rules_title.lower()}\n"
    if subject.transcript and (position := subject.transcript.position):
        yield f"The file holds one position: {subject.kit.position_text(position)}"
    for number, game in enumerate(_games(subject), 1):
        result = "no winner"
        if game["winner"] is not None:
            result = f"{names[game['winner']]} won {_counted(game['points'], 'point')}"
        yield f"Game {number}: {result}, {_counted(game['moves'], 'move')}"
    yield ""
    for seat, name in enumerate(names):
        rated, pr = rating(decisions, seat), performance(decisions, seat).overall.pr
        rate = f"error rate {rated.error_rate:.1f} over {_counted(rated.decisions, 'decision')}"
        yield f"{name}: {rated.grade} ({rate}){'' if pr is None else f', PR {pr:.1f}'}"
    if split := subject.split(decisions):
        yield split_text(split, names)
    if subject.transcript and decisions:
        summary, short = MatchSummary(subject.transcript, decisions), subject.short_names
        tables = summary.player_rows(short), summary.game_rows(short)
        yield from (_aligned(rows) for rows in tables if rows)
        yield fill(summary.legend, 80)
    for decision in worst_first(decisions)[:_WORST_SHOWN]:
        who = f"game {decision.game + 1}, {names[decision.seat]}"
        yield f"\n{decision.grade.title} ({who}): {decision.played_text} costs {decision.loss:.3f}"
        yield indent(f"{decision.comment}\n{subject.kit.position_text(decision.before)}", "  ")


def csv_rows(path: Path, subject: Subject, decisions: list[Decision]) -> Iterator[dict[str, Any]]:
    """One for each player."""
    transcript, record, games = subject.transcript, subject.record, _games(subject)
    score = transcript.score if transcript else [int(games[0]["winner"] == n) for n in (0, 1)]
    length = transcript.rules.length if transcript else 0
    finished = record.finished if record else max(score) >= max(1, length)
    day = record.played.astimezone().date() if record else transcript.played_on
    split = subject.split(decisions)
    for seat in (0, 1):
        mine, theirs = score[seat], score[1 - seat]
        result = "won" if mine > theirs else "lost" if mine < theirs else "drawn"
        grades = Counter(one.grade for one in decisions if one.seat == seat)
        yield _rating_as_json(decisions, seat) | {
            "file": str(path),
            "date": day,
            "event": transcript and transcript.event,
            "match_length": length,
            "games": len(games),
            "player": subject.names[seat],
            "opponent": subject.names[1 - seat],
            "result": result if finished else "unfinished",
            "points": mine,
            "opponent_points": theirs,
            "doubtful": grades[Grade.DOUBTFUL],
            "mistakes": grades[Grade.MISTAKE],
            "blunders": grades[Grade.BLUNDER],
            "luck": split and round(-split.luck if seat else split.luck, 3),
            "warnings": len(transcript.warnings) + bool(transcript.problem) if transcript else 0,
        }


def csv_table(rows: Iterable[dict[str, Any]]) -> list[Sequence[object]]:
    return [COLUMNS, *([row[column] for column in COLUMNS] for row in rows)]
