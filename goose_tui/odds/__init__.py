"""Each player's chance, and the length of the game.

Screens ask an `OddsClient`. Code that can wait calls `goose_tui.odds.solver.odds`, which loads
NumPy. Nothing that is imported here does.
"""

from goose_tui.odds.client import Bounds, OddsClient
from goose_tui.odds.result import DEFAULT_MARGIN, Odds, Survey

__all__ = ["DEFAULT_MARGIN", "Bounds", "Odds", "OddsClient", "Survey"]
