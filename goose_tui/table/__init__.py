"""Seats, dice and viewers around a game, with no knowledge of screens or files."""

from goose_tui.table.seats import (
    Seat,
    SeatError,
    checked_name,
    checked_seats,
    free_name,
    pawn_letters,
    with_bots,
)
from goose_tui.table.setup import Setup
from goose_tui.table.speed import PACES, SPEEDS, Speed
from goose_tui.table.table import Journal, Listeners, SaveError, Table

__all__ = [
    "PACES",
    "SPEEDS",
    "Journal",
    "Listeners",
    "SaveError",
    "Seat",
    "SeatError",
    "Setup",
    "Speed",
    "Table",
    "checked_name",
    "checked_seats",
    "free_name",
    "pawn_letters",
    "with_bots",
]
