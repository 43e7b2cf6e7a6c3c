"""Lines as runs of styled text, which is never read as markup. Pixels and pawns become runs too."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.strip import Strip
from textual.style import Style

from goose_tui.art.canvas import QUADRANTS, PixelLine
from goose_tui.art.library import pawn_picture
from goose_tui.art.palette import INK, RGB
from goose_tui.table import PawnLook

COUNTER = "◎"
"""The sign before a number of counters."""


class Run(NamedTuple):
    text: str
    style: str = ""
    """As Textual writes one: a variable of the theme, or the colours of pixels."""


Runs = tuple[Run, ...]
PictureLine = Runs | PixelLine


def width_of(line: Iterable[Run]) -> int:
    """How many cells of the terminal the runs take."""
    return sum(cell_len(run.text) for run in line)


def centred(line: Runs, width: int, style: str, filler: str = " ") -> Runs:
    """The runs in the middle of `width` cells."""
    spare = max(0, width - width_of(line))
    return (Run(filler * (spare // 2), style), *line, Run(filler * (spare - spare // 2), style))


def split_after(length: int, lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each wrapped line in two: its part of the text's first `length` characters, and the rest."""
    for line in lines:
        yield line[:length], line[length:]
        length = max(0, length - len(line) - 1)


def segments_of(line: PixelLine, palette: str) -> list[Segment]:
    cells = groupby(zip(*line, strict=True))
    return [_segment(cell, len(list(alike)), palette) for cell, alike in cells]


def runs_of(line: PixelLine, palette: str) -> Runs:
    """For a line that has words beside its pixels."""
    return tuple(Run(text, str(style)) for text, style, _control in segments_of(line, palette))


@lru_cache(maxsize=8192)
def _segment(cell: tuple[str, str, str], count: int, palette: str) -> Segment:
    upper, lower, letter = cell
    rgb = RGB[palette]
    if letter != " " or upper == lower:
        return Segment(
            letter * count, _style(rgb[upper], rgb[lower], is_bold=letter not in QUADRANTS)
        )
    if lower == INK:  # outlines keep one ink, so the terminal is told of fewer colours
        return Segment("▄" * count, _style(rgb[lower], rgb[upper], is_bold=False))
    return Segment("▀" * count, _style(rgb[upper], rgb[lower], is_bold=False))


@lru_cache(maxsize=2048)
def _style(ink: str, ground: str, is_bold: bool) -> RichStyle:
    return RichStyle(color=ink, bgcolor=ground, bold=is_bold or None)


def badge(look: PawnLook, width: int) -> str:
    """A pawn's letters in this many cells, after its shape if there is room for that."""
    marks = pawn_picture(look.shape).glyph + look.letters
    if len(marks) > width:
        marks = look.letters[:width]
    return f"{marks:^{width}}"


def chip(look: PawnLook, width: int) -> Run:
    """A badge in its pawn's colour."""
    return Run(badge(look, width), f"$pawn-{look.shape}")


def chip_width(looks: Iterable[PawnLook]) -> int:
    """The cells in which each of these pawns shows its shape and all its letters."""
    return 1 + max(len(look.letters) for look in looks)


def strip_of(runs: Iterable[Run], base: Style, width: int) -> Strip:
    """A line of exactly `width` cells, over a widget's own style."""
    segments = [Segment(text, _rich_style(base, style)) for text, style in runs]
    return Strip(segments).adjust_cell_length(width, base.rich_style)


def _rich_style(base: Style, style: str) -> RichStyle:
    """One that spells out both its colours needs neither the widget nor the theme."""
    return RichStyle.parse(style) if " on #" in style else (base + Style.parse(style)).rich_style
