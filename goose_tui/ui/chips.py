"""Pawns among text."""

from collections.abc import Iterable

from goose_tui.art.library import pawn_picture
from goose_tui.table import Piece
from goose_tui.ui.runs import Run

COUNTER = "◎"
"""The sign before a number of counters."""


def badge(piece: Piece, width: int) -> str:
    """A pawn's letters in this many cells, after its shape if there is room for that."""
    marks = pawn_picture(piece.shape).glyph + piece.letters
    if len(marks) > width:
        marks = piece.letters[:width]
    return f"{marks:^{width}}"


def chip(piece: Piece, width: int) -> Run:
    """A badge in its pawn's colour."""
    return Run(badge(piece, width), f"$pawn-{piece.shape}")


def chip_width(pieces: Iterable[Piece]) -> int:
    """The cells in which each of these pawns shows its shape and all its letters."""
    return 1 + max(len(piece.letters) for piece in pieces)
