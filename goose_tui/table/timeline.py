"""A game's steps in one flat list, so that any of them can be reached by a number."""

from bisect import bisect_right
from typing import NamedTuple

from goose_tui.engine import Game, State, Throw, steps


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


class Timeline:
    """Follows a game at a cost that does not grow with its length."""

    def __init__(self, game: Game) -> None:
        self.beats = [Beat(game.beginning, game.beginning.state)]
        self._throws = 0
        self.follow(game)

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
        race = [beat for beat in self.beats if beat.number]
        return [beat.before for beat in race[:1]] + [b.step.state for b in race if not b.remaining]

    def follow(self, game: Game) -> None:
        """Catch up with the same game, after throws were added or taken back."""
        while self._throws > len(game.throws):
            del self.beats[-1 - self.beats[-1].position :]
            self._throws -= 1
        for throw in game.throws[self._throws :]:
            previous = self.beats[-1]
            number = previous.number + throw.in_race
            new_turn = not isinstance(previous.step, steps.ThrowsAgain)
            for position, step in enumerate(throw.steps):
                before = self.beats[-1].step.state
                opens = new_turn and position == 0
                self.beats.append(Beat(step, before, throw, number, position, opens))
        self._throws = len(game.throws)
