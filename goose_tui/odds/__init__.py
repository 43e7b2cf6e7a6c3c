"""Each player's chance, and the length of the game.

Screens ask an `Advisor`. Code that can wait calls `goose_tui.odds.solver.odds`, which loads
NumPy. Nothing that is imported here does.
"""

from goose_tui.odds.result import DEFAULT_MARGIN, Odds
from goose_tui.odds.service.advisor import Advisor
from goose_tui.odds.service.limits import Limits
from goose_tui.odds.service.request import Request

__all__ = ["DEFAULT_MARGIN", "Advisor", "Limits", "Odds", "Request"]
