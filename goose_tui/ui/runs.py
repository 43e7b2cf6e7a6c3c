"""A line of a picture is a few runs of text, each with a style. None is ever read as markup."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len

from goose_tui.art.canvas import PixelLine
from goose_tui.art.library import pawn_picture
from goose_tui.table import Piece


class Run(NamedTuple):
    text: str
    style: str = ""
    """As Textual writes one: a variable of the theme, or the colours of pixels."""


Runs = tuple[Run, ...]
Line = Runs | PixelLine


def width_of(line: Iterable[Run]) -> int:
    """How many cells of the terminal the runs take."""
    return sum(cell_len(run.text) for run in line)


def centred(line: Runs, width: int, style: str, filler: str = " ") -> Runs:
    """The runs in the middle of `width` cells."""
    spare = max(0, width - width_of(line))
    return (Run(filler * (spare // 2), style), *line, Run(filler * (spare - spare // 2), style))


def badge(piece: Piece, width: int) -> str:
    """A pawn's letters in this many cells, after its shape if there is room for that."""
    marks = pawn_picture(piece.shape).glyph + piece.letters
    if len(marks) > width:
        marks = piece.letters[:width]
    return f"{marks:^{width}}"


def chip(piece: Piece, width: int) -> Run:
    """A pawn among text."""
    return Run(badge(piece, width), f"$pawn-{piece.shape}")


def chip_width(pieces: Iterable[Piece]) -> int:
    """The cells in which each of these pawns shows its shape and all its letters."""
    return 1 + max(len(piece.letters) for piece in pieces)
