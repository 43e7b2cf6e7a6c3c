"""Seats, dice and viewers around a game, with no knowledge of screens or files."""

from goose_tui.engine import Player
from goose_tui.table.players import (
    PLAYER,
    SHAPES,
    PawnLook,
    PlayerNameError,
    checked_name,
    checked_players,
    entered_name,
    free_name,
    pawn_letters,
    pawn_shapes,
    seat_named,
    with_bots,
    with_settled_pawns,
    without_needless_pawns,
)
from goose_tui.table.setup import Setup
from goose_tui.table.stakes import Payment, PaymentReason, Purse
from goose_tui.table.table import Journal, Listeners, SaveError, Table
from goose_tui.table.tally import Score, Tally
from goose_tui.table.timeline import Beat, Timeline

__all__ = [
    "PLAYER",
    "SHAPES",
    "Beat",
    "Journal",
    "Listeners",
    "PawnLook",
    "Payment",
    "PaymentReason",
    "Player",
    "PlayerNameError",
    "Purse",
    "SaveError",
    "Score",
    "Setup",
    "Table",
    "Tally",
    "Timeline",
    "checked_name",
    "checked_players",
    "entered_name",
    "free_name",
    "pawn_letters",
    "pawn_shapes",
    "seat_named",
    "with_bots",
    "with_settled_pawns",
    "without_needless_pawns",
]
