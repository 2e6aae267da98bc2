"""The training loop. Its folder always holds a whole checkpoint, so a kill costs one round."""

import io
import json
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path
from random import Random

import msgspec
import numpy as np

from ai.backgammon.kernel.movegen import pack, unpack
from ai.backgammon.kernel.network import KIND, Champion, layers_of
from ai.backgammon.kernel.structs import OUTCOMES
from ai.learning.champion import network
from ai.learning.champion.optimiser import LayerLearner
from ai.learning.champion.recipe import ChampionRecipe, Generation, TrainingStage
from ai.learning.champion.selfplay import OPENING, Records, play_games
from ai.learning.champion.starts import rare_start
from ai.weights import Matrix, Weights, load_weights, save_weights
from games.errors import InputError
from games.writing import write_whole

_CHECKPOINT_VERSION = 2
_ROWS_AT_ONCE = 512  # few enough that a layer's activations stay in the processor's cache


@dataclass(frozen=True)
class TrainingProgress:
    """One point of the learning curve. The totals run from the first round."""

    rounds: int = 0
    games: int = 0
    positions: int = 0
    steps: int = 0
    seconds: float = 0
    """Processor time."""
    value_error: float = 0
    """The root mean square error in equity, on this round's games before learning from them."""
    choice_error: float = 0
    """The equity lost there by preferring the wrong play of a pair, on average."""


