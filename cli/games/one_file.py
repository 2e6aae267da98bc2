"""A one-file game's part of `hint` and `duel`."""

import argparse
import time
from collections.abc import Iterator
from math import inf
from operator import attrgetter

from ai.opponent import Opponent
from ai.students.game import EVALUATOR_NAMES, load_game
from ai.students.player import LEVEL_DESCRIPTIONS, SECONDS, Player, duel_in
from ai.students.snapshot import Snapshot
from cli.games.shared import Answer, GameCommands, bound_sign, move_listing, search_answer
from cli.table import PrintedTable


class FileCommands(GameCommands):
    position_type, levels, evaluators = Snapshot, LEVEL_DESCRIPTIONS, EVALUATOR_NAMES

    def __init__(self, args: argparse.Namespace) -> None:
        super().__init__(args)
        began = time.perf_counter()
        self.game = load_game(args.game, (getattr(args, "time", None) or SECONDS) / 3)
        self.loading_seconds = time.perf_counter() - began
        self.name = self.game.traits.name
        if (most := max(map(abs, self.game.value_range))) < inf:
            self.most_points = most

    def _answer(self, position: Snapshot) -> Answer:
        def answer_of(opponent: Opponent) -> Answer:
            *_, result = Player(self.game, opponent).think(position, spent=self.loading_seconds)
            return search_answer(result, attrgetter("label"), attrgetter("text"))

        return self.ranked(answer_of)

    def listing(self, position: Snapshot, answer: Answer) -> PrintedTable:
        table = move_listing(answer, ["Value"], lambda at: [f"{bound_sign(at)}{at['value']:g}"])
        note = "Chance acts first. These are its outcomes, valued for the first player."
        return table._replace(sentence=note) if position.chances else table

    def duel(self, a: Opponent, b: Opponent) -> Iterator[float]:
        self.refuse("cube", "no doubling cube")
        self.refuse("size", "one size of board")
        return duel_in(self.game, a, b, self.args.games, self.args.seed)
