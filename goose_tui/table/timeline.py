"""A game's steps in one flat sequence, so that any of them can be reached by a number."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, TypeVar, overload

from goose_tui.engine import (
    START,
    Change,
    Event,
    Game,
    Player,
    Square,
    State,
    Throw,
    shared_events,
    steps,
)
from goose_tui.table.setup import Setup
from goose_tui.table.stakes import Payment, Purse, entry, payment_for
from goose_tui.table.tally import Tally

Item = TypeVar("Item")

NOT_OUTCOMES = (steps.Missed, steps.PassedOver, steps.Ignored, steps.Began, steps.Contested)
"""Steps that are not the outcome of the throw that they follow."""


class History(Sequence[Item]):
    """An immutable view of the beginning of a list, which longer histories share.

    A tuple would be copied for each throw, which doubles the time of a game of 10,000 throws.
    """

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._length = len(items)

    def continued(self, kept: int, added: Sequence[Item]) -> History[Item]:
        """The first `kept` items, and then these. Only a history that branches off is copied."""
        items = self._items if kept == len(self._items) else self._items[:kept]
        items += added
        return History(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        at = range(self._length)[index]
        return self._items[at] if isinstance(at, int) else [self._items[n] for n in at]


class Story(NamedTuple):
    """A square's story, as a throw comes to it."""

    square: Square
    position: int
    """The place within the throw of the step that tells it."""
    is_new: bool
    """Whether this game has not had it before."""


class Beat(NamedTuple):
    """A step in its place in the game."""

    step: steps.Step
    before: State
    setup: Setup
    """The setup, with the players as they are after this step."""
    setup_before: Setup
    event: Event | None = None
    """None for the game's first step, which no event caused."""
    position: int = 0
    """The step's place within its event, from 0."""
    opens_turn: bool = True
    payment: Payment | None = None
    purse: Purse | None = None
    """The counters after this step, at a table that plays for stakes."""
    story: Story | None = None
    """The latest story that this step's throw has come to."""
    heard: frozenset[str] = frozenset()
    """The stories of the game so far."""

    @property
    def number(self) -> int:
        """The number of the race's latest throw, from 1. Throws for who begins have 0."""
        return self.event.number if self.event else 0

    @property
    def throw(self) -> Throw | None:
        return self.event if isinstance(self.event, Throw) else None

    @property
    def story_text(self) -> str:
        """The story that is told at this step, if one is."""
        return (
            self.story.square.story if self.story and self.story.position == self.position else ""
        )

    @property
    def remaining(self) -> int:
        """How many steps of the same event come after this one."""
        return len(self.event.steps) - 1 - self.position if self.event else 0

    @property
    def ends_game(self) -> bool:
        return self.step.state.over and not self.before.over

    @property
    def tally(self) -> Tally:
        """The evening up to this step."""
        return self.setup.tally.including(self.setup.players, self.step.state, self.purse)

    @property
    def is_grand_ride(self) -> bool:
        """Whether `repeat` squares carry this step's throw from the start to the finish."""
        match self.throw.steps if self.throw else ():
            case (steps.Moved(origin=origin), *_, steps.Repeated(), steps.Won()):
                return origin == START
        return False


