"""The table as one viewer sees it: what a live game and a replay have in common."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.reactive import var
from textual.widgets import Static

from goose_tui.engine import Dice
from goose_tui.narration.chances import turning_point
from goose_tui.table import SPEEDS, Moment, Place, Viewer
from goose_tui.ui.alarm import Alarm
from goose_tui.ui.odds_feed import RaceOdds
from goose_tui.ui.scene import Prompt, Scene
from goose_tui.ui.screens.base import GooseScreen
from goose_tui.ui.stride import PROCESS_STRIDE
from goose_tui.ui.widgets.board import Board
from goose_tui.ui.widgets.captions import Banner, Legend, Note
from goose_tui.ui.widgets.dice import PIPS_HEIGHT, DiceTray
from goose_tui.ui.widgets.key_bar import KeyBar
from goose_tui.ui.widgets.log import MoveLog
from goose_tui.ui.widgets.result import ResultCard
from goose_tui.ui.widgets.roster import Roster
from goose_tui.ui.widgets.scene_panel import ScenePanel
from goose_tui.ui.widgets.steady import Steady

TUMBLES = 4


class WatchScreen(GooseScreen[None], Steady):
    """Holds the scene being shown. Every action moves the viewer and then calls `show`."""

    class Answered(Message, bubble=False):
        """The advisor has better odds."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]
    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    """Runs ahead of the scene while a pawn walks, which concerns the board alone."""

    def __init__(self, place: Place, viewer: Viewer) -> None:
        super().__init__()
        self.place = place
        self.viewer = viewer
        self._clock = Alarm(self, self.tick)
        self._pointed: int | None = None
        self._result_hidden = False
        self._odds = RaceOdds(self.app.advisor, lambda: self.post_message(self.Answered()))
        self.set_reactive(WatchScreen.scene, self._scene())
        self.set_reactive(WatchScreen.moment, self.scene.moment)

    def compose(self) -> ComposeResult:
        def bound(panel: type[ScenePanel]) -> ScenePanel:
            return panel(self.scene).data_bind(WatchScreen.scene)

        yield bound(Banner)
        with Horizontal(id="table"):
            with Vertical(id="track"):
                yield bound(Board).data_bind(WatchScreen.moment)
                yield from map(bound, (Note, ResultCard))
            with Vertical(id="side"):
                yield from map(bound, (Roster, DiceTray, MoveLog))
        yield bound(Legend)
        yield KeyBar()
        yield Static("More room, please", id="cramped")

    def on_mount(self) -> None:
        self.watch(self.app, "settings", self._take_settings, init=False)

    def on_unmount(self) -> None:
        self._clock.set(None)
        self._odds.drop()

    def on_resize(self) -> None:
        self.call_after_refresh(self._fit_tumbles)

    def on_screen_resume(self) -> None:
        self.show()

    @on(Answered)
    @on(GooseScreen.Painted)
    def show_odds(self) -> None:
        self.show(rewind_clock=False)

    def on_board_pointed(self, event: Board.Pointed) -> None:
        self._pointed = event.square
        self.show(rewind_clock=False)

    def show(self, rewind_clock: bool = True) -> None:
        """Publish what the viewer sees now, and wait for whatever comes next."""
        before, self.scene = self.scene, self._scene()
        self.moment = self.scene.moment
        if _keys_depend_on(before) != _keys_depend_on(self.scene):
            self.refresh_bindings()
        if rewind_clock or not self._clock.is_set:
            self._clock.set(self.delay())

    def delay(self) -> float | None:
        """Seconds until the next `tick`, or None to wait for a key."""
        return self.viewer.delay

    def tick(self) -> None:
        self.viewer.tick()
        if not self.viewer.walking:
            self.show()
            return
        squares = 1 + self.viewer.hurry(PROCESS_STRIDE.squares() - 1 if self.place.shared else 0)
        self.moment = self.viewer.moment
        self._clock.set(squares * (self.delay() or 0))

    def prompt(self, moment: Moment) -> Prompt:
        """What the banner asks or tells."""
        raise NotImplementedError

    def typed(self, moment: Moment) -> Dice | None:
        """The dice typed so far, while real ones are awaited."""
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "go_to_turning_point":
            return bool(self.scene.chart)
        if action == "toggle_result":
            return self.scene.moment.ended and self.scene.moment.at_rest
        return True

    def action_step(self, way: int) -> None:
        self.viewer.step(way)
        self.moved_cursor()

    def action_step_turn(self, way: int) -> None:
        self.viewer.step_turn(way)
        self.moved_cursor()

    def action_look_at(self, index: int) -> None:
        self.viewer.look_at(index)
        self.moved_cursor()

    def action_to_present(self) -> None:
        self.viewer.to_present()
        self.moved_cursor()

    def action_go_to_turning_point(self) -> None:
        number = turning_point(self.scene.game, self.scene.chart).number
        timeline = self.viewer.table.timeline
        self.action_look_at(min(timeline.end_of(number), timeline.last - 1))  # never the present

    def action_faster(self, by: int) -> None:
        index = SPEEDS.index(self.app.settings.speed) + by
        self.app.change(speed=SPEEDS[max(0, min(index, len(SPEEDS) - 1))])

    def action_toggle_odds(self) -> None:
        self.app.change(odds=not self.app.settings.odds)

    def action_toggle_result(self) -> None:
        self._result_hidden = not self._result_hidden
        self.show()

    def action_roll(self, lines: int) -> None:
        self.query_one(Board).roll(lines)

    def action_rules(self) -> None:
        from goose_tui.ui.screens.sheet import SheetScreen

        self.app.push_screen(SheetScreen(self.viewer.table.setup.rules))

    def moved_cursor(self) -> None:
        """Show the result of a key, which takes the note back from the mouse."""
        self._pointed = None
        self._result_hidden = False
        self.show()

    def _scene(self) -> Scene:
        moment, game, place = self.viewer.moment, self.viewer.table.game, self.place
        parts = (place.caption, moment.setup.rules.variant.name, self.viewer.speed)
        return Scene(
            moment=moment,
            game=game,
            caption=" · ".join(filter(None, parts)),
            prompt=self.prompt(moment),
            remarks=tuple(map(place.remark, range(len(moment.setup.seats)))),
            typed=self.typed(moment),
            pointed=self._pointed,
            shows_odds=self.app.settings.odds,
            odds=self._odds.at(moment, wanted=self.painted and self.app.settings.odds),
            shows_result=moment.ended and moment.at_rest and not self._result_hidden,
            chart=self._odds.chart(moment) if self.painted else (),
        )

    def _take_settings(self) -> None:
        self.viewer.speed = self.app.settings.speed
        self.show()

    def _fit_tumbles(self) -> None:
        self.viewer.tumbles = TUMBLES * (self.query_one(DiceTray).size.height >= PIPS_HEIGHT)


def _keys_depend_on(scene: Scene) -> object:
    """A value that changes whenever `check_action` may answer differently."""
    moment = scene.moment
    return moment.ended, moment.ended and moment.at_rest, bool(scene.chart), moment.setup.own_dice
