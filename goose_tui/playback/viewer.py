"""A viewer owns only its cursor into the steps. Nothing here changes a game."""

from dataclasses import dataclass, replace
from math import inf
from typing import Final, Literal, NamedTuple, Self, get_args

from goose_tui.engine import steps
from goose_tui.playback.moment import Moment
from goose_tui.table.count import Count
from goose_tui.table.table import Table

Speed = Literal["manual", "slow", "normal", "fast", "instant"]
SPEEDS: Final[tuple[Speed, ...]] = get_args(Speed)


class Pace(NamedTuple):
    """Seconds for each part of a move."""

    square: float
    """One square of a walk."""
    effect: float
    """The pause before each effect."""
    turn: float
    """The pause before a bot throws, or a replay goes on."""


PACES: Final[dict[Speed, Pace]] = {
    "manual": Pace(0, 0, 0),
    "slow": Pace(0.4, 1.1, 1.5),
    "normal": Pace(0.17, 0.55, 0.9),
    "fast": Pace(0.06, 0.2, 0.35),
    "instant": Pace(0, 0, 0.05),
}
TUMBLE_SECONDS: Final = 0.07
_SCENE_LENGTHS: Final[dict[type[steps.Step], int]] = {
    steps.Won: 6,
    steps.Placed: 4,
    steps.Overshot: 4,
    steps.NoSix: 3,
    steps.ThrewSix: 4,
    steps.Visited: 1,
    steps.Altered: 1,
    steps.PlayedOn: 1,
    steps.Stopped: 1,
    steps.Missed: 1,
    steps.PassedOver: 1,
    steps.Ignored: 1,
    steps.Shared: 1,
    steps.Began: 1,
    steps.Contested: 0,
    steps.Scored: 0,
}
"""The length of a step's scene, in units of `Pace.effect`. The default is 2."""
_LETTERS_READ = 10  # of a story, in each `Pace.effect`
_PIP_SECONDS = 0.6  # for each pip that lights up after a wrong total
_LANDING_SECONDS = 0.8  # to read the number at the end of a walk that was hopped, at any speed
STILL_STRIDE: Final = 5
"""From this stride on, the dice do not tumble, and a scene is only its last frame."""
ROUNDS_BEHIND: Final = 2
"""How far a shared table may run ahead of a slow viewer before the viewer skips ahead."""


