"""What a square does to a pawn. An effect is made of three parts: a move, a wait, another throw."""

from dataclasses import dataclass, replace
from typing import Final, Literal

HELD: Final = "held"
SIX: Final = "six"
Waiting = int | Literal["held", "six"]
"""A pawn's counter: the turns to miss, `"held"` until another pawn arrives, or until a `"six"`."""


@dataclass(frozen=True, slots=True)
class Repeat:
    """Move by the same total again."""


@dataclass(frozen=True, slots=True)
class Jump:
    """Go to another square, which has no effect."""

    to: int
    by: int = 0
    """The distance, if the board gives that in place of the target. It is below 0 for back."""


@dataclass(frozen=True, slots=True)
class Back:
    """Go back to where the throw began, which has no effect."""


@dataclass(frozen=True, slots=True)
class Retreat:
    """Move back by the same total."""


Move = Repeat | Jump | Back | Retreat


@dataclass(frozen=True, slots=True)
class Wait:
    """The terms of a wait. Whichever comes first ends it."""

    turns: int = 0
    until_freed: bool = False
    until_passed: bool = False
    until_six: bool = False

    @property
    def counter(self) -> Waiting:
        """The counter of a pawn that begins this wait."""
        return self.turns or (SIX if self.until_six else HELD)

    @property
    def word(self) -> str:
        return next(word for word, wait in WAITS.items() if wait == self)


@dataclass(frozen=True, slots=True)
class Effect:
    """`Effect()` does nothing: it is for a square that only has a name or a story."""

    move: Move | None = None
    wait: Wait | None = None
    again: bool = False
    """Whether it earns another throw."""

    @property
    def value(self) -> str:
        """What a convention for its kind can replace: a jump's target, or else the wait."""
        if isinstance(self.move, Jump):
            return str(self.move.to)
        return self.wait.word if self.wait else ""

    def with_value(self, value: str) -> "Effect":
        if isinstance(self.move, Jump):
            return replace(self, move=Jump(int(value)))
        return replace(self, wait=WAITS[value])


TURNS: Final = range(1, 10)
WAITS: Final = {
    **{str(turns): Wait(turns) for turns in TURNS},
    "freed": Wait(until_freed=True),
    **{f"{turns}-or-freed": Wait(turns, until_freed=True) for turns in TURNS},
    "passed": Wait(until_freed=True, until_passed=True),
    "six": Wait(until_six=True),
}
"""Each wait, by its word in a board's file and in a convention."""

EFFECTS: Final = {
    "repeat": Effect(Repeat()),
    "again": Effect(again=True),
    "jump": Effect(Jump(to=0)),
    "back": Effect(Back()),
    "retreat": Effect(Retreat()),
    "wait": Effect(wait=Wait(1)),
    "none": Effect(),
}
"""Each effect, by its word in a board's file. The file fills in a jump's and a wait's details."""
