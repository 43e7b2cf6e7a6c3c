"""The rules of the game, with no knowledge of screens, files, clocks or randomness."""

from goose_tui.engine import steps
from goose_tui.engine.changes import Alter, Join, Leave, PlayOn, Request, Stop, change, may_play_on
from goose_tui.engine.conventions import (
    CHOICES,
    FREED,
    OPTIONAL,
    SIX,
    WAIT_CHOICES,
    Conventions,
    Turns,
    turns_of,
)
from goose_tui.engine.effects import Again, Back, Effect, Jump, Nothing, Repeat, Wait
from goose_tui.engine.errors import GooseError, RuleError
from goose_tui.engine.game import Change, Event, Game, Throw, shared_events
from goose_tui.engine.meeting import holds_again, may_share, meeting
from goose_tui.engine.reach import (
    check_finishable,
    dead_ends,
    is_steered,
    leads_back_to_start,
    why_stuck,
)
from goose_tui.engine.resolve import checked_dice, example_throw, throw
from goose_tui.engine.route import earns_bonus, lacks_six, may_open, route
from goose_tui.engine.rules import Rules
from goose_tui.engine.seat import Seat
from goose_tui.engine.state import HELD, PLAYERS, Contest, Pawn, State, Waiting, check_players
from goose_tui.engine.variant import (
    EXAMPLE_DICE,
    FACES,
    GOOSE,
    START,
    Artwork,
    Dice,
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
    "OPTIONAL",
    "PLAYERS",
    "SIX",
    "START",
    "WAIT_CHOICES",
    "Again",
    "Alter",
    "Artwork",
    "Back",
    "Change",
    "Contest",
    "Conventions",
    "Dice",
    "Effect",
    "Event",
    "Game",
    "GooseError",
    "Join",
    "Jump",
    "Leave",
    "Nothing",
    "Opening",
    "Pawn",
    "PlayOn",
    "Repeat",
    "Request",
    "RuleError",
    "Rules",
    "Seat",
    "Square",
    "State",
    "Stop",
    "Throw",
    "Turns",
    "Variant",
    "Wait",
    "Waiting",
    "change",
    "check_finishable",
    "check_players",
    "checked_dice",
    "dead_ends",
    "earns_bonus",
    "example_throw",
    "holds_again",
    "is_steered",
    "lacks_six",
    "leads_back_to_start",
    "may_open",
    "may_play_on",
    "may_share",
    "meeting",
    "route",
    "shared_events",
    "steps",
    "throw",
    "turns_of",
    "why_stuck",
]
