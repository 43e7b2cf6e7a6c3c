"""The evening's tally, on demand."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from goose_tui.i18n.messages import N_, _
from goose_tui.table import Setup, Tally
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.keys import with_priority
from goose_tui.ui.widgets.runs import COUNTER
from goose_tui.ui.widgets.tally_table import tally_table

_NARROWEST, _EDGES = 36, 5


class TallyDialog(Dialog[None]):
    """Each player's wins, places and counters."""

    BINDINGS = with_priority(Binding("escape,y,enter,space", "close", N_("Close"), id="close"))

    def __init__(self, tally: Tally, setup: Setup) -> None:
        super().__init__()
        self._tally = tally
        width = self.app.size.width - _EDGES
        self._lines = list(tally_table(tally, setup, width, self.app.translate))

    def compose_box(self) -> ComposeResult:
        yield self.label(_("The tally"), "heading")
        with VerticalScroll():
            yield Static(Content("\n").join(self._lines))
        if self._tally.pot is not None:
            legend = _("{sign} counters · pot {pot}", sign=COUNTER, pot=self._tally.pot)
            yield self.label(legend, "legend")

    def on_mount(self) -> None:
        self.query_one(".dialog").styles.width = max(
            _NARROWEST, self._lines[0].cell_length + _EDGES
        )
