"""The evening's tally, on demand."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Label, Static

from goose_tui.i18n.messages import N_, _
from goose_tui.table import Setup, Tally
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.screen import with_priority
from goose_tui.ui.widgets.runs import COUNTER
from goose_tui.ui.widgets.tally_table import tally_table

_NARROWEST, _EDGES = 36, 5


class TallyDialog(Dialog[None]):
    """Each player's wins, places and counters."""

    BINDINGS = with_priority(Binding("escape,y,enter,space", "close", N_("Close"), id="close"))

    def __init__(self, tally: Tally, setup: Setup) -> None:
        super().__init__()
        self._tally = tally
        self._setup = setup

    def compose(self) -> ComposeResult:
        tally, translate = self._tally, self.app.translate
        lines = list(tally_table(tally, self._setup, self.app.size.width - _EDGES, translate))
        with Vertical(classes="dialog") as box:
            box.styles.width = max(_NARROWEST, lines[0].cell_length + _EDGES)
            yield Label(translate(_("The tally")), markup=False, classes="heading")
            with VerticalScroll():
                yield Static(Content("\n").join(lines))
            if tally.pot is not None:
                legend = _("{sign} counters · pot {pot}", sign=COUNTER, pot=tally.pot)
                yield Label(translate(legend), markup=False, id="legend")
            yield Footer(compact=True)
