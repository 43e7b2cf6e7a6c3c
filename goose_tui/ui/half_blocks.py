"""Pixels as text: `▀` or `▄` in two colours, and a blank where both pixels are alike."""

from functools import lru_cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from goose_tui.art.canvas import PixelLine
from goose_tui.art.palette import INK, RGB
from goose_tui.ui.runs import Run, Runs

_PART = 16  # cells; a frame changes few parts of a line, and the others are remembered


def segments_of(line: PixelLine, palette: str) -> list[Segment]:
    upper, lower, text = line
    segments: list[Segment] = []
    for x in range(0, len(text), _PART):
        part = slice(x, x + _PART)
        segments += _segments_of_part(upper[part], lower[part], text[part], palette)
    return segments


def runs_of(line: PixelLine, palette: str) -> Runs:
    """For a line that has words beside its pixels."""
    return tuple(Run(text, str(style)) for text, style, _control in segments_of(line, palette))


@lru_cache(maxsize=8192)
def _segments_of_part(upper: str, lower: str, text: str, palette: str) -> tuple[Segment, ...]:
    cells = groupby(zip(upper, lower, text, strict=True))
    return tuple(_segment(*cell, len(list(alike)), palette) for cell, alike in cells)


@lru_cache(maxsize=8192)
def _segment(upper: str, lower: str, letter: str, count: int, palette: str) -> Segment:
    rgb = RGB[palette]
    if letter != " " or upper == lower:
        return Segment(letter * count, _style(rgb[upper], rgb[lower], is_bold=letter != " "))
    if lower == INK:  # outlines keep one ink, so the terminal is told of fewer colours
        return Segment("▄" * count, _style(rgb[lower], rgb[upper], is_bold=False))
    return Segment("▀" * count, _style(rgb[upper], rgb[lower], is_bold=False))


@lru_cache(maxsize=2048)
def _style(ink: str, ground: str, is_bold: bool) -> Style:
    return Style(color=ink, bgcolor=ground, bold=is_bold or None)
