"""The bases of our widgets, and two that only show words."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest

from rich.segment import Segment
from textual import getters
from textual.color import TRANSPARENT
from textual.content import Content
from textual.geometry import Region, Spacing
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from goose_tui.art.canvas import PixelLine
from goose_tui.i18n.messages import Text
from goose_tui.playback.moment import Moment
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.runs import PictureLine, Run, segments_of, strip_of


class GooseWidget(Widget):
    app = getters.app(GooseApp)


class TranslatedLabel(GooseWidget):
    """Translates as it renders. The words are never read as markup."""

    words: reactive[Text] = reactive("", layout=True)

    def __init__(self, words: Text = "", id: str | None = None) -> None:  # noqa: A002 (Textual's name)
        super().__init__(id=id)
        self.set_reactive(TranslatedLabel.words, words)

    def render(self) -> Content:
        return Content(self.app.translate(self.words))


class Heading(TranslatedLabel):
    """The game's name, and then the words."""

    def render(self) -> Content:
        return Content.assemble((self.app.title, "bold $accent"), " · ", super().render())


class PixelView(GooseWidget):
    """Shows lines of pixels or of runs through the Line API, and repaints those that change.

    A subclass assigns `lines` in `draw`, which is called for each new size, theme and language.
    A line is rendered once for all widgets that look alike, in whichever guest's app.
    """

    DRAWN_FROM: tuple[str, ...] = ()
    """The reactive attributes whose changes call `draw` too."""

    lines: var[Sequence[PictureLine]] = var(list, init=False)
    margin = reactive(0, init=False)
    """The empty columns on the left."""

    def draw(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.auto_links = False  # what can be clicked keeps its own colours
        for name in self.DRAWN_FROM:
            self.watch(self, name, self.draw, init=False)

    def on_language_changed(self) -> None:
        self.draw()

    def on_theme_changed(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def watch_lines(self, old: Sequence[PictureLine], new: Sequence[PictureLine]) -> None:
        width, top, changed = self.container_size.width, 0, []
        for has_changed, group in groupby(was != now for was, now in zip_longest(old, new)):
            height = len(list(group))
            if has_changed:
                changed.append(Region(0, top, width, height))
            top += height
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        (width, height), gutter, app = self.outer_size, self.styles.gutter, self.app
        viewer = (app.capabilities, app.palette, app.translate)
        cache = _line_cache((type(self), width, gutter, self.margin, self.visual_style, viewer))
        content = [*self.lines, *[()] * height][: height - gutter.height]
        keys = [*[("top", self.border_title)] * gutter.top, *content, *["bottom"] * gutter.bottom]
        slots = list(map(cache, keys[crop.y : crop.bottom]))
        for y, slot in enumerate(slots, crop.y):
            if not slot:
                slot.append(self._finished_line(y, gutter))
        return [strip.crop(crop.x, crop.right) for (strip,) in slots]

    def _finished_line(self, y: int, gutter: Spacing) -> Strip:
        """Only a line with a border or padding needs Textual's styling, which is slow."""
        width, height = self.outer_size
        if gutter.width or not gutter.top <= y < height - gutter.bottom:
            return super().render_lines(Region(0, y, width, 1))[0]
        strip = self.render_line(y - gutter.top)
        for line_filter in self.get_line_filters():
            strip = strip.apply_filter(line_filter, TRANSPARENT)
        return strip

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


class MomentView(PixelView):
    """Shows one moment of a game. The screen binds `moment`."""

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(MomentView.moment, moment)

    def watch_moment(self) -> None:
        self.draw()


@lru_cache(maxsize=128)
def _line_cache(appearance: Hashable) -> Callable[[Hashable], list[Strip]]:
    """For widgets that look alike: a slot for each line, empty until it holds the rendered one."""
    return lru_cache(maxsize=512)(lambda line: [])