class Trainer:
    def __init__(
        self,
        folder: Path,
        recipe: ChampionRecipe,
        seed: int,
        threads: int = 1,
        start: Path | None = None,
    ) -> None:
        """A new run goes on from the weights in `start`, at the round where they were saved."""
        self._folder, self._recipe, self._seed, self._threads = folder, recipe, seed, threads
        self.curve: list[TrainingProgress] = []
        self._recent: dict[int, Records] = {}
        self._begin(recipe.generations[0])
        if (folder / "checkpoint.npz").exists():
            self._resume()
        elif start:
            self._adopt(start)

    @property
    def progress(self) -> TrainingProgress:
        return self.curve[-1] if self.curve else TrainingProgress()

    @property
    def weights_path(self) -> Path:
        return self._folder / "champion.weights"

    def weights(self) -> Weights:
        layers = {
            f"{name}.{index}": Matrix.of(learner.average)
            for name, learners in self._networks.items()
            for index, learner in enumerate(learners)
        }
        about = {
            "method": "self-play from random weights: plyboard train champion",
            "seed": self._seed,
            "recipe": asdict(self._recipe),
            "progress": asdict(self.progress),
        }
        return Weights(KIND, layers, about, self._generation.smooth)

    def run_round(self) -> None:
        started, before = time.process_time(), self.progress
        generation, stage, rate = self._recipe.at(before.rounds)
        if generation is not self._generation:
            save_weights(self.teacher_path, self.weights())
            self._begin(generation)
        random = np.random.default_rng([self._seed, before.rounds])
        champion = Champion(load_weights(self.teacher_path) if stage.taught else self.weights())
        pairs = self._play(champion, [OPENING] * stage.games, stage, random)
        equities, wanted = self._equities(pairs), pairs["targets"] @ network.POINTS
        misses = (equities - wanted).astype(float).ravel() ** 2
        lost = wanted[np.arange(len(pairs)), equities.argmin(axis=1)] - wanted.min(axis=1)
        boards, starts = pairs["boards"].reshape(len(misses), -1), []
        if stage.revisits:
            hard = random.choice(boards, stage.revisits, p=misses / misses.sum())
            starts += [board.tobytes() for board in hard]
        if stage.rarities:
            chance = Random(random.bytes(8))
            played = [unpack(board.tobytes()) for board in random.choice(boards, stage.rarities)]
            starts += [pack(rare_start(position, chance)) for position in played]
        if starts:
            pairs = np.concatenate([pairs, self._play(champion, starts, stage, random)])

        self._recent[before.rounds] = pairs
        self._recent = {n: p for n, p in self._recent.items() if n > before.rounds - stage.memory}
        steps = max(1, round(stage.passes * len(pairs) / stage.batch))
        for batch in self._draw(steps, stage.batch, random):
            self._learn(batch, stage, rate)

        self.curve.append(
            TrainingProgress(
                rounds=before.rounds + 1,
                games=before.games + stage.games + len(starts),
                positions=before.positions + 2 * len(pairs),
                steps=before.steps + steps,
                seconds=before.seconds + time.process_time() - started,
                value_error=float(np.sqrt(misses.mean())),
                choice_error=float(lost.mean()),
            )
        )
        self._save()

    def _begin(self, generation: Generation) -> None:
        random = np.random.default_rng(self._seed)
        self._generation, self._optimiser_steps = generation, 0
        self._networks = {
            name: [LayerLearner.starting_from(w) for w in network.random_layers(sizes, random)]
            for name, sizes in (("network", generation.network), ("scout", generation.scout))
        }

    def _play(
        self,
        champion: Champion,
        starts: list[bytes],
        stage: TrainingStage,
        random: np.random.Generator,
    ) -> Records:
        """Every game has its own seed, so the number of threads changes nothing but the time."""
        games = list(zip(starts, random.integers(2**63, size=len(starts)).tolist(), strict=True))
        size = -(-len(games) // self._threads)
        shares = [games[first : first + size] for first in range(0, len(games), size)]
        with ThreadPoolExecutor(self._threads) as pool:
            return np.concatenate(list(pool.map(partial(play_games, champion, stage), shares)))

    def _equities(self, pairs: Records) -> network.Floats:
        """What the network makes of both boards of each pair."""
        layers = [learner.average for learner in self._networks["network"]]
        inputs, possible = (
            network.encode(pairs["boards"]),
            network.possible_outcomes(pairs["boards"]),
        )
        chances, *_ = network.forward(layers, inputs, possible, self._generation.smooth)
        return (chances @ network.POINTS).reshape(-1, 2)

    def _draw(self, count: int, size: int, random: np.random.Generator) -> list[Records]:
        """Batches that draw evenly on the recent rounds."""
        each = -(-count * size // len(self._recent))
        drawn = np.concatenate([random.choice(pairs, each) for pairs in self._recent.values()])
        return list(drawn[random.permutation(len(drawn))[: count * size]].reshape(count, size))

    def _learn(self, batch: Records, stage: TrainingStage, rate: float) -> None:
        inputs = network.encode(batch["boards"])
        possible = network.possible_outcomes(batch["boards"])
        targets = batch["targets"].reshape(-1, OUTCOMES)
        parts = [slice(row, row + _ROWS_AT_ONCE) for row in range(0, len(inputs), _ROWS_AT_ONCE)]
        for name, learners in self._networks.items():
            layers = [learner.weights for learner in learners]
            sparsity = self._generation.sparsity if name == "network" else 0
            loss = (stage.pair_weight, self._generation.smooth, sparsity)
            found = [
                network.gradients(layers, inputs[p], possible[p], targets[p], *loss) for p in parts
            ]
            for learner, shares in zip(learners, zip(*found, strict=True), strict=True):
                learner.learn(sum(shares[1:], shares[0]), rate, self._optimiser_steps)
        self._optimiser_steps += 1

    @property
    def teacher_path(self) -> Path:
        return self._folder / "teacher.weights"

    def games_files(self) -> list[Path]:
        return sorted(self._folder.glob(f"games/{'[0-9]' * 6}.npy"))

    def _games_path(self, round_number: int) -> Path:
        return self._folder / "games" / f"{round_number:06}.npy"

    def _arrays(self) -> dict[str, network.Floats]:
        return {
            f"{name}.{index}.{field.name}": getattr(learner, field.name)
            for name, learners in self._networks.items()
            for index, learner in enumerate(learners)
            for field in fields(learner)
        }

    def _save(self) -> None:
        latest = self.progress.rounds - 1
        games, checkpoint = io.BytesIO(), io.BytesIO()
        np.save(games, self._recent[latest])
        write_whole(self._games_path(latest), games.getvalue())
        state = {
            "version": _CHECKPOINT_VERSION,
            "seed": self._seed,
            "optimiser_steps": self._optimiser_steps,
            "recent": list(self._recent),
            "curve": [vars(point) for point in self.curve],
        }
        np.savez(checkpoint, allow_pickle=False, state=json.dumps(state).encode(), **self._arrays())
        save_weights(self.weights_path, self.weights())
        write_whole(self._folder / "checkpoint.npz", checkpoint.getvalue())
        for path in set(self.games_files()) - set(map(self._games_path, self._recent)):
            path.unlink()

    def _resume(self) -> None:
        try:
            with np.load(self._folder / "checkpoint.npz") as checkpoint:
                state = json.loads(checkpoint["state"].item())
                if state["version"] not in (1, _CHECKPOINT_VERSION):
                    raise InputError("it was made by a newer version of Plyboard")
                if state["seed"] != self._seed:
                    raise InputError(f"it was started with seed {state['seed']}")
                self.curve = [TrainingProgress(**point) for point in state["curve"]]
                self._begin(self._recipe.at(self.progress.rounds - 1)[0])
                self._optimiser_steps = state.get("optimiser_steps", self.progress.steps)
                for name, array in self._arrays().items():
                    array[...] = checkpoint[name]
            self._recent = {number: np.load(self._games_path(number)) for number in state["recent"]}
        except (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile) as error:
            raise InputError(f"cannot resume the run in {self._folder}: {error}") from error

    def _adopt(self, path: Path) -> None:
        """The optimiser's memory and the recent games are not in the file, and soon grow back."""
        weights = load_weights(path, KIND)
        try:
            progress = msgspec.convert(weights.about.get("progress"), TrainingProgress)
            generation, *_ = self._recipe.at(progress.rounds - 1)
        except (msgspec.ValidationError, IndexError) as error:
            raise InputError(f"cannot go on from {path}: this recipe did not make it") from error
        self._begin(generation)
        for name, learners in self._networks.items():
            layers = [layer.to_numpy() for layer in layers_of(weights, name)]
            if [layer.shape for layer in layers] != [each.weights.shape for each in learners]:
                raise InputError(f"cannot go on from {path}: its layers are not the recipe's")
            learners[:] = map(LayerLearner.starting_from, layers)
        self.curve = [progress]
