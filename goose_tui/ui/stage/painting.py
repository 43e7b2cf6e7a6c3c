"""The painted stage: a pure function from a frame to pixels."""

from functools import lru_cache

from goose_tui.art.canvas import PixelLine
from goose_tui.ui.stage.backdrop import Backdrop, StageFrame
from goose_tui.ui.stage.dice import write_throw

NARROWEST = 19


@lru_cache(maxsize=512)
def paint_stage(frame: StageFrame, width: int, lines: int) -> list[PixelLine]:
    """A stage that is narrower than any scene gets more than it can show."""
    stage = Backdrop(max(width, NARROWEST), lines)
    frame.scene(stage, frame)
    if frame.thrown:
        write_throw(stage.canvas, frame.thrown)
    return stage.canvas.lines()
