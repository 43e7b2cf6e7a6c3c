"""A game is its setup and its events: throws, and changes at the table. The rest is derived."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goose_tui.engine import steps
from goose_tui.engine.changes import Request, change
from goose_tui.engine.resolve import throw
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import State
from goose_tui.engine.steps import Began, Step
from goose_tui.engine.turn import begin
from goose_tui.engine.variant import Dice


@dataclass(frozen=True, slots=True)
class Throw:
    """One throw of the dice and all that followed from it."""

    before: State
    dice: Dice
    steps: tuple[Step, ...]
    unattended: bool = False
    """Whether the dice threw themselves, for a person who was away or idle."""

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

    def acting_square(self, step: Step) -> int | None:
        """The square whose own effect one of these steps is, if it is any square's."""
        match step:
            case steps.Bonus() | steps.Relapsed():
                return None
            case steps.Repeated() | steps.Jumped() | steps.TurnedBack():
                return step.origin
            case steps.Waits() | steps.Held() | steps.NeedsSix():
                return step.square
            case steps.ThrowsAgain() | steps.Visited():
                has_leapt = any(isinstance(s, steps.Opened | steps.Jumped) for s in self.steps)
                return None if has_leapt else step.square
        return None


@dataclass(frozen=True, slots=True)
class Change:
    """One change at the table and all that followed from it."""

    before: State
    request: Request
    steps: tuple[Step, ...]
    earlier_throws: int
    """How many throws the game had had."""

    @property
    def seat(self) -> int:
        """Who joined, left or was altered, or else who won."""
        return self.steps[0].seat

    @property
    def after(self) -> State:
        return self.steps[-1].state


Event = Throw | Change


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable game. Build one with `Game.new` or `Game.at`."""

    rules: Rules
    beginning: Step
    """Who begins, or the call to throw for it."""
    throws: tuple[Throw, ...] = ()
    changes: tuple[Change, ...] = ()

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
        if self.changes and self.changes[-1].earlier_throws == len(self.throws):
            return self.changes[-1].after
        return self.throws[-1].after if self.throws else self.beginning.state

    @property
    def events(self) -> tuple[Event, ...]:
        """The throws and the changes, in order."""
        if not self.changes:
            return self.throws
        events: list[Event] = list(self.throws)
        for earlier_changes, each in enumerate(self.changes):
            events.insert(each.earlier_throws + earlier_changes, each)
        return tuple(events)

    @property
    def race(self) -> tuple[Throw, ...]:
        """The throws, leaving out those for who begins."""
        return tuple(each for each in self.throws if each.in_race)

    def play(self, *throws: Sequence[int]) -> Game:
        """The game after these throws, such as `play((6, 3), (2, 4))`."""
        made, state = [], self.state
        for dice in throws:
            made.append(Throw(state, tuple(dice), throw(self.rules, state, dice)))
            state = made[-1].after
        return replace(self, throws=self.throws + tuple(made))

    def play_unattended(self, dice: Dice) -> Game:
        """The game after dice have thrown themselves for a person."""
        made = Throw(self.state, dice, throw(self.rules, self.state, dice), unattended=True)
        return replace(self, throws=(*self.throws, made))

    def changed(self, request: Request) -> Game:
        """The game after a change at the table."""
        state = self.state
        made = Change(state, request, change(self.rules, state, request), len(self.throws))
        return replace(self, changes=(*self.changes, made))

    def up_to(self, last: Event | None) -> Game:
        """The game as it was just after one of its events, or with None before any."""
        events = self.events
        count = next((n for n, event in enumerate(events, 1) if event is last), 0)
        changes = sum(isinstance(event, Change) for event in events[:count])
        return replace(self, throws=self.throws[: count - changes], changes=self.changes[:changes])

    def rewound(self, count: int) -> Game:
        """The game as it was after its first `count` throws, just before the next."""
        throws = self.throws[:count]
        changes = tuple(each for each in self.changes if each.earlier_throws <= len(throws))
        return replace(self, throws=throws, changes=changes)


def shared_events(one: Sequence[Event], other: Sequence[Event]) -> int:
    """How many events two versions of a game have in common. They share those very objects."""
    count = min(len(one), len(other))
    while count and one[count - 1] is not other[count - 1]:
        count -= 1
    return count
