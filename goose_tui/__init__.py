"""The Game of the Goose. The names in `__all__` are the public API: see docs/api.md."""

from goose_tui.engine import Game, GooseError, Pawn, Rules, State, Throw, Variant, steps, throw
from goose_tui.storage.boards import load_variant

__all__ = [
    "Game",
    "GooseError",
    "Pawn",
    "Rules",
    "State",
    "Throw",
    "Variant",
    "load_variant",
    "steps",
    "throw",
]
__version__ = "1.0.0"
