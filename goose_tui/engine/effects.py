"""What a special square does to a pawn that arrives on it. Each effect is a type of its own."""

from dataclasses import dataclass

from goose_tui.engine.conventions import Turns


@dataclass(frozen=True, slots=True)
class Repeat:
    """Move by the same total again."""


@dataclass(frozen=True, slots=True)
class Again:
    """Earn another throw."""


@dataclass(frozen=True, slots=True)
class Jump:
    """Go to another square, which has no effect."""

    to: int
    again: bool = False
    """Whether the jump earns another throw."""


@dataclass(frozen=True, slots=True)
class Wait:
    """Miss turns, or be held."""

    turns: Turns
    """As printed on the board. A convention may replace it: see `Rules.turns`."""


Effect = Repeat | Again | Jump | Wait
