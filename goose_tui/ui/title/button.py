"""The green button that begins a game."""

from functools import lru_cache

from rich.cells import cell_len

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import prop
from goose_tui.art.palette import PAINTS, WHITE
from goose_tui.ui.cells import clip
from goose_tui.ui.half_blocks import runs_of
from goose_tui.ui.runs import Run, Runs, centred


@lru_cache(maxsize=16)
def button(words: str, width: int, height: int, palette: str | None) -> list[Runs]:
    """The sign for "play", and some of the game's own words."""
    if palette is None or height < 3:
        line = centred((Run(clip(f"▸ {words}", width), "$notice"),), width, "$notice")
        return [()] * ((height - 1) // 2) + [line]
    canvas = Canvas(width, height, PAINTS["dark-green"])
    canvas.fill(Rect(1, 0, width - 2, canvas.height - 1), PAINTS["green"])
    canvas.fill(Rect(0, 1, width, canvas.height - 3), PAINTS["green"])
    sign = prop("play").nearest(width, canvas.height)
    left = max(1, (width - sign.width - 2 - cell_len(words)) // 2)
    canvas.draw(sign, left, (canvas.height - sign.height - 1) // 2)
    canvas.write(words, left + sign.width + 2, canvas.height // 2 - 1, WHITE)
    return [runs_of(line, palette) for line in canvas.lines()]
