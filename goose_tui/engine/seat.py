"""Who plays a pawn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Seat:
    """A player. A game's record has them, but they make no difference to the race."""

    name: str
    bot: bool = False
    """A bot throws by itself."""
    pawn: str = ""
    """The shape of their pawn, if one was chosen."""
