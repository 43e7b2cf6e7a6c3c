"""A game is its setup and its throws. Everything else is derived."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goose_tui.engine.contest import begin
from goose_tui.engine.resolve import throw
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import State
from goose_tui.engine.steps import Began, Step
from goose_tui.engine.variant import Dice


@dataclass(frozen=True, slots=True)
class Throw:
    """One throw of the dice and all that followed from it."""

    before: State
    dice: Dice
    steps: tuple[Step, ...]

    @property
    def seat(self) -> int:
        """Who threw."""
        return self.steps[0].seat

    @property
    def after(self) -> State:
        """The state once the turn has passed."""
        return self.steps[-1].state

    @property
    def in_race(self) -> bool:
        """False for a throw that only helped to choose who begins."""
        return self.before.contest is None


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. Build one with `Game.new` or `Game.at`."""

    rules: Rules
    beginning: Step
    """Who begins, or the call to throw for it."""
    throws: tuple[Throw, ...] = ()

    @classmethod
    def new(cls, rules: Rules, players: int, lot: int = 0) -> Game:
        """A game from the start. `lot` is the seat that begins under `first=random`."""
        return cls(rules, begin(rules, players, lot))

    @classmethod
    def at(cls, rules: Rules, squares: Sequence[int]) -> Game:
        """A race from a position, with the first seat to throw whatever `first` says."""
        return cls(rules, Began(0, State.at(rules, squares)))

    @property
    def state(self) -> State:
        """Where the game stands now."""
        return self.throws[-1].after if self.throws else self.beginning.state

    @property
    def race(self) -> tuple[Throw, ...]:
        """The throws, leaving out those for who begins."""
        return tuple(each for each in self.throws if each.in_race)

    def play(self, *throws: Sequence[int]) -> Game:
        """The game after these throws, such as `play((6, 3), (2, 4))`."""
        made, state = list(self.throws), self.state
        for dice in throws:
            made.append(Throw(state, tuple(dice), throw(self.rules, state, dice)))
            state = made[-1].after
        return replace(self, throws=tuple(made))

    def rewound(self, count: int) -> Game:
        """The game as it was after its first `count` throws."""
        return replace(self, throws=self.throws[:count])
