"""A game in play, with its players, dice, stakes and tally, free of screens and files."""

from goose_tui.engine import Player
from goose_tui.table.count import COUNTINGS, Count, Counting, Place
from goose_tui.table.players import (
    PLAYER,
    SHAPES,
    PawnLook,
    PlayerNameError,
    bot_name,
    checked_name,
    checked_players,
    entered_name,
    free_name,
    looks_of,
    pawn_letters,
    seat_named,
    with_bots,
    with_pawns,
)
from goose_tui.table.setup import Setup
from goose_tui.table.stakes import Payment, PaymentReason, Purse
from goose_tui.table.table import Journal, Listeners, SaveError, Table
from goose_tui.table.tally import Score, Tally
from goose_tui.table.timeline import Beat, Timeline

__all__ = [
    "COUNTINGS",
    "PLAYER",
    "SHAPES",
    "Beat",
    "Count",
    "Counting",
    "Journal",
    "Listeners",
    "PawnLook",
    "Payment",
    "PaymentReason",
    "Place",
    "Player",
    "PlayerNameError",
    "Purse",
    "SaveError",
    "Score",
    "Setup",
    "Table",
    "Tally",
    "Timeline",
    "bot_name",
    "checked_name",
    "checked_players",
    "entered_name",
    "free_name",
    "looks_of",
    "pawn_letters",
    "seat_named",
    "with_bots",
    "with_pawns",
]
