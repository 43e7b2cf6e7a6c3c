"""A game is its setup and its events: throws, and changes at the table. The rest is derived."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from goose_tui.engine.changes import Request, change
from goose_tui.engine.resolve import dice_due, throw
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import State
from goose_tui.engine.steps import Began, Step
from goose_tui.engine.turn import begin
from goose_tui.engine.variant import Dice


@dataclass(frozen=True, slots=True)
class Event:
    """A throw or a change at the table, and all that followed from it."""

    before: State
    steps: tuple[Step, ...]
    throw_count: int
    """The throws of the game up to and including this event."""
    number: int
    """The same count, without the throws for who begins."""

    @property
    def seat(self) -> int:
        """Who threw, joined, left or was altered. For playing on or stopping, who won."""
        return self.steps[0].seat

    @property
    def after(self) -> State:
        """The state once the turn has passed."""
        return self.steps[-1].state


@dataclass(frozen=True, slots=True)
class Throw(Event):
    dice: Dice
    unattended: bool = False
    """Whether the dice threw themselves, for a person who was away or idle."""

    @property
    def in_race(self) -> bool:
        """False for a throw that only helped to choose who begins."""
        return self.before.contest is None


@dataclass(frozen=True, slots=True)
class Change(Event):
    request: Request


@dataclass(frozen=True)
class Game:
    """An immutable game. Build one with `Game.new` or `Game.at`."""

    rules: Rules
    beginning: Step
    """Who begins, or the call to throw for it."""
    events: tuple[Event, ...] = ()

    @classmethod
    def new(cls, rules: Rules, players: int, lot: int = 0) -> Game:
        """A game from the start. `lot` is the seat that begins under `first=random`."""
        return cls(rules, begin(rules, players, lot))

    @classmethod
    def at(cls, rules: Rules, squares: Sequence[int]) -> Game:
        """A race from a position, with the first seat to throw whatever `first` says."""
        return cls(rules, Began(0, State.at(rules, squares), convention="first"))

    @property
    def state(self) -> State:
        """Where the game stands now."""
        return self.events[-1].after if self.events else self.beginning.state

    @property
    def dice_due(self) -> int:
        """How many dice the next throw has."""
        return dice_due(self.rules, self.state)

    @property
    def throw_count(self) -> int:
        return self.events[-1].throw_count if self.events else 0

    @cached_property
    def throws(self) -> tuple[Throw, ...]:
        return tuple(each for each in self.events if isinstance(each, Throw))

    @property
    def race(self) -> tuple[Throw, ...]:
        """The throws, leaving out those for who begins."""
        return tuple(each for each in self.throws if each.in_race)

    def play(self, *throws: Sequence[int], unattended: bool = False) -> Game:
        """The game after these throws, such as `play((6, 3), (2, 4))`."""
        events = list(self.events)
        for dice in throws:
            events.append(self.event_after(events, tuple(dice), unattended))
        return replace(self, events=tuple(events))

    def changed(self, request: Request) -> Game:
        """The game after a change at the table."""
        return replace(self, events=(*self.events, self.event_after(self.events, request)))

    def event_after(
        self, events: Sequence[Event], move: Dice | Request, unattended: bool = False
    ) -> Event:
        """The event that some dice or a request make after these events of this game."""
        state = events[-1].after if events else self.beginning.state
        count, number = (events[-1].throw_count, events[-1].number) if events else (0, 0)
        if not isinstance(move, tuple):
            return Change(state, change(self.rules, state, move), count, number, move)
        number += state.contest is None
        return Throw(state, throw(self.rules, state, move), count + 1, number, move, unattended)

    def rewound(self, count: int) -> Game:
        """The game as it was after its first `count` throws, just before the next."""
        count = len(self.throws[:count])
        return replace(self, events=tuple(e for e in self.events if e.throw_count <= count))


def shared_events(one: Sequence[Event], other: Sequence[Event]) -> int:
    """How many events two versions of a game have in common. They share those very objects."""
    count = min(len(one), len(other))
    while count and one[count - 1] is not other[count - 1]:
        count -= 1
    return count
