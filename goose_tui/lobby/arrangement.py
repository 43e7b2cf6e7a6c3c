"""What is settled in a room before a game: the rules, and who sits where."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from goose_tui.engine import Rules
from goose_tui.table import Seat, Setup

PATIENCES: Final = (15, 30, 60, 120, 300, 600)


class Owner(NamedTuple):
    """Whose a seat is. Their rejoin word or their key proves it."""

    word: str
    login: str
    """It tells apart people who share a key."""
    key: str | None = None
    """The fingerprint of their key."""


class Chair(NamedTuple):
    """A named seat and its owner. A bot has none."""

    name: str
    owner: Owner | None = None

    @property
    def seat(self) -> Seat:
        return Seat(self.name, bot=self.owner is None)


@dataclass(frozen=True)
class Arrangement:
    """The setup of a room's game, with whose the seats are and how the table is run."""

    rules: Rules
    chairs: tuple[Chair, ...] = ()
    listed: bool = False
    """Whether the lobby shows the table."""
    patience: int = 60
    """Seconds before the dice of an away or idle player throw themselves, at a shared table."""
    own_dice: bool = False
    seed: int | None = None

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @property
    def owners(self) -> list[Owner]:
        """The owner of each seat that is no bot's, in seat order."""
        return [chair.owner for chair in self.chairs if chair.owner]

    @property
    def setup(self) -> Setup:
        seats = tuple(chair.seat for chair in self.chairs)
        return Setup(self.rules, seats, self.own_dice, self.seed)
