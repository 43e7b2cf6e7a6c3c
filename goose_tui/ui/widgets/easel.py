"""The base of the widgets that show pictures, through the Line API."""

from collections.abc import Sequence

from rich.segment import Segment
from textual import getters
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from goose_tui.art.canvas import PixelLine
from goose_tui.ui.app import GooseApp
from goose_tui.ui.optimisations import repaint_changes, share_lines, skip_box_styles
from goose_tui.ui.widgets.runs import PictureLine, Run, segments_of, strip_of


class PixelView(Widget):
    """Shows lines of pixels or of runs, and repaints only those that change.

    A subclass assigns `lines` in `draw`, which is called for each new size, theme and language.
    """

    app = getters.app(GooseApp)

    lines: var[Sequence[PictureLine]] = var(list, init=False)
    margin = reactive(0, init=False)
    """The empty columns on the left."""

    def draw(self) -> None:
        raise NotImplementedError

    def show(self, pixels: Sequence[PixelLine]) -> None:
        """Show pixels in the viewer's palette, or nothing if they have none."""
        self.lines = pixels if self.app.palette else []

    def on_mount(self) -> None:
        skip_box_styles(self)
        share_lines(self, lambda: [(self.margin, line) for line in self.lines])

    def on_language_changed(self) -> None:
        self.draw()

    def on_theme_changed(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def watch_lines(self, old: Sequence[PictureLine], new: Sequence[PictureLine]) -> None:
        repaint_changes(self, old, new)

    def render_line(self, y: int) -> Strip:
        base, line = self.visual_style, self.lines[y] if y < len(self.lines) else ()
        margin, width = " " * self.margin, self.container_size.width
        if not isinstance(line, PixelLine):
            return strip_of((Run(margin), *line), base, width)
        if (palette := self.app.palette) is None:  # the theme has changed, and `draw` is to come
            return Strip.blank(width, base.rich_style)
        segments = [Segment(margin, base.rich_style), *segments_of(line, palette)]
        strip = Strip(segments, self.margin + len(line.text))
        return strip.adjust_cell_length(width, base.rich_style)
