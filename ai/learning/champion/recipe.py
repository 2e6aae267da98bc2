"""The recipe of the shipped champion."""

from dataclasses import dataclass

from ai.backgammon.kernel.structs import ALL_INPUTS, OUTCOMES, RAW_INPUTS


@dataclass(frozen=True)
class Stage:
    """A run of rounds. Each plays some games, then learns from the recent ones."""

    rounds: int
    games: int
    passes: float
    """How often a position is learned from, on average."""
    batch: int
    """Pairs of positions a step."""
    rates: tuple[float, float]
    """The learning rate falls in a straight line from the first to the second."""
    trace_decay: float
    pair_weight: float
    memory: int
    """The number of recent rounds that batches are drawn from."""
    revisits: int = 0
    """Further games, from the positions that the network misjudged most in this round's."""
    races: float = 1
    """The share of games that go on once they are a pure race, which is soon learned."""


@dataclass(frozen=True)
class Recipe:
    network: tuple[int, ...]
    scout: tuple[int, ...]
    stages: tuple[Stage, ...]

    @property
    def rounds(self) -> int:
        return sum(stage.rounds for stage in self.stages)

    def at(self, round_number: int) -> tuple[Stage, float]:
        """The stage and the learning rate of a round, counted from 0."""
        for stage in self.stages:
            if round_number < stage.rounds:
                first, last = stage.rates
                return stage, first + (last - first) * round_number / stage.rounds
            round_number -= stage.rounds
        raise IndexError("the recipe has no such round")


RECIPE = Recipe(
    network=(ALL_INPUTS, 512, 128, 64, OUTCOMES),
    scout=(RAW_INPUTS, 64, 16, OUTCOMES),
    stages=(
        # rounds, games, passes, batch, rates, trace decay, pair weight, memory, revisits, races
        Stage(60, 30, 4, 256, (3e-3, 3e-3), 0.9, 1, 6),
        Stage(60, 100, 6, 1024, (3e-3, 2e-3), 0.75, 3, 20),
        Stage(59, 200, 7, 2048, (2e-3, 1.9e-3), 0.6, 4, 60),
        Stage(65, 160, 7, 2048, (2e-3, 1.9e-3), 0.75, 4, 50, 240, 0.25),
        Stage(122, 160, 7, 2048, (1.9e-3, 1.7e-3), 0.93, 10, 40, 240, 0.25),
        Stage(190, 320, 7, 4096, (1.8e-3, 0.8e-3), 0.88, 12, 45, 480, 0.25),
        Stage(85, 320, 7, 4096, (0.8e-3, 0), 0.82, 14, 70, 480, 0.25),
    ),
)
