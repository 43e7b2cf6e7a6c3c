"""What is settled in a room for its next game: the rules, and who sits where."""

from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from goose_tui.engine import Rules
from goose_tui.table import SHAPES, Player, Setup, Tally, pawn_shapes

PATIENCES: Final = (15, 30, 60, 120, 300, 600)


class Owner(NamedTuple):
    """Whose a seat is. Their rejoin word or their key proves it."""

    word: str
    login: str
    """It tells apart people who share a key."""
    key: str | None = None
    """The fingerprint of their key."""


class Chair(NamedTuple):
    """A named seat, its owner and the shape of its pawn. A bot has no owner."""

    name: str
    owner: Owner | None = None
    pawn: str = ""
    is_lent: bool = False
    """Whether a bot plays it for its owner, who can take it back."""

    @property
    def is_bot(self) -> bool:
        return self.owner is None or self.is_lent

    @property
    def seat(self) -> Player:
        return Player(self.name, self.is_bot, self.pawn)


@dataclass(frozen=True)
class Arrangement:
    """The setup of a room's next game, with whose the seats are and how the table is run.

    A game in play finds the chair of each seat by its name. A leaver has no chair, and someone
    who waits for the rematch has no seat.
    """

    rules: Rules
    chairs: tuple[Chair, ...] = ()
    listed: bool = False
    """Whether the lobby shows the table."""
    patience: int = 60
    """Seconds before the dice of an away or idle player throw themselves, at a shared table."""
    own_dice: bool = False
    seed: int | None = None
    stakes: bool = False
    tally: Tally = field(default_factory=Tally)
    """That of the games which have been put away."""

    def __post_init__(self) -> None:
        """Settle a new chair's pawn at once, so that no later change to the others can move it."""
        shapes = pawn_shapes([chair.pawn for chair in self.chairs])
        chairs = (each._replace(pawn=pawn) for each, pawn in zip(self.chairs, shapes, strict=True))
        object.__setattr__(self, "chairs", tuple(chairs))

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @property
    def owners(self) -> list[Owner]:
        """The owner of each seat that is no bot's, in seat order."""
        return [chair.owner for chair in self.chairs if chair.owner]

    @property
    def free_pawns(self) -> list[str]:
        """The shapes that nobody has."""
        return [shape for shape in SHAPES if all(chair.pawn != shape for chair in self.chairs)]

    def is_like(self, other: "Arrangement") -> bool:
        """Whether both seat the same players for the same game, whichever of the evening it is."""
        return replace(self, seed=other.seed, tally=other.tally) == other

    @property
    def setup(self) -> Setup:
        seats = tuple(chair.seat for chair in self.chairs)
        return Setup(self.rules, seats, self.own_dice, self.seed, self.stakes, self.tally)
