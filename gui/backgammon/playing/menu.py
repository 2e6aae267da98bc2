"""The commands that backgammon adds to the menu: resigning and exporting."""

from functools import partial

from games.backgammon.match import Match, Phase, Resign
from games.backgammon.position import size_of_loss
from gui.saving import export_match
from gui.scenes.game.menu import Menu
from gui.scenes.game.prompt_bar import Command
from gui.ui import Callback
from gui.widgets.dialog import Choice, Dialog
from languages import phrase_in, tr, tr_n

_SIZES = {
    1: phrase_in("result", "Single game"),
    2: phrase_in("result", "Gammon"),
    3: phrase_in("result", "Backgammon"),
}


class MatchMenu(Menu):
    def _commands(self) -> list[Command]:
        first, *others = super()._commands()
        resign = self._resignation(self.game.record.state)
        return [first, Command(tr("Resign"), resign, "ctrl+r", "flag"), *others]

    def _unlisted(self) -> list[Command]:
        return [*super()._unlisted(), Command(tr("Export…"), self._export, "ctrl+e")]

    def _share(self, export: Callback | None = None) -> None:
        super()._share(self._export)

    def _export(self) -> None:
        export_match(self.app, self.game.record)

    def _resignation(self, match: Match) -> Callback | None:
        seat = self.game.controller.person
        if seat is None or match.phase not in (Phase.ROLL, Phase.MOVE):
            return None

        def ask() -> None:
            # With a checker off a larger offer is unfair; under the Jacoby rule it is the same.
            largest = 1 if size_of_loss(match.position.mine) == 1 else 3
            sizes = {match.stakes.points_for(size): size for size in range(largest, 0, -1)}
            offers = [
                Choice(
                    tr_n(
                        "{size}: {count} point",
                        "{size}: {count} points",
                        points,
                        size=tr(_SIZES[size]),
                    ),
                    partial(self.game.act, Resign(seat, size)),
                )
                for points, size in sorted(sizes.items())
            ]
            message = tr(
                "Choose what to give up. Your opponent may refuse, and play on to win more."
            )
            choices = [*offers, Choice(tr("Cancel"), primary=True)]
            self.app.open_dialog(Dialog(self.app, tr("Resign this game?"), message, choices))

        return ask
