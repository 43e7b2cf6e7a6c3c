"""Seats, dice and viewers around a game, with no knowledge of screens or files."""

from goose_tui.engine import Seat
from goose_tui.table.moment import Moment
from goose_tui.table.pawns import (
    SHAPES,
    Piece,
    pawn_letters,
    pawn_shapes,
    with_settled_pawns,
    without_needless_pawns,
)
from goose_tui.table.seats import (
    PLAYER,
    SeatError,
    checked_name,
    checked_seats,
    entered_name,
    free_name,
    seat_named,
    with_bots,
)
from goose_tui.table.setup import Setup
from goose_tui.table.stakes import Due, Payment, Purse
from goose_tui.table.table import Journal, Listeners, SaveError, Table
from goose_tui.table.tally import Score, Tally
from goose_tui.table.timeline import Beat, Timeline
from goose_tui.table.viewer import PACES, SPEEDS, ReplayViewer, Speed, Viewer

__all__ = [
    "PACES",
    "PLAYER",
    "SHAPES",
    "SPEEDS",
    "Beat",
    "Due",
    "Journal",
    "Listeners",
    "Moment",
    "Payment",
    "Piece",
    "Purse",
    "ReplayViewer",
    "SaveError",
    "Score",
    "Seat",
    "SeatError",
    "Setup",
    "Speed",
    "Table",
    "Tally",
    "Timeline",
    "Viewer",
    "checked_name",
    "checked_seats",
    "entered_name",
    "free_name",
    "pawn_letters",
    "pawn_shapes",
    "seat_named",
    "with_bots",
    "with_settled_pawns",
    "without_needless_pawns",
]
