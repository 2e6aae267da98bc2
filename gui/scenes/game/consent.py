"""The question that comes before any help makes a game assisted."""

from gui.shell import Shell
from gui.ui import Callback
from gui.widgets.dialog import Choice, Dialog
from languages import tr


def ask_before_help(app: Shell, go_on: Callback, refusal: Choice | None = None) -> None:
    """Calls `go_on` at once for a person who has chosen not to be asked."""
    if app.settings.current.knows_assisted:
        go_on()
        return

    def always() -> None:
        app.settings.update(knows_assisted=True)
        go_on()

    message = tr(
        "A hint, an undo, a warning from the tutor, the overlay, analysis or replayed dice "
        "will mark this game as assisted. It then leaves your rating as it is."
    )
    choices = (
        refusal or Choice(tr("Cancel")),
        Choice(tr("Don’t ask again"), always),
        Choice(tr("Play with help"), go_on, primary=True),
    )
    app.open_dialog(Dialog(app, tr("Play with help?"), message, choices))
