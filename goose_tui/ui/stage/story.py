"""A square's story, as a caption beneath the stage's picture."""

from functools import lru_cache

from goose_tui.art.palette import INK, PAINTS, RGB
from goose_tui.engine import Square, Variant
from goose_tui.narration.log import named_story
from goose_tui.ui.cells import pad, wrapped, wrapped_within
from goose_tui.ui.runs import Run, Runs
from goose_tui.wording import Translator

_PAPER = PAINTS["cream"]


@lru_cache(maxsize=64)
def caption(
    square: Square, width: int, height: int, palette: str, translate: Translator
) -> list[Runs]:
    """The square's name and its story, cut short if they need more than `height` lines."""
    lines = wrapped_within(translate(named_story(square)), width - 2, height)
    style, runs = f"{RGB[palette][INK]} on {RGB[palette][_PAPER]}", list[Runs]()
    bold = len(translate(square.name)) + 1
    for line in lines:
        padded = pad(f" {line}", width)
        runs.append((Run(padded[: bold + 1], f"bold {style}"), Run(padded[bold + 1 :], style)))
        bold = max(-1, bold - len(line) - 1)
    return runs


@lru_cache(maxsize=64)
def longest_caption(variant: Variant, width: int, translate: Translator) -> int:
    """The lines that any story of a board takes at most."""
    told = (translate(named_story(square)) for square in variant.squares if square.story)
    return max((len(wrapped(each, width - 2)) for each in told), default=0)
