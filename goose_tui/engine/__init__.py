"""The rules of the game, with no knowledge of screens, files, clocks or randomness."""

from goose_tui.engine import steps
from goose_tui.engine.conventions import CHOICES, FREED, WAIT_CHOICES, Conventions, Turns
from goose_tui.engine.errors import GooseError, RuleError
from goose_tui.engine.game import Game, Throw
from goose_tui.engine.meeting import may_share, meeting
from goose_tui.engine.reach import check_finishable, dead_ends
from goose_tui.engine.resolve import checked_dice, throw
from goose_tui.engine.route import may_open, route
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import HELD, PLAYERS, Contest, Pawn, State, Wait, check_players
from goose_tui.engine.variant import (
    EXAMPLE_DICE,
    FACES,
    GOOSE,
    START,
    Dice,
    Effect,
    Opening,
    Square,
    Variant,
)

__all__ = [
    "CHOICES",
    "EXAMPLE_DICE",
    "FACES",
    "FREED",
    "GOOSE",
    "HELD",
    "PLAYERS",
    "START",
    "WAIT_CHOICES",
    "Contest",
    "Conventions",
    "Dice",
    "Effect",
    "Game",
    "GooseError",
    "Opening",
    "Pawn",
    "RuleError",
    "Rules",
    "Square",
    "State",
    "Throw",
    "Turns",
    "Variant",
    "Wait",
    "check_finishable",
    "check_players",
    "checked_dice",
    "dead_ends",
    "may_open",
    "may_share",
    "meeting",
    "route",
    "steps",
    "throw",
]
