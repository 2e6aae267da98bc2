"""What the graded decisions add up to: a rating for each side, and luck against skill."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ai.coach.grades import Decision, Grade
from languages import phrase, phrase_in, tr

# The lowest error rate for each rating. The steps are those of GNU Backgammon.
_RATINGS = {
    35: phrase_in("rating", "Still learning"),
    26: phrase_in("rating", "Uneven"),
    18: phrase_in("rating", "Fair"),
    12: phrase_in("rating", "Good"),
    8: phrase_in("rating", "Strong"),
    5: phrase_in("rating", "Very strong"),
    2: phrase_in("rating", "Excellent"),
    0: phrase_in("rating", "Superb"),
}
_UNRATED = phrase_in("rating", "Not rated")
_FEWEST_DECISIONS = 3
_NOTABLE_LUCK = 0.3
_NOTABLE_POINTS = 0.05
_PR_SCALE = 500


class Rating(NamedTuple):
    """`error_rate` is the loss per decision that had a choice, in thousandths.

    `grade` is English, as in JSON. The window passes it to `tr`.
    """

    error_rate: float
    grade: str
    decisions: int
    counts: Counter[Grade]


def rating(decisions: Iterable[Decision], seat: int) -> Rating:
    choices = [decision for decision in decisions if decision.seat == seat and decision.had_choice]
    if not choices:
        return Rating(0.0, _UNRATED, 0, Counter())
    rate = 1000 * sum(decision.loss for decision in choices) / len(choices)
    word = _UNRATED if len(choices) < _FEWEST_DECISIONS else _word_for(rate)
    return Rating(rate, word, len(choices), Counter(decision.grade for decision in choices))


def _word_for(error_rate: float) -> str:
    return next(word for least, word in _RATINGS.items() if round(error_rate, 1) >= least)


def pr_word(pr: float) -> str:
    """The rating that goes with a PR, in English."""
    return _word_for(max(0, pr) * 1000 / _PR_SCALE)


class Tally(NamedTuple):
    """The equity lost over the decisions that count for PR. Tallies of many games add up."""

    loss: float = 0.0
    decisions: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(self.loss + other.loss, self.decisions + other.decisions)

    @property
    def pr(self) -> float | None:
        """eXtreme Gammon's performance rating. None if no decision counted."""
        return _PR_SCALE * self.loss / self.decisions if self.decisions else None

    @property
    def word(self) -> str:
        """The rating in English. As in a review, a few decisions are not enough for one."""
        return pr_word(self.pr or 0) if self.decisions >= _FEWEST_DECISIONS else _UNRATED


class Performance(NamedTuple):
    checkers: Tally
    cube: Tally

    @property
    def overall(self) -> Tally:
        return self.checkers.plus(self.cube)


def performance(decisions: Iterable[Decision], seat: int) -> Performance:
    tallies = {False: Tally(), True: Tally()}
    for decision in decisions:
        if decision.seat == seat and decision.counts_for_pr:
            tallies[decision.is_cube] = tallies[decision.is_cube].plus(Tally(decision.loss, 1))
    return Performance(checkers=tallies[False], cube=tallies[True])


def worst_first(decisions: Iterable[Decision]) -> list[Decision]:
    errors = (decision for decision in decisions if decision.is_error)
    return sorted(errors, key=lambda decision: -decision.loss)


def luck_word(decision: Decision) -> str:
    """`lucky`, `unlucky`, or nothing for an ordinary roll."""
    if abs(decision.luck) < _NOTABLE_LUCK:
        return ""
    return "lucky" if decision.luck > 0 else "unlucky"


def luck_text(decisions: Iterable[Decision], players: Sequence[str], word: str) -> str:
    """For example `Lucky rolls: You 2, Casual 0`."""
    rolls = Counter(decision.seat for decision in decisions if luck_word(decision) == word)
    counts = ", ".join(f"{name} {rolls[seat]}" for seat, name in enumerate(players))
    if word == "lucky":
        return tr("Lucky rolls: {counts}", counts=counts)
    return tr("Unlucky rolls: {counts}", counts=counts)


class Split(NamedTuple):
    """Seat 0's lead in points over the finished games: `result` is `luck` plus `skill`."""

    result: int
    luck: float
    skill: float
    by_resigning: bool = False
    """Whether most of `skill` was given away by a resignation, and not by moves."""


def split_text(split: Split, players: Sequence[str]) -> str:
    """Says which side had more luck and more skill. It gives no points, because both figures
    can be far larger than the result, as when good dice rescue a badly played game."""
    better, luckier = players[split.skill < 0], players[split.luck < 0]
    even_play, even_dice = (abs(part) < _NOTABLE_POINTS for part in (split.skill, split.luck))
    if even_play and even_dice:
        return tr("Neither the dice nor skill favoured one side.")
    if not (even_play or even_dice or split.by_resigning) and split.luck * split.skill > 0:
        both = _about(
            better,
            phrase("You played better and had the better dice."),
            phrase("{name} played better and had the better dice."),
        )
        share = tr("Skill made {share:.0%} of the lead.", share=split.skill / split.result)
        return f"{both} {share}"
    skill = _about(better, phrase("You played better."), phrase("{name} played better."))
    luck = _about(luckier, phrase("The dice favoured you."), phrase("The dice favoured {name}."))
    if split.by_resigning:
        gains = phrase("A resignation favoured you."), phrase("A resignation favoured {name}.")
        skill = _about(better, *gains)
    if even_play:
        skill = tr("Both sides played about equally well.")
    if even_dice:
        luck = tr("The dice favoured neither side.")
    return f"{skill} {luck}"


def _about(name: str, to_you: str, by_name: str) -> str:
    return tr(to_you if getattr(name, "is_you", False) else by_name, name=name)
