"""One frame of a game: a step, or a point on the way through it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from goose_tui.engine import Game, State, Throw, steps
from goose_tui.table.count import Count, Place
from goose_tui.table.setup import Setup
from goose_tui.table.stakes import Purse
from goose_tui.table.tally import Tally
from goose_tui.table.timeline import Beat, Story, Timeline


@dataclass(frozen=True)
class Moment:
    """What one viewer is looking at."""

    timeline: Timeline
    index: int
    """The step shown, by its place in the timeline."""
    reached: int
    """The latest step that this viewer has been shown."""
    progress: int | None = None
    """Squares counted so far while the step is playing; below 0 while the dice tumble."""
    looking_back: bool = False
    part: float = 0
    """How much has played of the next hop of a walk, or of any other step's scene: 0 to 1."""
    count: Count | None = None
    """The latest count by hand. The timeline has its throw, even while it is unfinished."""
    lit: int | None = None
    """How many pips have lit up again, after a wrong total."""

    @property
    def game(self) -> Game:
        """The whole game so far, which may be ahead of this frame."""
        return self.timeline.game

    @property
    def beat(self) -> Beat:
        return self.timeline.beats[self.index]

    @property
    def setup(self) -> Setup:
        """The setup, with the players as they are in this frame."""
        return self.beat.setup

    @property
    def story(self) -> Story | None:
        """The story on show. The end of the game needs the whole stage, and so does a count."""
        is_counting = self.shows_count and self.progress is not None
        return None if self.beat.step.state.over or is_counting else self.beat.story

    @property
    def stop(self) -> Place | None:
        """Where an unfinished count waits. No viewer goes beyond it."""
        return self.count.stop if self.count else None

    @property
    def is_counted(self) -> bool:
        """Whether the step shown is part of a throw that is counted by hand, or was."""
        return self.count is not None and self.beat.event is self.count.throw

    @property
    def is_secret(self) -> bool:
        """Whether the throw shown is still being counted, so that its total and end are hidden."""
        return self.is_counted and self.stop is not None

    @property
    def is_asking(self) -> bool:
        """Whether the dice shown wait for their total."""
        is_at_stop = (self.index, self.progress) == self.stop
        return is_at_stop and self.count is not None and self.count.wants_total

    @property
    def shows_count(self) -> bool:
        """A goose or a bounce has its own scene until its first hop."""
        step = self.beat.step
        has_begun = self.progress != 0 or isinstance(step, steps.Moved)
        is_hopping = self.is_counted and isinstance(step, steps.Walk) and has_begun
        return self.is_asking or (is_hopping and not self.tumbling)

    @property
    def pips(self) -> int:
        """How many pips are lit in a count: one for each hop that is left."""
        step, throw = self.beat.step, self.beat.throw
        if isinstance(step, steps.Walk) and not self.is_asking:
            return step.by - len(self.trail[1:])
        return sum(throw.dice) if throw and self.lit is None else self.lit or 0

    @property
    def still(self) -> Moment:
        """This moment without its motion: the same all through a tumble, and all through a walk.

        It knows nothing of a throw whose count is unfinished.
        """
        if self.count and self.stop:
            last = self.count.before.last
            moment = Moment(self.count.before, min(self.index, last), min(self.reached, last))
            progress = self.progress if self.index <= last else None
            return replace(moment, progress=progress, looking_back=self.looking_back).still
        if self.progress is None:
            return self
        return replace(self, progress=-1 if self.tumbling else 0, part=0)

    @property
    def playing(self) -> bool:
        """Whether part of a move has yet to be shown."""
        return not (self.at_rest or self.looking_back)

    @property
    def tumbling(self) -> bool:
        """Whether the dice have yet to come to rest."""
        return self.progress is not None and self.progress < 0

    @property
    def played(self) -> float:
        """How much of the step's scene has played: all of it, unless it is playing now."""
        return 1 if self.progress is None else self.part

    @property
    def at_rest(self) -> bool:
        """Whether this is the present, with nothing left to play."""
        return self.index == self.timeline.last and self.progress is None and not self.looking_back

    @property
    def told(self) -> Moment:
        """The moment that the screen tells of: at rest the last throw's outcome, else this one."""
        return replace(self, index=self.timeline.outcome_at(self.index)) if self.at_rest else self

    @cached_property
    def trail(self) -> tuple[int, ...]:
        """The squares that this step has touched so far, its origin first."""
        step = self.beat.step
        if not isinstance(step, steps.Travel) or self.tumbling or self.is_asking:
            return ()
        if isinstance(step, steps.Swapped):
            return (step.origin, step.state.pawns[step.others[0]].square)
        return (step.origin, *step.path[: self.progress])

    @property
    def settled(self) -> State:
        """The state after the last step that has finished playing."""
        return self._settled_beat.step.state

    @property
    def purse(self) -> Purse | None:
        """The counters in that state, at a table that plays for stakes."""
        return self._settled_beat.purse

    @property
    def tally(self) -> Tally:
        """The evening as far as this viewer has been shown it."""
        is_latest = self.index == self.reached
        return (self._settled_beat if is_latest else self.timeline.beats[self.reached]).tally

    @property
    def _settled_beat(self) -> Beat:
        """A change at the table shows as soon as its scene begins."""
        beat = self.beat
        has_settled = self.progress is None or isinstance(beat.step, steps.Changed)
        return beat if has_settled else self.timeline.beats[max(0, self.index - 1)]

    @property
    def last_throw(self) -> Throw | None:
        """The throw shown, or the one before the change shown."""
        return self.timeline.beats[self.timeline.last_thrown(self.index)].throw

    @cached_property
    def state(self) -> State:
        """The pawns as they stand in this frame, which may be in mid-walk."""
        step, before = self.beat.step, self.settled
        if self.progress is None or self.progress <= 0:
            return before
        return before.with_pawn(step.seat, replace(before.pawns[step.seat], square=self.trail[-1]))

    @property
    def missed(self) -> list[int]:
        """A seat for each turn that this event has been seen to make someone miss."""
        beat = self.beat
        seen = beat.position + 1 if self.progress is None else beat.position
        shown = beat.event.steps[:seen] if beat.event else ()
        return [step.seat for step in shown if isinstance(step, steps.Missed)]

    @property
    def position(self) -> State:
        """The latest state between throws that this frame gives away."""
        beat = self.beat
        unfinished = beat.remaining or self.progress is not None
        if beat.throw and unfinished:
            return beat.throw.before
        return beat.event.after if beat.event else beat.step.state

    @property
    def ended(self) -> bool:
        """Whether the game is over, and this viewer has been shown that."""
        seen = self.reached == self.timeline.last and self.progress is None
        return seen and self.game.state.over

    @property
    def actor(self) -> int | None:
        """Whose turn it is in this frame."""
        step, throw = self.beat.step, self.beat.throw
        if self.at_rest:
            return step.state.turn
        if throw is None or isinstance(step, steps.Missed | steps.PassedOver | steps.Began):
            return step.seat
        return throw.seat