@dataclass(frozen=True)
class Viewer:
    """Plays a table's steps in order, and looks back over them. Each move gives a new viewer.

    It keeps no clock. Its owner shows `moment`, waits for `delay` seconds, and takes `tick()`.
    """

    moment: Moment
    speed: Speed
    tumbles: int = 0
    """How many random faces the dice show before they settle."""
    stride: int = 1
    """Only every so many frames is shown. A walk takes as long either way."""
    frames: int = 0
    """How many frames a scene has for each `Pace.effect`. With 0 there are no scenes."""
    hops: bool = False
    """Whether a walking pawn is shown in the air between two squares."""

    @classmethod
    def of(cls, table: Table, speed: Speed) -> Self:
        """A viewer who has seen all of the game so far."""
        timeline = table.whole_timeline
        return cls(Moment(timeline, 0, 0, count=table.last_count), speed)._at(timeline.last)

    @property
    def rest(self) -> float:
        """Seconds from the end of a move to the next."""
        return PACES[self.speed].turn + self._reading_seconds

    @property
    def delay(self) -> float | None:
        """Seconds until the next `tick`, or None if nothing moves without a key."""
        now, progress = self.moment, self.moment.progress
        if (now.index, progress) == now.stop:
            return _PIP_SECONDS if now.is_asking and now.lit is not None else None
        if now.shows_count and progress == self._squares:
            return _LANDING_SECONDS
        if not now.playing or self.speed == "manual":
            return None
        if progress is None:
            return self.rest
        if progress < 0:
            return TUMBLE_SECONDS * min(self.stride, -progress)
        return self._frame_seconds + (self._reading_seconds if self._ends_story else 0)

    def has_moved(self, old: "Viewer") -> bool:
        """Whether the timer must restart. A new throw that is not shown yet does not count."""
        now, then = self.moment, old.moment
        is_same = (now.index, now.progress, now.part) == (then.index, then.progress, then.part)
        return not is_same or now.lit != then.lit or self.delay != old.delay

    def tick(self) -> Self:
        """Move on by one frame."""
        now = self.moment
        if now.is_asking and now.lit is not None and now.count:
            lit = now.lit + 1 if now.lit + 1 < sum(now.count.throw.dice) else None
            return replace(self, moment=replace(now, lit=lit))
        if self.speed in ("instant", "manual"):
            return self.skip()
        if now.progress is not None and now.progress < 0:
            return self._at(now.index, min(0, now.progress + self.stride))
        if self._frame < self._scene_frames:
            return self._at(now.index, 0, self._next_frame / self._scene_frames)
        if self._will_hop:
            return self._at(now.index, now.progress, 0.5)
        if now.progress is not None and now.progress + self._skipped_squares < self._squares:
            return self._at(now.index, now.progress + self._skipped_squares + 1)
        if now.progress is not None and not now.beat.remaining:
            return self._at(now.index)
        if now.playing:
            return self._beginning_next_step()
        return self

    def following(self, table: Table) -> Self:
        """Take note of the table as it is now. A new throw begins to play at once."""
        now, timeline = self.moment, table.whole_timeline
        if not timeline.continues(now.timeline):
            return replace(self, moment=self.of(table, self.speed).moment)
        count = table.last_count or (None if now.stop else now.count)
        viewer = replace(self, moment=replace(now, timeline=timeline, count=count))
        if now.looking_back:
            return viewer._with_full_log()
        if count and now.count and now.is_counted and timeline is now.timeline:
            return viewer._following_count(now.count, count)
        return viewer._keeping_up() if now.index < timeline.last else viewer

    def skip(self) -> Self:
        """Go to the end of the move that is playing; at `manual` speed, to its next effect."""
        now = self.moment
        index = now.index + 1 if now.playing and now.progress is None else now.index
        if self.speed != "manual":
            index += now.timeline.beats[index].remaining
        return self._at(index)

    def step(self, way: int) -> Self:
        """Go one effect back (-1) or forward (1). Forward first finishes an effect in play."""
        if way > 0 and self.moment.progress is not None:
            return self.look_at(self.moment.index)
        return self.look_at(self._cursor + way)

    def step_turn(self, way: int) -> Self:
        """Go to the first effect of the turn before (-1) or after (1)."""
        return self.look_at(self.moment.timeline.turn_from(self._cursor, way))

    def look_at(self, index: int) -> Self:
        """Put the cursor on a step. The latest step shown is the present."""
        count = self.moment.count
        if count and count.stop and index >= count.first:
            return self._at(count.after.last)._looking_back(False)
        viewer = self._at(index)
        if viewer.moment.index < viewer.moment.reached:
            return viewer._with_full_log()._looking_back(True)
        return viewer._looking_back(False)

    def to_present(self) -> Self:
        """Go to the latest step. At `manual` speed, first only back to the latest one seen."""
        now = self.moment
        paused = now.looking_back and self.speed == "manual"
        return self.look_at(now.reached if paused else now.timeline.last)

    @property
    def _cursor(self) -> int:
        """To whoever steps back, a throw is one step until its count is finished."""
        now = self.moment
        return min(now.index, now.count.first) if now.count and now.stop else now.index

    def _following_count(self, old: Count, count: Count) -> Self:
        """A hop or a wrong total is shown at once."""
        if count.hops > old.hops:
            index, progress = count.landings[count.hops - 1]
            if self.hops and self.stride == 1 and PACES[self.speed].square:
                return self._at(index, progress - 1, 0.5)
            return self._at(index, progress)
        if count.wrong_totals > old.wrong_totals:
            return replace(self, moment=replace(self._at(count.first, 0).moment, lit=0))
        return self

    def _beginning_next_step(self) -> Self:
        now = self.moment
        if not self._shows_stills:
            is_new_throw = not now.beat.remaining and now.timeline.beats[now.index + 1].throw
            return self._at(now.index + 1, -self.tumbles if is_new_throw else 0)
        viewer = self._at(now.index + 1, 0)
        return viewer._at(now.index + 1, 0, part=1) if viewer._scene_frames else viewer

    @property
    def _frame_seconds(self) -> float:
        pace = PACES[self.speed]
        if self._scene_frames and self._shows_stills:
            return pace.effect / self.frames * self._scene_frames
        if self._scene_frames:
            return pace.effect / self.frames * max(1, self._next_frame - self._frame)
        if self.moment.part:
            return pace.square / 2
        rest = pace.square if self.moment.progress else pace.effect
        return (
            rest - pace.square / 2 if self._will_hop else rest + pace.square * self._skipped_squares
        )

    @property
    def _reading_seconds(self) -> float:
        """Seconds to read the story shown, if it is new."""
        story = self.moment.story
        letters = len(story.square.story) if story and story.is_new else 0
        return PACES[self.speed].effect * letters / _LETTERS_READ

    @property
    def _ends_story(self) -> bool:
        """Whether the next frame puts another story, or the end, in place of the one shown."""
        now = self.moment
        return bool(now.story and now.beat.remaining) and self.tick().moment.story != now.story

    @property
    def _shows_stills(self) -> bool:
        return self.stride >= STILL_STRIDE

    @property
    def _squares(self) -> int:
        step = self.moment.beat.step
        return len(step.path) if isinstance(step, steps.Walk) else 0

    @property
    def _skipped_squares(self) -> int:
        """How many squares are passed between this frame and the next."""
        progress = self.moment.progress
        return 0 if progress is None else min(self.stride - 1, self._squares - progress)

    @property
    def _will_hop(self) -> bool:
        now = self.moment
        is_walking = now.progress is not None and now.progress < self._squares
        return is_walking and self.hops and self.stride == 1 and not now.part

    @property
    def _scene_frames(self) -> int:
        """How many frames follow the first in the scene that is playing. A walk has no scene."""
        step = self.moment.beat.step
        if self.moment.progress != 0 or isinstance(step, steps.Walk):
            return 0
        return self.frames * _SCENE_LENGTHS.get(type(step), 2)

    @property
    def _frame(self) -> int:
        return round(self.moment.part * self._scene_frames)

    @property
    def _next_frame(self) -> int:
        return min(self._frame + self.stride, self._scene_frames)

    def _at(self, index: int, progress: int | None = None, part: float = 0) -> Self:
        now = self.moment
        index = max(0, min(index, now.timeline.last))
        if now.stop and (index, inf if progress is None else progress) >= now.stop:
            (index, progress), part = now.stop, 0
        reached = max(now.reached, index)
        moment = replace(now, index=index, reached=reached, progress=progress, part=part, lit=None)
        return replace(self, moment=moment)

    def _looking_back(self, looking_back: bool) -> Self:
        return replace(self, moment=replace(self.moment, looking_back=looking_back))

    def _with_full_log(self) -> Self:
        """With every step in the log, unless each one waits for a key."""
        if self.speed == "manual":
            return self
        now = self.moment
        return replace(self, moment=replace(now, reached=self._at(now.timeline.last).moment.index))

    def _keeping_up(self) -> Self:
        viewer, timeline = self, self.moment.timeline
        before_latest = timeline.last - timeline.beats[-1].position - 1
        behind = timeline.beats[-1].number - self.moment.beat.number
        too_far = behind > ROUNDS_BEHIND * len(self.moment.setup.players)
        if self.speed == "instant" or (too_far and self.speed != "manual"):
            viewer = self._at(before_latest)
        if viewer.moment.progress is None and viewer.moment.index == before_latest:
            return viewer.skip() if self.speed == "manual" else viewer.tick()
        return viewer


class ReplayViewer(Viewer):
    """Watches a recorded game from its start. Looking back is its pause."""

    @classmethod
    def of(cls, table: Table, speed: Speed) -> Self:
        return cls(Moment(table.timeline, 0, 0), speed)

    def look_at(self, index: int) -> Self:
        viewer = self._at(index)
        return viewer._looking_back(viewer.moment.index < viewer.moment.timeline.last)

    def to_present(self) -> Self:
        return self.look_at(self.moment.timeline.last)

    def play_or_pause(self) -> Self:
        """Pause, or play on from the cursor. At the end, begin again."""
        now = self.moment
        if self.speed == "manual":
            return self.step(1)
        if now.playing:
            return self.look_at(now.index)
        return (self if now.looking_back else self._at(0))._looking_back(False).tick()
