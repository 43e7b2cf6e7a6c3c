"""A game's steps in one flat sequence, so that any of them can be reached by a number."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from goose_tui.engine import START, Game, State, Throw, steps


class Beat(NamedTuple):
    """A step in its place in the game."""

    step: steps.Step
    before: State
    throw: Throw | None = None
    """None for the game's first step, which no throw caused."""
    number: int = 0
    """The throw's number in the race, from 1. Throws for who begins have 0."""
    position: int = 0
    """The step's place within its throw, from 0."""
    opens_turn: bool = True

    @property
    def remaining(self) -> int:
        """How many steps of the same throw come after this one."""
        return len(self.throw.steps) - 1 - self.position if self.throw else 0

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
    beats: tuple[Beat, ...]

    @classmethod
    def of(cls, game: Game) -> Timeline:
        return cls(game.rewound(0), (Beat(game.beginning, game.beginning.state),)).following(game)

    def following(self, game: Game) -> Timeline:
        """The timeline of the same game, after throws were added or taken back."""
        taken_back = self.game.throws[len(game.throws) :]
        beats = list(self.beats[: len(self.beats) - sum(len(each.steps) for each in taken_back)])
        for throw in game.throws[len(self.game.throws) :]:
            number = beats[-1].number + 1 if throw.in_race else 0
            new_turn = not isinstance(beats[-1].step, steps.ThrowsAgain)
            for position, step in enumerate(throw.steps):
                opens = new_turn and position == 0
                beats.append(Beat(step, beats[-1].step.state, throw, number, position, opens))
        return Timeline(game, tuple(beats))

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
        return bisect_right(self.beats, number, key=lambda beat: beat.number) - 1

    def positions(self) -> list[State]:
        """The state before the race, and after each of its throws."""
        race = self.game.race
        return [race[0].before, *(throw.after for throw in race)] if race else []
