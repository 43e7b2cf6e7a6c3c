"""A board with its default conventions."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Final

from goose_tui.engine.conventions import Conventions, key_of_kind
from goose_tui.engine.effects import Effect

START: Final = 0
GOOSE: Final = "goose"
FACES: Final = range(1, 7)
EXAMPLE_DICE: Final = (6, 3, 1)

Dice = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Artwork:
    """A picture that a board draws itself."""

    name: str
    ground: str
    sizes: tuple[str, ...]
    """Grids of letters, with a line for each row."""


@dataclass(frozen=True, slots=True)
class Square:
    """A square that does something to a pawn that arrives on it, or has something to tell."""

    at: int
    kind: str
    """A word in lower case, such as `goose` or `inn`."""
    name: str
    """What players read."""
    effect: Effect
    picture: str | Artwork = ""
    """The picture that the board asks for, if any: its own, or the gallery's by name."""
    fine: int = 0
    """The counters that are paid when its effect applies, at a table that plays for stakes."""
    story: str = ""

    @property
    def convention(self) -> str:
        """The key of the convention that sets its wait, if it has a wait."""
        return key_of_kind(self.kind) if self.effect.wait else ""


@dataclass(frozen=True, slots=True)
class Opening:
    """A throw that carries a pawn straight from the start to a square."""

    dice: Dice
    to: int


@dataclass(frozen=True)
class Variant:
    """A board with its default conventions. `load_variant` reads one from a file and checks it."""

    key: str
    """The short name: the stem of its file."""
    name: str
    finish: int
    dice: int
    about: str = ""
    squares: tuple[Square, ...] = ()
    """The special squares, in order along the track."""
    openings: tuple[Opening, ...] = ()
    conventions: Conventions = field(default_factory=Conventions)
    home: str = ""
    """What the finish is called, if it has a name of its own."""

    @cached_property
    def throws(self) -> tuple[Dice, ...]:
        """Every throw of the dice, in one order each."""
        return tuple(combinations_with_replacement(FACES, self.dice))

    def opening_for(self, dice: Dice) -> Opening | None:
        """The opening that these dice make, in any order."""
        return next((each for each in self.openings if sorted(each.dice) == sorted(dice)), None)
