"""The rule sheet."""

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Label

from goose_tui.engine import Rules
from goose_tui.narration.sheet import rule_sheet
from goose_tui.ui.keys import key
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.ui.widgets.key_bar import KeyBar


class Pages(VerticalScroll):
    """Text that scrolls by the arrow keys, and by those of vi."""

    BINDINGS = [
        key("up,k", "scroll_up", "Scroll up", "Scroll", "↑"),
        key("down,j", "scroll_down", "Scroll down", "Scroll", "↓"),
    ]


class SheetScreen(Dialog[None]):
    """Everything about one table's rules."""

    BINDINGS = [key("escape,r,enter,space", "close", "Close", "Close")]

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog -large"):
            with Pages():
                for heading, paragraphs in rule_sheet(self._rules):
                    yield Label(heading, markup=False, classes="heading")
                    texts = (
                        Content.assemble((f"{lead} " if lead else "", "bold"), text)
                        for lead, text in paragraphs
                    )
                    yield Label(Content("\n").join(texts), classes="paragraphs")
            yield KeyBar()
