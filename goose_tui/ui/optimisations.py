"""The places where plain Textual is too slow for a hundred guests, or for a quick start.

Only `stride_at` changes what is shown. The figures are from the benchmarks' machine, at 80x24,
measured as each optimisation was added.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import groupby, zip_longest
from time import monotonic, process_time
from typing import Any, cast

from rich.segment import Segment
from textual import on
from textual.color import TRANSPARENT
from textual.compose import compose
from textual.content import Content
from textual.events import Mount, ScreenResume
from textual.geometry import Region, Size
from textual.reactive import var
from textual.screen import Screen
from textual.scroll_view import ScrollView
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Footer

from goose_tui.storage.paths import bundled
from goose_tui.ui.app import GooseApp


@lru_cache(maxsize=128)
def _shelves(look: Hashable) -> Callable[[Hashable], list[Strip]]:
    """For widgets that look alike: a list for each line, empty until it holds the finished one."""
    return lru_cache(maxsize=512)(lambda line: [])


def share_lines(widget: Widget, describe: Callable[[], Sequence[Hashable]]) -> None:
    """Have a widget reuse any finished line that one like it has shown, in any app.

    `describe` gives a value for each line of content, which must hold all that the line shows.
    With `repaint_changes`, it takes a server's work for one guest's throw from 50 ms to 26.
    """
    render_lines, app = widget.render_lines, cast(GooseApp, widget.app)

    def shared_lines(crop: Region) -> list[Strip]:
        (width, height), gutter = widget.outer_size, widget.styles.gutter
        viewer = (app.capabilities, app.palette, app.translate)
        look = (type(widget), width, gutter, widget.visual_style, viewer)
        lines = [*describe(), *[None] * height][: height - gutter.height]
        if gutter.top:
            lines.insert(0, ("top", widget.border_title))
        if gutter.bottom:
            lines.append(("bottom", widget.border_subtitle))
        shelves = list(map(_shelves(look), lines[crop.y : crop.bottom]))
        for run in _runs(not shelf for shelf in shelves):
            strips = render_lines(Region(0, crop.y + run.start, width, len(run)))
            for y, strip in zip(run, strips, strict=True):
                shelves[y][:] = [strip]
        if crop.width == width:
            return [shelf[0] for shelf in shelves]
        return [shelf[0].crop(crop.x, crop.right) for shelf in shelves]

    widget.render_lines = shared_lines  # type: ignore[method-assign]


def share_content(widget: Widget) -> None:
    """`share_lines` for a widget that renders `Content`."""

    def describe() -> list[Hashable]:
        content = cast(Content, widget.render())
        return [(y, content.plain, *content.spans) for y in range(widget.outer_size.height)]

    share_lines(widget, describe)


def skip_text_layout(widget: Widget, line: Callable[[int], Content] | None = None) -> None:
    """Have a widget whose `Content` never wraps draw only the lines asked for, as they are.

    `line` gives one line of it, if the widget can do that without rendering the others.
    With odds shown, it takes the roster's work for one guest's throw from 3.1 ms to 1.8.
    """
    skip_box_styles(widget)
    render_lines, lines = widget.render_lines, list[Content]()

    def fresh_lines(crop: Region) -> list[Strip]:
        lines.clear()
        return render_lines(crop)

    def line_of_whole(y: int) -> Content:
        lines[:] = lines or cast(Content, widget.render()).split(allow_blank=True)
        return lines[y] if y < len(lines) else Content()

    def render_line(y: int) -> Strip:
        base = widget.visual_style
        strip = Strip((line or line_of_whole)(y).render_segments(base))
        return strip.adjust_cell_length(widget.container_size.width, base.rich_style)

    widget.render_lines = fresh_lines  # type: ignore[method-assign]
    widget.render_line = render_line  # type: ignore[method-assign]


def skip_box_styles(widget: Widget) -> None:
    """Have a widget take its lines as `render_line` gives them, unless it has edges at its sides.

    Textual's own way wraps every line in borders and padding, even where there are none.
    """
    render_lines = widget.render_lines

    def bare_lines(crop: Region) -> list[Strip]:
        top, *other_edges = widget.styles.gutter
        if any(other_edges) or crop.y < top:
            return render_lines(crop)
        lines = (widget.render_line(y - top) for y in crop.line_range)
        strips = [line.crop_extend(crop.x, crop.right, None) for line in lines]
        for line_filter in widget.get_line_filters():
            strips = [strip.apply_filter(line_filter, TRANSPARENT) for strip in strips]
        return strips

    widget.render_lines = bare_lines  # type: ignore[method-assign]


def repaint_changes(widget: Widget, old: Sequence[object], new: Sequence[object]) -> None:
    """Refresh only those lines of a widget that differ."""
    if changed := _runs(was != now for was, now in zip_longest(old, new)):
        width = widget.container_size.width
        widget.refresh(*(Region(0, run.start, width, len(run)) for run in changed))


def _runs(flags: Iterable[bool]) -> list[range]:
    """The stretches of lines for which the flag is set."""
    runs, start = [], 0
    for flag, group in groupby(flags):
        stop = start + len(list(group))
        if flag:
            runs.append(range(start, stop))
        start = stop
    return runs


class QuickScrollView(ScrollView):
    """A scroll view that can grow without a new layout, and shares the lines of its scrollbar.

    It takes a throw from key to frame in 13 ms, where a layout for each line makes that 40.
    """

    bar_cells: var[list[Segment]] = var(list, init=False)

    def on_mount(self) -> None:
        bar = self.vertical_scrollbar
        share_lines(bar, lambda: [(c, bar.mouse_over, bool(bar.grabbed)) for c in self._cells()])

    def set_extent(self, lines: int, top: int) -> None:
        """Hold this many lines, and scroll to one of them."""
        self.set_reactive(ScrollView.virtual_size, Size(0, lines))
        self.vertical_scrollbar.set_reactive(ScrollBar.window_virtual_size, lines)
        self.scroll_y = self.scroll_target_y = top
        self.bar_cells = self._cells()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self.vertical_scrollbar.set_reactive(ScrollBar.position, new_value)
        self.bar_cells = self._cells()

    def watch_bar_cells(self, old: list[Segment], new: list[Segment]) -> None:
        repaint_changes(self.vertical_scrollbar, old, new)

    def _cells(self) -> list[Segment]:
        bar = self.vertical_scrollbar
        return _bar_cells(bar.window_size, bar.window_virtual_size, bar.position)


@lru_cache(maxsize=256)
def _bar_cells(height: int, lines: int, position: float) -> list[Segment]:
    return ScrollBarRender.render_bar(
        height, lines, height if height < lines else 0, position
    ).segments


class LastingFooter(Footer):
    """A footer that replaces only the keys that have changed, where Textual's replaces them all.

    A change takes 36 ms in place of 75, and with `set_breakpoints` a start is 6% quicker.
    """

    @on(Mount)
    async def show_keys(self) -> None:
        super().bindings_changed(self.screen)
        await self.recompose()  # in time for the first frame

    def bindings_changed(self, screen: Screen[Any]) -> None:
        self.call_next(self.recompose)  # in time for the frame that shows what changed them

    async def recompose(self) -> None:
        async with self.batch():  # whose lock keeps two calls from adding the same key
            if self.is_attached and self.is_running:
                wanted, shown = compose(self), list(map(_label, self.children))
                if (labels := list(map(_label, wanted))) != shown:
                    gone = [key for key in self.children if _label(key) not in labels]
                    await self.remove_children(gone)
                    await self.mount_all(key for key in wanted if _label(key) not in shown)
                    self.sort_children(key=lambda key: labels.index(_label(key)))


def _label(key: Any) -> tuple[str, str]:
    return key.key, key.description


def add_styles(app: GooseApp, names: Sequence[str]) -> None:
    """Give an app the files of `styles/` that a new screen needs, so that a start reads no others.

    A screen's `CSS_PATH` would have every other file parsed again. It saves 10 ms of a start.
    """
    for name in names:
        app.stylesheet.add_source(_styles(name), read_from=(f"styles/{name}.tcss", ""))


@cache
def _styles(name: str) -> str:
    return (bundled("styles") / f"{name}.tcss").read_text(encoding="utf-8")


def set_breakpoints(screen: Screen[Any]) -> None:
    """Give a new screen the classes for its size, which Textual adds only after a first paint."""
    breakpoints = (screen.HORIZONTAL_BREAKPOINTS or [], screen.VERTICAL_BREAKPOINTS or [])
    for room, classes in zip(screen.app.size, breakpoints, strict=True):
        screen.add_class([name for least, name in classes if least <= room][-1], update=False)


def skip_first_restyle(screen: Screen[Any], event: ScreenResume) -> None:
    """Textual styles a new screen as it builds it, and again as it shows it: 10 ms of a start."""
    if not screen.outer_size:
        event.refresh_styles = False


class Load:
    """The share of a core that this process uses. It is measured when asked, and needs no timer."""

    def __init__(self) -> None:
        self._since = monotonic(), process_time()
        self._share = 0.0

    @property
    def share(self) -> float:
        if (seconds := monotonic() - self._since[0]) >= 1:
            used = process_time() - self._since[1]
            self._since = monotonic(), process_time()
            self._share = (self._share + used / seconds) / 2
        return self._share


def stride_at(share: float) -> int:
    """How many squares of a walk one frame counts: one, until a server is busy.

    At its longest, a throw takes about three frames, however far the pawn goes.
    """
    return 1 if share <= 0.4 else 2 + int((share - 0.4) / 0.03)


LOAD = Load()
