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
    by: int = 0
    """The distance, if the board gives that in place of the target. It is below 0 for back."""


@dataclass(frozen=True, slots=True)
class Back:
    """Go back to where the throw began, which has no effect."""


@dataclass(frozen=True, slots=True)
class Wait:
    """Miss turns, be held, or stay until a six."""

    turns: Turns
    """As printed on the board. A convention may replace it: see `Rules.turns`."""


@dataclass(frozen=True, slots=True)
class Nothing:
    """Stay put. The square only has a name or a story."""


Effect = Repeat | Again | Jump | Back | Wait | Nothing
