"""A board with its default conventions."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final

from goose_tui.engine.conventions import Conventions, key_of_kind
from goose_tui.engine.effects import Effect, Jump, Wait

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
    """A word in lower case, such as `goose` or `inn`. It may be empty."""
    name: str
    """What players read."""
    effect: Effect
    picture: str | Artwork = ""
    """The picture that the board asks for, if any: its own, or the gallery's by name."""
    fine: int = 0
    """The counters that are paid when its effect applies, at a table that plays for stakes."""
    story: str = ""

    @property
    def wait(self) -> Wait | None:
        """The terms on which it keeps a pawn. A wait after a jump is spent on another square."""
        return None if self.effect.move else self.effect.wait

    @property
    def convention(self) -> str:
        """The key of the convention that sets that wait."""
        return key_of_kind(self.kind) if self.wait else ""

    @property
    def group(self) -> str:
        """Its kind, or else its name in capitals, which no kind has."""
        return self.kind or self.name.upper()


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
    """How many its openings are written for. `Rules.dice` says how many are thrown."""
    about: str = ""
    squares: tuple[Square, ...] = ()
    """The special squares, in order along the track."""
    openings: tuple[Opening, ...] = ()
    conventions: Conventions = field(default_factory=Conventions)
    home: str = ""
    """What the finish is called, if it has a name of its own."""
    based_on: str = ""
    """The short name of a shipped board, whose translations serve for the words that it kept."""

    @cached_property
    def convention_at(self) -> dict[int, str]:
        """By square: the key of the convention that sets its wait or its target, if there is one.

        Jumps have one if all of their kind name the same target, and no square of it is a trap.
        """
        jumps = defaultdict[str, set[Jump]](set)
        squares = [each for each in self.squares if each.kind]
        for each in squares:
            if isinstance(each.effect.move, Jump):
                jumps[each.kind].add(each.effect.move)
        with_target = {kind for kind, (jump, *others) in jumps.items() if not (others or jump.by)}
        with_target -= {each.kind for each in squares if each.wait}
        return {
            each.at: key_of_kind(each.kind)
            for each in squares
            if each.wait or (each.kind in with_target and isinstance(each.effect.move, Jump))
        }

    def opening_for(self, dice: Dice) -> Opening | None:
        """The opening that these dice make, in any order."""
        return next((each for each in self.openings if sorted(each.dice) == sorted(dice)), None)
