"""The choices that a table makes before it plays."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

FREED: Final = "freed"
SIX: Final = "six"
Turns = int | Literal["freed", "six"]
"""How long a `wait` square keeps a pawn: 1 to 9 turns, until another arrives, or until a six."""

First = Literal["random", "highest", "listed"]
OpeningRule = Literal["first-throw", "from-start", "off"]
Overshoot = Literal["bounce", "win", "stay"]
Bonus = Literal["none", "six", "double"]
Rebound = Literal["total", "surplus", "none"]
Collision = Literal["swap", "return", "share"]
Relapse = Literal["free", "held"]
Sharing = Literal["traps", "start", "none"]
Deadlock = Literal["draw", "release"]

CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "first": get_args(First),
    "opening": get_args(OpeningRule),
    "overshoot": get_args(Overshoot),
    "bonus": get_args(Bonus),
    "rebound": get_args(Rebound),
    "collision": get_args(Collision),
    "relapse": get_args(Relapse),
    "sharing": get_args(Sharing),
    "deadlock": get_args(Deadlock),
}
"""The conventions that every board has, with their values. The first is the default."""

OPTIONAL: Final = ("bonus", "relapse")
"""The conventions that do nothing at their defaults, and so may go unmentioned.

A kind of `wait` square may take the name of one, which then keeps its default.
"""

WAIT_CHOICES: Final = (*"123456789", FREED, SIX)
"""The values of a convention that is named after a kind of `wait` square."""


@dataclass(frozen=True, slots=True)
class Conventions:
    """One value for each convention."""

    first: First = "random"
    opening: OpeningRule = "first-throw"
    overshoot: Overshoot = "bounce"
    rebound: Rebound = "total"
    collision: Collision = "swap"
    sharing: Sharing = "traps"
    deadlock: Deadlock = "draw"
    waits: tuple[tuple[str, Turns], ...] = ()
    """Kinds of `wait` square whose length is replaced, sorted by kind."""
    bonus: Bonus = "none"
    relapse: Relapse = "free"


def turns_of(choice: str) -> Turns:
    """One of `WAIT_CHOICES` as the length of a wait."""
    if choice == FREED:
        return FREED
    return SIX if choice == SIX else int(choice)
