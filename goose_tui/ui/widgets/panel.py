"""The base of every widget that draws itself line by line."""

from functools import lru_cache
from itertools import groupby, zip_longest

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip

from goose_tui.ui.ink import Line, width_of
from goose_tui.ui.scene import Scene
from goose_tui.ui.themes import palette
from goose_tui.ui.widgets.steady import Steady


class Panel(Steady):
    """A Line API widget. Subclasses `draw` everything, and only what changed is repainted."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for = (0, 0)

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
        self._strips.clear()
        super().notify_style_update()

    def render_afresh(self, crop: Region) -> list[Strip]:
        if (size := self.size) != self._drawn_for:
            self._drawn_for = size
            self._strips.clear()
            self._lines = self.draw(*size) if size.area else []
        if crop != size.region or any(self.gutter):
            return super().render_afresh(crop)
        # With no border or padding to add, guests who see the same line can share one strip.
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = self._strip(y, *self.get_line_filters())
        return [self._strips[y] for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strip(y)

    def _strip(self, y: int, *filters: LineFilter) -> Strip:
        line = self._lines[y] if y < len(self._lines) else ()
        return _strip(line, self._drawn_for[0], self.app.theme, *filters)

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


class ScenePanel(Panel):
    """A panel that shows the game screen's scene."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.set_reactive(ScenePanel.scene, scene)

    def watch_scene(self, old: Scene, new: Scene) -> None:
        self.redraw()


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
def _strip(line: Line, width: int, theme: str, *filters: LineFilter) -> Strip:
    style = palette(theme).style
    inked = groupby((run for run in line if run.text), key=lambda run: run.ink)
    segments = [Segment("".join(run.text for run in runs), style(ink)) for ink, runs in inked]
    strip = Strip(segments).adjust_cell_length(width, style(""))
    for line_filter in filters:
        strip = Strip(line_filter.apply(list(strip), TRANSPARENT), width)
    return strip
