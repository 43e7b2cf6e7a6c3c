"""The text and pictures of the rule sheet."""

from textual import getters
from textual.binding import Binding
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from goose_tui.engine import Rules
from goose_tui.ui.app import GooseApp
from goose_tui.ui.menus.rule_pages import rule_pages
from goose_tui.ui.runs import Runs
from goose_tui.ui.strips import strip_of
from goose_tui.wording import N_

_ROOMY = Size(90, 30)


class Pages(ScrollView, can_focus=True):
    """Scrolls by the arrow keys, and by those of vi."""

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

    app = getters.app(GooseApp)

    def __init__(self, rules: Rules, stakes: bool) -> None:
        super().__init__()
        self._rules = rules
        self._stakes = stakes
        self._lines: list[Runs] = []

    def on_resize(self) -> None:
        app, (width, height) = self.app, self.size
        is_roomy = width >= _ROOMY.width and height >= _ROOMY.height
        text_width = max(4, width - 2)  # beside the scrollbar
        self._lines = rule_pages(
            self._rules, self._stakes, text_width, is_roomy, app.palette, app.translate
        )
        self.virtual_size = Size(0, len(self._lines))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        runs = self._lines[y] if y < len(self._lines) else ()
        return strip_of(runs, self.visual_style, self.scrollable_content_region.width)
