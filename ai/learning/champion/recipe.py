"""The recipe of the shipped champion."""

from dataclasses import dataclass

from ai.backgammon.kernel.structs import ALL_INPUTS, BASIC_INPUTS, OUTCOMES, RAW_INPUTS


@dataclass(frozen=True)
class TrainingStage:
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
    rarities: int = 0
    """Further games, from the unusual positions of `starts.py`."""
    taught: bool = False
    """Whether the generation before plays the games, because it is still the stronger."""


@dataclass(frozen=True)
class Generation:
    """A pair of networks that start from random weights."""

    network: tuple[int, ...]
    scout: tuple[int, ...]
    stages: tuple[TrainingStage, ...]
    smooth: bool = False
    sparsity: float = 0
    """A cost on each unit's activity. The kernel skips silent units, so this buys speed."""


@dataclass(frozen=True)
class ChampionRecipe:
    generations: tuple[Generation, ...]

    @property
    def rounds(self) -> int:
        return sum(stage.rounds for generation in self.generations for stage in generation.stages)

    def at(self, round_number: int) -> tuple[Generation, TrainingStage, float]:
        """The generation, the stage and the learning rate of a round, counted from 0."""
        for generation in self.generations:
            for stage in generation.stages:
                if round_number < stage.rounds:
                    first, last = stage.rates
                    return generation, stage, first + (last - first) * round_number / stage.rounds
                round_number -= stage.rounds
        raise IndexError("the recipe has no such round")


# rounds, games, passes, batch, rates, trace decay, pair weight, memory, revisits, races, rarities
_FIRST = Generation(
    network=(BASIC_INPUTS, 512, 128, 64, OUTCOMES),
    scout=(RAW_INPUTS, 64, 16, OUTCOMES),
    stages=(
        TrainingStage(60, 30, 4, 256, (3e-3, 3e-3), 0.9, 1, 6),
        TrainingStage(60, 100, 6, 1024, (3e-3, 2e-3), 0.75, 3, 20),
        TrainingStage(59, 200, 7, 2048, (2e-3, 1.9e-3), 0.6, 4, 60),
        TrainingStage(65, 160, 7, 2048, (2e-3, 1.9e-3), 0.75, 4, 50, 240, 0.25),
        TrainingStage(122, 160, 7, 2048, (1.9e-3, 1.7e-3), 0.93, 10, 40, 240, 0.25),
        TrainingStage(190, 320, 7, 4096, (1.8e-3, 0.8e-3), 0.88, 12, 45, 480, 0.25),
        TrainingStage(85, 320, 7, 4096, (0.8e-3, 0), 0.82, 14, 70, 480, 0.25),
    ),
)
_SECOND = Generation(
    network=(ALL_INPUTS, 512, 192, 128, 64, OUTCOMES),
    scout=(RAW_INPUTS, 64, 16, OUTCOMES),
    smooth=True,
    sparsity=3e-5,
    stages=(
        TrainingStage(20, 300, 2, 1024, (5e-3, 5e-3), 0.8, 10, 20, 160, 0.25, 300, taught=True),
        TrainingStage(50, 300, 4.5, 2048, (4e-3, 3e-3), 0.8, 14, 70, 160, 0.25, 300, taught=True),
        TrainingStage(200, 300, 4.5, 4096, (3e-3, 2.2e-3), 0.85, 16, 70, 160, 0.25, 300),
        TrainingStage(30, 300, 4.5, 4096, (2.2e-3, 2e-3), 0.85, 16, 70, 160, 0.25, 300),
        TrainingStage(38, 300, 4.5, 4096, (2e-3, 1.6e-3), 0.85, 16, 90, 160, 0.25, 300),
        TrainingStage(152, 300, 4.5, 4096, (1.6e-3, 0), 0.92, 4, 70, 280, 0.25, 200),
        TrainingStage(200, 400, 4, 4096, (1.6e-3, 1.1e-3), 0.9, 8, 80, 240, 0.25, 140),
        TrainingStage(300, 400, 4, 4096, (1.1e-3, 0), 0.88, 8, 110, 240, 0.25, 140),
        TrainingStage(165, 400, 4, 4096, (0.8e-3, 0.4e-3), 0.88, 8, 130, 240, 0.25, 140),
        TrainingStage(180, 400, 4, 4096, (0.4e-3, 0), 0.88, 8, 130, 240, 0.25, 140),
    ),
)
RECIPE = ChampionRecipe((_FIRST, _SECOND))
