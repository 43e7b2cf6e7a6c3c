"""The stage, which tells the step shown as a picture, with a square's story beneath it."""

from functools import lru_cache

from rich.cells import cell_len
from textual.geometry import Size
from textual.reactive import var

from goose_tui.art.palette import INK, PAINTS, RGB
from goose_tui.engine import Dice, Square, Variant
from goose_tui.i18n.messages import COLON, Translator, series
from goose_tui.narration.log import named_story
from goose_tui.terminal.cells import pad, wrapped
from goose_tui.ui.stage.painting import paint_stage
from goose_tui.ui.stage.scenes import stage_frame
from goose_tui.ui.widgets.base import MomentView
from goose_tui.ui.widgets.runs import Run, Runs, split_after

_LEAST_PICTURE, _FINE_PICTURE = 3, 5  # lines
_PAPER = PAINTS["cream"]


class Stage(MomentView):
    """A story takes its lowest lines. A click on it throws."""

    DRAWN_FROM = ("typed", "calls")

    typed: var[Dice | None] = var(None, init=False)
    """The dice typed so far, while the table waits for real ones."""
    calls = var(False, init=False)
    """Whether to show whose turn it is, in place of how the last throw ended."""

    @property
    def tells_stories_whole(self) -> bool:
        """Whether the board has stories, and there is room here for the longest."""
        variant, (width, height) = self.moment.setup.rules.variant, self.size
        return 0 < longest_caption(variant, width, self.app.translate) <= height - _LEAST_PICTURE

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Room for the board's longest story. The styles give the height without one."""
        variant = self.moment.setup.rules.variant
        return longest_caption(variant, width, self.app.translate) + _FINE_PICTURE

    def draw(self) -> None:
        (width, height), palette = self.size, self.app.palette
        if not (self.size and palette):
            self.lines = []
            return
        story, space = self.moment.story, height - _LEAST_PICTURE
        if self.moment.looking_back and not self.tells_stories_whole:
            story = None  # the log has it
        words = caption(story.square, width, space, palette, self.app.translate) if story else []
        frame = stage_frame(self.moment, self.typed, self.calls)
        self.lines = [*paint_stage(frame, width, height - len(words)), *words]

    async def on_click(self) -> None:
        await self.run_action("screen.throw")


def caption(
    square: Square, width: int, height: int, palette: str, translate: Translator
) -> list[Runs]:
    """The square's name and its story, or nothing if they need more than `height` lines."""
    lead = translate(series("", [square.name, COLON])).rstrip()
    return _caption(translate(named_story(square)), len(lead), width, height, palette)


@lru_cache(maxsize=64)
def _caption(words: str, bold: int, width: int, height: int, palette: str) -> list[Runs]:
    if len(lines := wrapped(words, width - 2)) > height:
        return []
    style = f"{RGB[palette][INK]} on {RGB[palette][_PAPER]}"
    return [
        (Run(f" {name}", f"bold {style}"), Run(pad(rest, width - 1 - cell_len(name)), style))
        for name, rest in split_after(bold, lines)
    ]


@lru_cache(maxsize=64)
def longest_caption(variant: Variant, width: int, translate: Translator) -> int:
    """The lines that any story of a board takes at most."""
    told = (translate(named_story(square)) for square in variant.squares if square.story)
    return max((len(wrapped(each, width - 2)) for each in told), default=0)
