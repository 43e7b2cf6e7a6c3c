"""The base of the widgets that show pictures, through the Line API."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import getters
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from goose_tui.art.canvas import PixelLine
from goose_tui.ui.app import GooseApp
from goose_tui.ui.half_blocks import segments_of
from goose_tui.ui.optimisations import repaint_changes, share_lines
from goose_tui.ui.runs import Line


class Easel(Widget):
    """Shows lines of pixels or of runs, and repaints only those that change.

    A subclass assigns `lines` in `draw`, which is called for each new size and theme.
    """

    app = getters.app(GooseApp)

    lines: var[Sequence[Line]] = var(list, init=False)
    margin = reactive(0, init=False)
    """The empty columns on the left."""

    def draw(self) -> None:
        raise NotImplementedError

    def show(self, pixels: Sequence[PixelLine]) -> None:
        """Show pixels in the viewer's palette, or nothing if they have none."""
        self.lines = pixels if self.app.palette else []

    def on_mount(self) -> None:
        share_lines(self, lambda: [(self.margin, line) for line in self.lines])
        self.watch(self.app, "theme", self.draw, init=False)

    def on_resize(self) -> None:
        self.draw()

    def watch_lines(self, old: Sequence[Line], new: Sequence[Line]) -> None:
        repaint_changes(self, old, new)

    def render_line(self, y: int) -> Strip:
        base, line = self.visual_style, self.lines[y] if y < len(self.lines) else ()
        margin, width = Segment(" " * self.margin, base.rich_style), None
        if not isinstance(line, PixelLine):
            segments = [Segment(text, _rich_style(base, style)) for text, style in line]
        elif palette := self.app.palette:
            segments, width = segments_of(line, palette), self.margin + len(line.text)
        else:
            segments = []
        strip = Strip([margin, *segments], width)
        return strip.adjust_cell_length(self.container_size.width, base.rich_style)


def _rich_style(base: Style, style: str) -> RichStyle:
    """One that spells out both its colours needs neither the widget nor the theme."""
    return RichStyle.parse(style) if " on #" in style else (base + Style.parse(style)).rich_style
