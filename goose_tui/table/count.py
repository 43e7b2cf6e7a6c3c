"""A throw that its player counts out by hand."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final, Literal, NamedTuple, get_args

from goose_tui.engine import Throw, steps
from goose_tui.table.timeline import Timeline

Counting = Literal["auto", "hop", "add"]
COUNTINGS: Final[tuple[Counting, ...]] = get_args(Counting)


class Place(NamedTuple):
    """A point within a throw: a step's index in the timeline, and the squares counted in it."""

    beat: int
    progress: int


@dataclass(frozen=True)
class Count:
    """How far the player has got. The move itself was settled by the dice."""

    before: Timeline
    after: Timeline
    wants_total: bool
    hops: int = 0
    wrong_totals: int = 0
    has_total: bool = False
    """Whether the right total has been given."""
    is_cut_short: bool = False

    @property
    def throw(self) -> Throw:
        throw = self.after.beats[-1].throw
        assert throw
        return throw

    @property
    def first(self) -> int:
        """The index of the throw's first step."""
        return self.before.last + 1

    @cached_property
    def landings(self) -> tuple[Place, ...]:
        """Where each hop of the move ends."""
        return tuple(
            Place(index, progress + 1)
            for index, step in enumerate(self.throw.steps, self.first)
            if isinstance(step, steps.Walk)
            for progress in range(len(step.path))
        )

    @property
    def squares(self) -> list[int]:
        """The squares that have been hopped onto."""
        walks = (step for step in self.throw.steps if isinstance(step, steps.Walk))
        return [square for walk in walks for square in walk.path][: self.hops]

    @cached_property
    def stop(self) -> Place | None:
        """Where the move waits for its player, or None once it is finished."""
        if self.is_cut_short:
            return None
        if self.wants_total:
            return Place(self.first, 0)
        waiting = self.landings[self.hops :]
        return Place(waiting[0].beat, waiting[0].progress - 1) if waiting else None
