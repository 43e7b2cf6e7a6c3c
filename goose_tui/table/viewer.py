"""A viewer owns only its cursor into the steps. Nothing here changes a game."""

from goose_tui.engine import steps
from goose_tui.table.moment import Moment
from goose_tui.table.speed import PACES, Speed
from goose_tui.table.table import Table

TUMBLE_SECONDS = 0.07
ROUNDS_BEHIND = 2
"""How far a shared table may run ahead of a slow viewer before the viewer leaps to keep up."""


class Viewer:
    """Plays a table's steps in order, and looks back over them.

    It keeps no clock. Its owner waits for `delay` seconds, calls `tick`, and shows `moment`.
    """

    def __init__(self, table: Table, speed: Speed) -> None:
        self.table = table
        self.speed = speed
        self.tumbles = 0
        """How many false faces the dice show before they settle."""
        self._timeline = table.timeline
        self._index = self._reached = self._timeline.last
        self._progress: int | None = None
        self.looking_back = False

    @property
    def moment(self) -> Moment:
        """The picture to show now."""
        return Moment(
            self.table.setup,
            self._timeline,
            self._timeline.beats[self._index],
            self._index,
            self._reached,
            self._progress,
            self.looking_back,
        )

    @property
    def playing(self) -> bool:
        """Whether part of a move has yet to be shown."""
        unseen = self._index < self._timeline.last or self._progress is not None
        return unseen and not self.looking_back

    @property
    def walking(self) -> bool:
        """Whether a pawn has counted part of its way."""
        return self._progress is not None and self._progress > 0

    @property
    def delay(self) -> float | None:
        """Seconds until the next `tick`, or None if nothing moves without a key."""
        if not self.playing or self.speed == "manual":
            return None
        pace = PACES[self.speed]
        if self._progress is None:
            return pace.turn
        if self._progress < 0:
            return TUMBLE_SECONDS
        return pace.square if self._progress else pace.effect

    def tick(self) -> None:
        """Move on by one picture."""
        beat = self._timeline.beats[self._index]
        if self.speed == "instant":
            self.skip()
        elif self._progress is not None and self._progress < self._squares:
            self._progress += 1
        elif self._progress is not None and not beat.remaining:
            self._progress = None
        elif self.playing:
            self._show(self._index + 1)
            self._progress = 0 if beat.remaining else -self.tumbles

    def hurry(self, most: int) -> int:
        """Count up to this many more squares of a walk at once, and say how many."""
        counted = min(most, self._squares - (self._progress or 0)) if self.walking else 0
        for _ in range(counted):
            self.tick()
        return counted

    def sync(self) -> None:
        """Take note that the table has changed: a new throw begins to play at once."""
        last = self._timeline.last
        if self._reached > last:
            self._reached = last
            self.to_present()
        elif self.looking_back:
            self._reveal()
        elif self._index < last:
            self._keep_up()

    def skip(self) -> None:
        """Go to the end of the move that is playing; at `manual` speed, to its next effect."""
        index = self._index + (self._progress is None and self.playing)
        if self.speed != "manual":
            index += self._timeline.beats[index].remaining
        self._show(index)

    def step(self, way: int) -> None:
        """Go one effect back (-1) or forward (1)."""
        self.look_at(self._index + way - (way > 0 and self._progress is not None))

    def step_turn(self, way: int) -> None:
        """Go to the first effect of the turn before (-1) or after (1)."""
        self.look_at(self._timeline.turn_from(self._index, way))

    def look_at(self, index: int) -> None:
        """Put the cursor on a step. The latest step shown is the present."""
        self._show(max(0, min(index, self._timeline.last)))
        if self._index < self._reached:
            self._reveal()
        self.looking_back = self._index < self._reached

    def to_present(self) -> None:
        """Go to the latest step. At `manual` speed, first only back to the latest one seen."""
        paused = self.looking_back and self.speed == "manual"
        self.look_at(self._reached if paused else self._timeline.last)

    @property
    def _squares(self) -> int:
        step = self._timeline.beats[self._index].step
        return len(step.path) if isinstance(step, steps.Walk) else 0

    def _show(self, index: int) -> None:
        self._index, self._progress = index, None
        self._reached = max(self._reached, index)

    def _reveal(self) -> None:
        if self.speed != "manual":
            self._reached = self._timeline.last

    def _keep_up(self) -> None:
        beats = self._timeline.beats
        latest = self._timeline.last - beats[-1].position
        behind = beats[-1].number - beats[self._index].number
        too_far = behind > ROUNDS_BEHIND * len(self.table.setup.seats)
        if self.speed == "instant" or (too_far and self.speed != "manual"):
            self._show(latest - 1)
        if self._progress is None and self._index == latest - 1:
            if self.speed == "manual":
                self.skip()
            else:
                self.tick()


class ReplayViewer(Viewer):
    """Watches a recorded game from its start. Looking back is its pause."""

    def __init__(self, table: Table, speed: Speed) -> None:
        super().__init__(table, speed)
        self._index = self._reached = 0

    def look_at(self, index: int) -> None:
        self._show(max(0, min(index, self._timeline.last)))
        self.looking_back = self._index < self._timeline.last

    def to_present(self) -> None:
        self.look_at(self._timeline.last)

    def play_or_pause(self) -> None:
        """Pause, or play on from the cursor. At the end, begin again."""
        if self.speed == "manual":
            self.step(1)
        elif self.playing:
            self.step(self._progress is not None)
        else:
            if not self.looking_back:
                self._show(0)
            self.looking_back = False
            self.tick()
