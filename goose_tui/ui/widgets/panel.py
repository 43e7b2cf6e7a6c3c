"""The base of every widget that draws itself line by line."""

from functools import lru_cache
from itertools import groupby, zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.strip import Strip

from goose_tui.ui.ink import Line, width_of
from goose_tui.ui.themes import palette
from goose_tui.ui.widgets.steady import Steady

Edges = tuple[tuple[Segment, ...], tuple[Segment, ...]]
"""The border and padding to the left and right of a line."""


class Panel(Steady):
    """A Line API widget. Subclasses `draw` everything, and only what changed is repainted."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for = (0, 0)
        self._frame: list[Strip] = []
        self._edges: Edges = ((), ())
        self._framed_for: object = None

    def draw(self, width: int, height: int) -> list[Line]:
        """The panel's lines, from the top."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Draw again, and repaint the lines that came out differently."""
        width, height = self._drawn_for
        if not (width and height):
            return
        old, self._lines = self._lines, self.draw(width, height)
        changes = []
        for y, (before, after) in enumerate(zip_longest(old, self._lines, fillvalue=())):
            if before != after:
                self._strips.pop(y, None)
                changes.append(Region(0, y, min(width, _changed_width(before, after)), 1))
        if changes:
            self.refresh(*changes)

    def notify_style_update(self) -> None:
        self._framed_for = None
        super().notify_style_update()

    def render_afresh(self, crop: Region) -> list[Strip]:
        """Set the lines into the frame that the stylesheet gives, as strips that guests share."""
        if (size := self.size) != self._drawn_for:
            self._drawn_for = size
            self._lines = self.draw(*size) if size.area else []
        whole, (top, right, _, left) = self.region.reset_offset, self.gutter
        if self._framed_for != (
            look := (whole, self.app.theme, self.border_title, self.border_subtitle)
        ):
            self._framed_for = look
            self._frame = super().render_afresh(whole)
            self._strips.clear()
            if size.area:
                row = self._frame[top]
                self._edges = tuple(row.crop(0, left)), tuple(row.crop(whole.width - right))
        strips, filters = self._frame.copy(), tuple(self.get_line_filters())
        for y in range(size.height if size.area else 0):
            if y not in self._strips:
                line = self._lines[y] if y < len(self._lines) else ()
                self._strips[y] = _strip(line, size.width, self.app.theme, filters, self._edges)
            strips[top + y] = self._strips[y]
        if crop == whole:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips[crop.y : crop.bottom]]

    def render_line(self, y: int) -> Strip:
        return Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        point = event.get_content_offset(self)
        if point is None or point.y >= len(self._lines):
            return
        edge = 0
        for run in self._lines[point.y]:
            edge += cell_len(run.text)
            if point.x < edge:
                if run.action:
                    self.screen.call_later(self.screen.run_action, run.action)
                return


@lru_cache(maxsize=256)
def _changed_width(before: Line, after: Line) -> int:
    """How far from the left two lines differ."""
    widths = width_of(before), width_of(after)
    if widths[0] != widths[1]:
        return max(widths)
    same = 0
    for old, new in zip(reversed(before), reversed(after), strict=False):
        if old != new:
            break
        same += cell_len(new.text)
    return widths[0] - same


@lru_cache(maxsize=1024)
def _strip(
    line: Line, width: int, theme: str, filters: tuple[LineFilter, ...], edges: Edges
) -> Strip:
    style = palette(theme).style
    inked = groupby((run for run in line if run.text), key=lambda run: run.ink)
    segments = [Segment("".join(run.text for run in runs), style(ink)) for ink, runs in inked]
    segments = Segment.adjust_line_length(segments, width, style(""))
    for line_filter in filters:
        segments = line_filter.apply(segments, TRANSPARENT)
    return Strip([*edges[0], *segments, *edges[1]])
