"""A square's story, as a caption beneath the stage's picture."""

from functools import lru_cache

from rich.cells import cell_len

from goose_tui.art.palette import INK, PAINTS, RGB
from goose_tui.engine import Square, Variant
from goose_tui.narration.log import named_story
from goose_tui.ui.cells import pad, wrapped, wrapped_within
from goose_tui.ui.runs import Run, Runs, split_after
from goose_tui.wording import COLON, Translator, series

_PAPER = PAINTS["cream"]


def caption(
    square: Square, width: int, height: int, palette: str, translate: Translator
) -> list[Runs]:
    """The square's name and its story, cut short if they need more than `height` lines."""
    lead = translate(series("", [square.name, COLON])).rstrip()
    return _caption(translate(named_story(square)), len(lead), width, height, palette)


@lru_cache(maxsize=64)
def _caption(words: str, bold: int, width: int, height: int, palette: str) -> list[Runs]:
    lines = wrapped_within(words, width - 2, height)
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
