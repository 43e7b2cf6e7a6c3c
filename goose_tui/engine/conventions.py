"""The choices that a table makes before it plays."""

from dataclasses import dataclass
from typing import Final, Literal, get_args

FREED: Final = "freed"
Turns = int | Literal["freed"]
"""How long a `wait` square keeps a pawn: 1 to 9 turns, or until another pawn arrives."""

First = Literal["random", "highest", "listed"]
OpeningRule = Literal["first-throw", "from-start", "off"]
Overshoot = Literal["bounce", "win"]
Rebound = Literal["total", "surplus", "none"]
Collision = Literal["swap", "return", "share"]
Sharing = Literal["traps", "start", "none"]
Deadlock = Literal["draw", "release"]

CHOICES: Final[dict[str, tuple[str, ...]]] = {
    "first": get_args(First),
    "opening": get_args(OpeningRule),
    "overshoot": get_args(Overshoot),
    "rebound": get_args(Rebound),
    "collision": get_args(Collision),
    "sharing": get_args(Sharing),
    "deadlock": get_args(Deadlock),
}
"""The conventions that every board has, with their values."""

WAIT_CHOICES: Final = (*"123456789", FREED)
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
