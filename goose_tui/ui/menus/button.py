"""The green arrow that begins a game."""

from functools import lru_cache

from goose_tui.art.palette import PAINTS, RGB, WHITE
from goose_tui.ui.cells import clip
from goose_tui.ui.menus.display import pixel_style
from goose_tui.ui.runs import Run, Runs, centred

_GREEN = PAINTS["green"]


@lru_cache(maxsize=16)
def button(words: str, width: int, height: int, palette: str | None) -> list[Runs]:
    """Three lines with a point on the right, or one where there is no room or no palette."""
    style = pixel_style(WHITE, _GREEN, palette) if palette else "$notice"
    face = centred((Run(clip(f"▸ {words}", width), style),), width, style)
    if palette is None or height < 3:
        return [()] * ((height - 1) // 2) + [face]
    edge, body = RGB[palette][_GREEN], Run(" " * (width - 3), style)
    top, bottom = ((Run(half, edge), body, Run(half, edge)) for half in "▄▀")
    return [top, face, bottom]
