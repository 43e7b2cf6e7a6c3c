"""Seats, dice and viewers around a game, with no knowledge of screens or files."""

from goose_tui.table.moment import Moment
from goose_tui.table.pawns import SHAPES, Piece, pawn_letters, pawn_shapes, without_needless_pawns
from goose_tui.table.seats import (
    Seat,
    SeatError,
    checked_name,
    checked_seats,
    entered_name,
    free_name,
    with_bots,
)
from goose_tui.table.setup import Setup
from goose_tui.table.table import Journal, Listeners, SaveError, Table
from goose_tui.table.timeline import Beat, Timeline
from goose_tui.table.viewer import PACES, SPEEDS, ReplayViewer, Speed, Viewer

__all__ = [
    "PACES",
    "SHAPES",
    "SPEEDS",
    "Beat",
    "Journal",
    "Listeners",
    "Moment",
    "Piece",
    "ReplayViewer",
    "SaveError",
    "Seat",
    "SeatError",
    "Setup",
    "Speed",
    "Table",
    "Timeline",
    "Viewer",
    "checked_name",
    "checked_seats",
    "entered_name",
    "free_name",
    "pawn_letters",
    "pawn_shapes",
    "with_bots",
    "without_needless_pawns",
]
