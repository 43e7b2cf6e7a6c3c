"""The table as one viewer sees it: what a live game and a replay have in common."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from textual import events, on, work
from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.reactive import var

from goose_tui.engine import Dice
from goose_tui.i18n.messages import Text, sentences
from goose_tui.narration.chances import turning_point
from goose_tui.narration.squares import about_square, who_is_on
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import SPEEDS, Viewer
from goose_tui.rooms import Presence
from goose_tui.sound.cues import sound_between
from goose_tui.storage.settings import Settings
from goose_tui.table import Beat
from goose_tui.terminal.internals import render_only_what_changes
from goose_tui.ui.board.widget import Board
from goose_tui.ui.game.captions import Banner, Note
from goose_tui.ui.game.dice import DiceTray
from goose_tui.ui.game.log import MoveLog
from goose_tui.ui.game.prompts import Prompt
from goose_tui.ui.game.result import ResultCard
from goose_tui.ui.game.roster import Roster
from goose_tui.ui.screen import GooseScreen
from goose_tui.ui.stage.widget import Stage
from goose_tui.ui.widgets.footer import footer

TUMBLES = 4
SCENE_FRAMES = 6
_LOG_FOR_STORIES = 9  # lines


def layout_classes(window: Size) -> dict[str, bool]:
    """Which of the three layouts in `game.tcss` a window gets."""
    width, height = window
    upright = width < 60 or width < height * 2.3
    wide = not upright and (width >= 96 or height >= 27)
    return {"-upright-table": upright, "-compact-table": not (upright or wide), "-wide-table": wide}


class Phase(Enum):
    """How far the viewer has got, which decides what keys there are."""

    RACE = auto()
    FINISH = auto()
    """The game is over, and its last step is shown."""
    REVIEW = auto()
    """The game is over, and the viewer is looking back."""


class ViewerScreen(GooseScreen[None]):
    """An action only assigns a new `viewer`. All else follows from that, down to the widgets."""

    viewer: var[Viewer] = var(None, init=False, always_update=True)  # type: ignore[arg-type]

    frame: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    """Every frame of a move, for the board and the stage."""
    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    """The same without motion, for the other widgets."""
    dice_moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    """For the dice: `frame` in a throw that is counted by hand, and else `moment`."""
    phase = var(Phase.RACE, bindings=True)
    result: var[Beat | None] = var(None)
    shows_odds = var(False)
    folds_stories = var(False)
    pointed: var[int | None] = var(None)
    about: var[Text] = var("")
    caption: var[tuple[Text, ...]] = var(())
    short_caption: var[Text] = var("")
    prompt = var(Prompt())
    presences: var[tuple[Presence, ...]] = var(())
    notes: var[tuple[Text, ...]] = var(())
    typed: var[Dice | None] = var(None)
    calls = var(False)

    @property
    def shows_result(self) -> bool:
        return self.phase is Phase.FINISH

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        render_only_what_changes(self)
        self.set_reactive(ViewerScreen.viewer, viewer)
        self.set_reactive(ViewerScreen.frame, viewer.moment)
        self.set_reactive(ViewerScreen.dice_moment, viewer.moment)
        self.set_reactive(ViewerScreen.moment, viewer.moment.still)
        self.update_classes(layout_classes(self.app.size), update=False)
        self.set_class(self.app.palette is None, "-drawn", update=False)
        self._timer: TimerHandle | None = None

    def compose(self) -> ComposeResult:
        moment, state = self.moment, ViewerScreen
        yield Banner().data_bind(state.caption, state.short_caption, state.prompt)
        with Container(id="table"):
            yield Board(self.frame).data_bind(state.pointed, moment=state.frame)
            with Container(id="side"):
                with Container(id="glance"):
                    yield Stage(self.frame).data_bind(state.typed, state.calls, moment=state.frame)
                    yield Roster(moment).data_bind(
                        state.moment, state.presences, state.notes, state.shows_odds
                    )
                yield DiceTray(moment).data_bind(state.typed, moment=state.dice_moment)
                yield from self.compose_inputs()
                yield ResultCard().data_bind(state.result)
                yield MoveLog(moment).data_bind(state.moment, state.folds_stories)
                yield Note().data_bind(words=state.about)
        yield from footer()

    def compose_inputs(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        self.mutate_reactive(ViewerScreen.moment)  # its watcher has not seen the first one
        self.screen_layout_refresh_signal.subscribe(self, lambda _screen: self.place_stories())

    def settings_changed(self, settings: Settings) -> None:
        self.shows_odds = settings.odds
        self.set_class(self.app.palette is None, "-drawn")
        frames = SCENE_FRAMES if self.app.palette else 0
        self.viewer = replace(self.viewer, speed=settings.speed, frames=frames)

    def on_resize(self, event: events.Resize) -> None:
        self.update_classes(layout_classes(event.size))

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        self.frame = viewer.moment
        self.moment = viewer.moment.still
        self.dice_moment = self.frame if self.frame.is_counted else self.moment
        if self.app.settings.sound and (sound := sound_between(old, viewer)) and self.is_current:
            self.app.play_sound(sound)
        if viewer.has_moved(old) or self._timer is None:
            self._timer = self.call_after(viewer.delay, self.tick, instead_of=self._timer)

    def watch_moment(self, moment: Moment) -> None:
        self.pointed = None
        if not moment.ended:
            self.phase = Phase.RACE
        else:
            self.phase = Phase.FINISH if moment.at_rest else Phase.REVIEW
        self.result = moment.beat if self.shows_result else None
        self.update_classes(
            {
                "-finished": self.shows_result,
                "-tallied": self.shows_result and moment.tally.games > 1,
                "-looking-back": moment.looking_back,
                "-own-dice": moment.setup.own_dice,
            }
        )

    def watch_pointed(self, at: int | None) -> None:
        if at is None:
            self.about = ""
        else:
            setup, state = self.moment.setup, self.moment.state
            does = about_square(setup.rules, at, setup.stakes)
            self.about = sentences(does, who_is_on(at, setup.names, state))

    def place_stories(self) -> None:
        """A short log leaves the stories to the stage, if that has room for them."""
        is_short = self.query_one(MoveLog).size.height < _LOG_FOR_STORIES
        self.folds_stories = is_short and self.query_one(Stage).tells_stories_whole

    def call_after(
        self, seconds: float | None, callback: Callable[[], None], instead_of: TimerHandle | None
    ) -> TimerHandle | None:
        """With no `seconds` there is no call. Textual's timer would cost a task for each frame."""
        if instead_of:
            instead_of.cancel()
        if seconds is None:
            return None
        return get_running_loop().call_later(seconds, self.call_next, callback)

    def tick(self) -> None:
        self._timer = self.call_after(None, self.tick, instead_of=self._timer)
        if self.is_open:
            self.viewer = replace(self.viewer.tick(), stride=self.app.stride)

    @on(Board.Fitted)
    def choose_animations(self, event: Board.Fitted) -> None:
        """Spend no time on motion that this window cannot show."""
        is_painted = self.app.palette is not None
        tumbles = TUMBLES if is_painted or self.has_class("-wide-table") else 0
        hops = is_painted and event.spiral.tile_height > 2
        self.viewer = replace(self.viewer, tumbles=tumbles, hops=hops)

    @on(Board.Pointed)
    def point_at_square(self, event: Board.Pointed) -> None:
        self.pointed = event.square

    @on(MoveLog.Chosen)
    def look_at_step(self, event: MoveLog.Chosen) -> None:
        self.action_look_at(event.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("turning_point", "chart") or self.phase is not Phase.RACE

    def action_step(self, way: int) -> None:
        self.viewer = self.viewer.step(way)

    def action_step_turn(self, way: int) -> None:
        self.viewer = self.viewer.step_turn(way)

    def action_look_at(self, index: int) -> None:
        self.viewer = self.viewer.look_at(index)

    def action_to_present(self) -> None:
        self.viewer = self.viewer.to_present()

    def action_turning_point(self) -> None:
        self.look_at_turning_point()

    @work(exclusive=True)
    async def look_at_turning_point(self) -> None:
        from goose_tui.ui.game.chart import race_odds  # noqa: PLC0415 (for a quick start)

        race = self.moment.timeline
        if (odds := await race_odds(self.app.odds, race)) and race is self.moment.timeline:
            end = race.end_of(turning_point(race, odds).number)
            self.action_look_at(race.outcome_at(min(end, race.last - 1)))

    def action_faster(self, by: int) -> None:
        index = SPEEDS.index(self.app.settings.speed) + by
        self.app.change_settings(speed=SPEEDS[max(0, min(index, len(SPEEDS) - 1))])

    def action_toggle_odds(self) -> None:
        self.app.change_settings(odds=not self.shows_odds)

    def action_chart(self) -> None:
        from goose_tui.ui.game.chart import ChartDialog  # noqa: PLC0415 (for a quick start)

        self.app.push_screen(ChartDialog(self.moment.timeline, self.look_at_turning_point))

    def action_scroll_board(self, lines: int) -> None:
        self.query_one(Board).top += lines

    def action_rules(self) -> None:
        from goose_tui.ui.dialogs.rule_sheet import RuleSheet  # noqa: PLC0415 (for a quick start)

        self.app.push_screen(RuleSheet(self.moment.setup.rules, self.moment.setup.stakes))

    def action_tally(self) -> None:
        from goose_tui.ui.dialogs.tally import TallyDialog  # noqa: PLC0415 (for a quick start)

        self.app.push_screen(TallyDialog(self.moment.tally, self.moment.setup))
