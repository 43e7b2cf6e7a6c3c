"""The rule sheet."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Footer

from goose_tui.engine import Rules
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.ui.widgets.pages import Pages
from goose_tui.wording import N_


class SheetScreen(Dialog[None]):
    """Everything about one table's rules."""

    BINDINGS = with_priority(Binding("escape,r,enter,space", "close", N_("Close"), id="close"))

    def __init__(self, rules: Rules, stakes: bool) -> None:
        super().__init__()
        self._rules = rules
        self._stakes = stakes

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog -large"):
            yield Pages(self._rules, self._stakes)
            yield Footer(compact=True)