@dataclass(frozen=True, eq=False, repr=False)
class Timeline:
    """A game and its beats. Build one with `Timeline.of`."""

    game: Game
    beats: History[Beat]

    @classmethod
    def of(cls, setup: Setup, game: Game) -> Timeline:
        """`setup` is the one that the game began with."""
        first = History([_first_beat(setup, game.beginning)])
        return cls(replace(game, events=()), first).following(game)

    def following(self, game: Game) -> Timeline:
        """The timeline of the same game, after events were added or taken back."""
        kept = shared_events(self.game.events, game.events)
        count = self.beats_before(kept)
        added: list[Beat] = []
        for event in game.events[kept:]:
            added += _beats_of(event, added[-1] if added else self.beats[count - 1])
        return Timeline(game, self.beats.continued(count, added))

    def altered_players(self) -> list[tuple[Player, Player]]:
        """Each change to a seat's player: who they were, and who they became."""
        beats = (beat for beat in self.beats if isinstance(beat.step, steps.Altered))
        return [(b.setup_before.players[b.step.seat], b.setup.players[b.step.seat]) for b in beats]

    def beats_before(self, event: int) -> int:
        """How many beats come before the event with this index."""
        return len(self.beats) - sum(len(each.steps) for each in self.game.events[event:])

    def continues(self, earlier: Timeline) -> bool:
        """Whether this has all the beats of an earlier one: not after an undo or a rematch."""
        return self.last >= earlier.last and self.beats[earlier.last] is earlier.beats[-1]

    @property
    def last(self) -> int:
        """The index of the latest step."""
        return len(self.beats) - 1

    def turn_from(self, index: int, way: int) -> int:
        """The first step of the turn before (-1) or after (1) an index, or else past the end."""
        index += way
        while 0 < index <= self.last and not self.beats[index].opens_turn:
            index += way
        return max(index, 0)

    def end_of(self, number: int) -> int:
        """The index of the last step of a throw of the race."""
        return self.last_thrown(bisect_right(self.beats, number, key=lambda beat: beat.number) - 1)

    def last_thrown(self, index: int) -> int:
        """The latest step up to an index that is no part of a change at the table."""
        while isinstance(self.beats[index].event, Change):
            index -= 1
        return index

    def outcome_at(self, index: int) -> int:
        """The last step up to this one that tells how its own event turned out."""
        beats = self.beats
        while beats[index].position and isinstance(beats[index].step, NOT_OUTCOMES):
            index -= 1
        return index

    def race_for_the_win(self) -> list[Event]:
        """The events after it was settled who begins, and until the game was won or drawn."""
        events = self.game.events
        return [each for each in events if not (each.before.contest or each.before.is_decided)]

    def positions(self) -> list[State]:
        """The state before the race for the win, and after each of its events."""
        race = self.race_for_the_win()
        return [race[0].before, *(event.after for event in race)] if race else []


def _first_beat(setup: Setup, step: steps.Step) -> Beat:
    beat = Beat(step, step.state, setup, setup)
    if not setup.stakes:
        return beat
    counters = tuple(_counters_before(setup, seat) for seat in range(len(setup.players)))
    payment = entry(range(len(counters)))
    return beat._replace(
        payment=payment, purse=Purse(counters, setup.tally.pot or 0).after(payment)
    )


def _counters_before(setup: Setup, seat: int) -> int:
    """The counters that a player had before this game."""
    return setup.tally.score_of(setup.players[seat]).counters


def _beats_of(event: Event, last: Beat) -> Iterator[Beat]:
    setup, purse, heard = last.setup, last.purse, last.heard
    story: Story | None = None
    if isinstance(event, Change):
        setup, opens_turn = setup.after(event.request), True
    else:
        opens_turn = not isinstance(last.step, steps.ThrowsAgain)
    for position, step in enumerate(event.steps):
        if purse and isinstance(step, steps.Joined):
            purse = purse.with_newcomer(_counters_before(setup, step.seat))
        if purse and isinstance(step, steps.Altered):  # a corrected name may be an earlier player's
            more = _counters_before(setup, step.seat) - _counters_before(last.setup, step.seat)
            purse = purse.with_more(step.seat, more)
        payment = payment_for(step, purse.pot) if purse else None
        if purse and payment:
            purse = purse.after(payment)
        square = step.story_square
        if square and square.story not in ("", story and story.square.story):  # once in a ride
            story = Story(square, position, square.story not in heard)
            heard = heard | {square.story} if story.is_new else heard
        place = position, opens_turn and position == 0
        last = Beat(
            step, last.step.state, setup, last.setup, event, *place, payment, purse, story, heard
        )
        yield last
