"""The rule sheet."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Label

from goose_tui.engine import Rules
from goose_tui.narration.sheet import Paragraph, rule_sheet
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.wording import N_


class Pages(VerticalScroll):
    """Text that scrolls by the arrow keys, and by those of vi."""

    BINDINGS = [
        Binding(
            "up,k",
            "scroll_up",
            N_("Scroll"),
            key_display="↑↓",
            tooltip=N_("Scroll up"),
            id="scroll-up",
        ),
        Binding("down,j", "scroll_down", N_("Scroll down"), show=False, id="scroll-down"),
    ]


class SheetScreen(Dialog[None]):
    """Everything about one table's rules."""

    BINDINGS = with_priority(Binding("escape,r,enter,space", "close", N_("Close"), id="close"))

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog -large"):
            with Pages():
                for heading, paragraphs in rule_sheet(self._rules):
                    yield Label(self.app.translate(heading), markup=False, classes="heading")
                    yield Label(Content("\n").join(map(self._paragraph, paragraphs)))
            yield Footer(compact=True)

    def _paragraph(self, paragraph: Paragraph) -> Content:
        text, lead = map(self.app.translate, paragraph)
        return Content.assemble((lead, "bold"), " ", text) if lead else Content(text)
