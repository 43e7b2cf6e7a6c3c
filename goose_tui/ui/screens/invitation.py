"""How friends reach this table."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.events import Resize
from textual.widgets import Footer, Label

from goose_tui.lobby import Directions
from goose_tui.narration.seats import how_to_join
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.ui.widgets.qr_code import QrCode
from goose_tui.wording import N_

_AROUND = 4, 7  # the columns and lines of the dialog's other parts


class InvitationDialog(Dialog[None]):
    """For latecomers, and for a waiting room that is too small for the QR code."""

    BINDINGS = with_priority(Binding("escape,i,enter,space", "close", N_("Close"), id="close"))

    def __init__(self, code: str, directions: Directions) -> None:
        super().__init__()
        self._words, self._link = how_to_join(directions, code), directions.link(code)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Label(self.app.translate(self._words), markup=False)
            if self._link:
                yield Center(QrCode(self._link))
            yield Footer(compact=True)

    @on(Resize)
    def place_code(self) -> None:
        for code in self.query(QrCode):
            code.display = code.fits(*_AROUND)
