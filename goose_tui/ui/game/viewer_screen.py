"""The table as one viewer sees it: what a live game and a replay have in common."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from textual import on
from textual.app import ComposeResult
from textual.reactive import var
from textual.timer import Timer

from goose_tui.engine import Dice
from goose_tui.i18n.messages import Text
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import SPEEDS, Viewer
from goose_tui.rooms import Presence
from goose_tui.storage.settings import Settings
from goose_tui.table import Timeline
from goose_tui.terminal.internals import render_only_what_changes
from goose_tui.ui.board.legend import Legend, LegendForm, legends
from goose_tui.ui.board.widget import Board
from goose_tui.ui.floor_plan import Needs
from goose_tui.ui.game.captions import Banner, Note
from goose_tui.ui.game.dice import DiceTray
from goose_tui.ui.game.log import MoveLog
from goose_tui.ui.game.prompts import Prompt
from goose_tui.ui.game.result import ResultCard, result_heights
from goose_tui.ui.game.roster import Roster, column_width
from goose_tui.ui.game.tabletop import Tabletop
from goose_tui.ui.screen import TALLEST, GooseScreen
from goose_tui.ui.stage.widget import Stage, longest_caption
from goose_tui.ui.widgets.footer import footer

TUMBLES = 4
SCENE_FRAMES = 6
_LOG_FOR_STORIES = 9  # lines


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
    phase = var(Phase.RACE, bindings=True)
    finished: var[Timeline | None] = var(None)
    turning_point: var[int | None] = var(None, bindings=True)
    shows_result = var(False, init=False)
    shows_odds = var(False)
    folds_stories = var(False)
    pointed: var[int | None] = var(None)
    caption: var[tuple[Text, ...]] = var(())
    short_caption: var[Text] = var("")
    prompt = var(Prompt())
    presences: var[tuple[Presence, ...]] = var(())
    notes: var[tuple[Text, ...]] = var(())
    typed: var[Dice | None] = var(None)
    needs: var[Needs] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, viewer: Viewer) -> None:
        super().__init__()
        render_only_what_changes(self)
        self.set_reactive(ViewerScreen.viewer, viewer)
        self.set_reactive(ViewerScreen.frame, viewer.moment)
        self.set_reactive(ViewerScreen.moment, viewer.moment)
        self.set_reactive(ViewerScreen.needs, self._needs())
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        moment, state = self.moment, ViewerScreen
        yield Banner().data_bind(state.caption, state.short_caption, state.prompt)
        with Tabletop(self.needs).data_bind(state.needs):
            yield Board(moment).data_bind(state.pointed, moment=state.frame)
            yield Stage(moment).data_bind(state.typed, moment=state.frame)
            yield DiceTray(moment).data_bind(state.moment, state.typed)
            yield Roster(moment).data_bind(
                state.moment, state.presences, state.notes, state.shows_odds
            )
            yield MoveLog(moment).data_bind(state.moment, state.folds_stories)
            yield ResultCard().data_bind(state.finished)
            yield Note(moment).data_bind(state.moment, state.pointed, state.shows_result)
            yield Legend(moment.setup.rules)
        yield from footer()

    def on_mount(self) -> None:
        self.mutate_reactive(ViewerScreen.moment)  # its watcher has not seen the first one
        self.screen_layout_refresh_signal.subscribe(self, lambda _screen: self.place_stories())

    def settings_changed(self, settings: Settings) -> None:
        self.shows_odds = settings.odds
        self.needs = self._needs()
        frames = SCENE_FRAMES if self.app.palette else 0
        self.viewer = replace(self.viewer, speed=settings.speed, frames=frames)

    def language_changed(self) -> None:
        super().language_changed()
        self.mutate_reactive(ViewerScreen.needs)  # the legend and the stories have other lengths

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        self.frame = viewer.moment
        self.moment = viewer.moment.still
        if viewer.has_moved(old) or self._timer is None:
            self._timer = self.call_after(viewer.delay, self.tick, instead_of=self._timer)

    def watch_moment(self, moment: Moment) -> None:
        self.pointed = None
        self.needs = self._needs()
        self.finished = moment.timeline if moment.ended else None
        if not moment.ended:
            self.phase = Phase.RACE
        else:
            self.phase = Phase.FINISH if moment.at_rest else Phase.REVIEW

    def watch_finished(self) -> None:
        self.turning_point = None

    def watch_phase(self, phase: Phase) -> None:
        self.shows_result = phase is Phase.FINISH

    def watch_shows_result(self) -> None:
        self.needs = self._needs()

    def place_stories(self) -> None:
        """A short log leaves the stories to the stage, if that has room for them."""
        is_short = self.query_one(MoveLog).size.height < _LOG_FOR_STORIES
        self.folds_stories = is_short and self.query_one(Stage).tells_stories_whole

    def call_after(
        self, seconds: float | None, callback: Callable[[], None], instead_of: Timer | None
    ) -> Timer | None:
        """A timer of the app's, which never skips. With no `seconds` there is none."""
        if instead_of:
            instead_of.stop()
        if seconds is None:
            return None
        return self.app.set_timer(seconds, lambda: callback() if self.is_open else None)

    def tick(self) -> None:
        self._timer = None
        self.viewer = replace(self.viewer.tick(), stride=self.app.stride)

    @on(Board.Fitted)
    def choose_animations(self, event: Board.Fitted) -> None:
        """Spend no time on motion that this window cannot show."""
        is_painted = self.app.palette is not None
        tumbles = TUMBLES if is_painted or self.size.height >= TALLEST else 0
        hops = is_painted and event.spiral.tile_height > 1
        self.viewer = replace(self.viewer, tumbles=tumbles, hops=hops)

    @on(Board.Pointed)
    def point_at_square(self, event: Board.Pointed) -> None:
        self.pointed = event.square

    @on(MoveLog.Chosen)
    def look_at_step(self, event: MoveLog.Chosen) -> None:
        self.action_look_at(event.index)

    @on(ResultCard.Charted)
    def offer_turning_point(self, event: ResultCard.Charted) -> None:
        self.turning_point = event.turning_point if self.finished else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "turning_point":
            return self.turning_point is not None
        if action == "toggle_result":
            return self.phase is Phase.FINISH
        return True

    def action_step(self, way: int) -> None:
        self.viewer = self.viewer.step(way)

    def action_step_turn(self, way: int) -> None:
        self.viewer = self.viewer.step_turn(way)

    def action_look_at(self, index: int) -> None:
        self.viewer = self.viewer.look_at(index)

    def action_to_present(self) -> None:
        self.viewer = self.viewer.to_present()

    def action_turning_point(self) -> None:
        if self.finished and self.turning_point:
            before_the_end = self.finished.last - 1
            self.action_look_at(min(self.finished.end_of(self.turning_point), before_the_end))

    def action_faster(self, by: int) -> None:
        index = SPEEDS.index(self.app.settings.speed) + by
        self.app.change_settings(speed=SPEEDS[max(0, min(index, len(SPEEDS) - 1))])

    def action_toggle_odds(self) -> None:
        self.app.change_settings(odds=not self.shows_odds)

    def action_toggle_result(self) -> None:
        self.shows_result = not self.shows_result

    def action_scroll_board(self, lines: int) -> None:
        self.query_one(Board).top += lines

    def action_rules(self) -> None:
        from goose_tui.ui.dialogs.rule_sheet import RuleSheet  # noqa: PLC0415 (for a quick start)

        self.app.push_screen(RuleSheet(self.moment.setup.rules, self.moment.setup.stakes))

    def action_tally(self) -> None:
        from goose_tui.ui.dialogs.tally import TallyDialog  # noqa: PLC0415 (for a quick start)

        self.app.push_screen(TallyDialog(self.moment.tally, self.moment.setup))

    def _needs(self) -> Needs:
        setup, tally_height, result_height = self.moment.setup, 0, 0
        if self.shows_result:
            scores = len(self.moment.tally.scores)
            draws_podium = bool(self.moment.state.places) and not self.app.palette
            tally_height, result_height = result_heights(len(setup.players), scores, draws_podium)
        return Needs(
            finish=setup.rules.variant.finish,
            players=len(setup.players),
            legend_heights=self._legend_heights,
            is_painted=self.app.palette is not None,
            types_dice=setup.own_dice,
            explains=self.moment.looking_back or self.moment.beat.is_grand_ride,
            roster_width=column_width(self.app.settings.odds, setup.stakes),
            result_height=result_height,
            tally_height=tally_height,
            story_height=self._story_height,
        )

    def _story_height(self, width: int) -> int:
        return longest_caption(self.moment.setup.rules.variant, width, self.app.translate)

    def _legend_heights(self, width: int) -> dict[LegendForm, int]:
        forms = legends(self.moment.setup.rules, width, self.app.palette, self.app.translate)
        return {form: len(lines) for form, lines in forms.items()}
