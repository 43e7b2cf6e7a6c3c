"""A game in play."""

from time import monotonic

from textual.message import Message

from goose_tui.engine import FACES, Dice
from goose_tui.narration.summary import verdict
from goose_tui.table import PACES, Moment, Place, Viewer
from goose_tui.ui.app import GooseApp
from goose_tui.ui.keys import STEPPING_KEYS, key
from goose_tui.ui.scene import Prompt
from goose_tui.ui.screens.watch import WatchScreen

BOT_THROWS_AT_ONCE = 100
KEY_REPEAT = 0.3
"""Over a link, presses pile up and arrive together. Those this soon after a throw make no other."""


class GameScreen(WatchScreen):
    """Adds throwing: by a key, by typing real dice, and by bots once the viewer is ready."""

    INTRODUCTION = (
        "Press space to throw, and watch. The first pawn home wins. Step back with the arrow keys "
        "to see which rule did what: looking back never changes the game."
    )
    BINDINGS = [
        key("space,enter", "throw", "Throw, or skip to the end of a move", "Throw"),
        *(key(str(face), f"type_die({face})", "Type a die, or click its number") for face in FACES),
        key("backspace", "take_back_die", "Take back a die"),
        key("u", "undo", "Take back the last throw", "Undo"),
        key("n", "rematch", "Play again with the same players and rules", "Rematch"),
        *STEPPING_KEYS,
        key("s", "app.settings", "Settings", "Settings"),
        key("n", "new_game", "New game", "New"),
    ]

    class TableChanged(Message, bubble=False):
        """Something happened at the table, perhaps in another guest's app."""

    def __init__(self, place: Place) -> None:
        self._typed: Dice = ()
        self._deaf_until = 0.0
        self._rung_for = -1
        self._warned = False
        super().__init__(place, Viewer(place.table, self.app.settings.speed))

    def on_mount(self) -> None:
        self.place.listeners.add(self._post_changed)

    def on_unmount(self) -> None:
        self.place.listeners.remove(self._post_changed)

    def move_to(self, place: Place) -> None:
        """Show another game, such as a rematch, without building the screen again."""
        self.place.listeners.remove(self._post_changed)
        place.listeners.add(self._post_changed)
        self.place, self.viewer = place, Viewer(place.table, self.viewer.speed)
        self._typed, self._rung_for, self._warned = (), -1, False
        self.moved_cursor()
        self.on_resize()

    def on_game_screen_table_changed(self) -> None:
        before = self.viewer.moment
        self.viewer.sync()
        self.show(rewind_clock=self.viewer.moment != before)

    def show(self, rewind_clock: bool = True) -> None:
        super().show(rewind_clock)
        table = self.viewer.table
        if table.save_trouble and not self._warned:
            self._warned = True
            self.app.tell(table.save_trouble, "warning")
        if self.place.shared and self._my_turn and not self.viewer.playing:
            self._ring(len(table.game.throws))

    def delay(self) -> float | None:
        if self._bot_is_next and self.is_active and self.viewer.speed != "manual":
            return PACES[self.viewer.speed].turn
        return self.viewer.delay

    def tick(self) -> None:
        if not self._bot_is_next:
            super().tick()
        elif self.is_active:
            self._throw()

    def prompt(self, moment: Moment) -> Prompt:
        state, names = self.viewer.table.game.state, moment.setup.names
        if moment.looking_back:
            lead = "Your turn" if self.place.shared and self._my_turn else "Looking back"
            return Prompt(f"{lead} · esc returns", "cursor")
        if moment.index + moment.beat.remaining < moment.timeline.last:
            latest = self.viewer.table.game.throws[-1]
            return Prompt(f"{names[latest.seat]} threw · end catches up", "accent")
        if not moment.at_rest:
            return Prompt("space: next effect" if self.viewer.speed == "manual" else "")
        if state.turn is None:
            return Prompt(f"{verdict(moment.setup, state)} · n plays again", "cursor")
        if self._my_turn:
            how = "type your dice" if moment.setup.own_dice else "press space"
            return Prompt(f"{names[state.turn]}, your turn: {how}", f"pawn-{state.turn}")
        if not self._bot_is_next:
            return Prompt(f"Waiting for {names[state.turn]}")
        manual = self.viewer.speed == "manual"
        return Prompt(f"{'space: ' * manual}{names[state.turn]} throws next")

    def typed(self, moment: Moment) -> Dice | None:
        return self._typed if moment.setup.own_dice and moment.at_rest and self._my_turn else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        finished = self.scene.moment.ended
        if action in ("type_die", "take_back_die", "undo"):
            return self.scene.moment.setup.own_dice
        if action in ("rematch", "new_game"):
            return finished == (action == "rematch")
        if action == "throw":
            return not (finished and self.scene.moment.at_rest)
        return super().check_action(action, parameters)

    def action_throw(self) -> None:
        if self.viewer.looking_back:
            self.viewer.to_present()
        elif self.viewer.playing:
            self.viewer.skip()
        elif monotonic() >= self._deaf_until and self._throw():
            self._deaf_until = monotonic() + KEY_REPEAT * self.place.shared
        self.moved_cursor()

    def action_type_die(self, face: int) -> None:
        """A real die has been thrown, so it counts whatever the screen was in the middle of."""
        self.action_look_at(self.viewer.table.timeline.last)
        for _ in range(BOT_THROWS_AT_ONCE):
            if self._bot_is_next and self._throw():
                self.action_look_at(self.viewer.table.timeline.last)
        if self._my_turn:
            self._typed += (face,)
            if len(self._typed) == self.viewer.table.setup.rules.variant.dice:
                dice, self._typed = self._typed, ()
                self._throw(dice)
        self.moved_cursor()

    def action_take_back_die(self) -> None:
        self._typed = self._typed[:-1]
        self.show()

    def action_undo(self) -> None:
        if self.viewer.looking_back:
            self.viewer.to_present()
        elif self.viewer.table.undo():
            self._typed = ()
            self.viewer.sync()
        self.moved_cursor()

    async def action_rematch(self) -> None:
        await self.app.run_action("rematch")

    async def action_new_game(self) -> None:
        await self.app.run_action("new_game")

    @property
    def _my_turn(self) -> bool:
        turn = self.viewer.table.game.state.turn
        return turn is not None and self.place.holds(turn)

    @property
    def _bot_is_next(self) -> bool:
        """Whether this viewer has seen everything, and the next seat throws by itself."""
        turn = self.viewer.table.game.state.turn
        busy = self.viewer.playing or self.viewer.looking_back
        return not busy and turn is not None and self.place.throws_itself(turn)

    def _throw(self, dice: Dice | None = None) -> bool:
        thrown = self.place.throw(len(self.scene.game.throws), dice)
        self.viewer.sync()
        self.show()
        return thrown

    def _ring(self, throws: int) -> None:
        if throws != self._rung_for and self.app.settings.bell:
            self.app.bell()
        self._rung_for = throws

    def _post_changed(self) -> None:
        self.post_message(self.TableChanged())


def show_game(app: GooseApp, place: Place) -> None:
    """Put a game in front, on the game screen that the app has, or else on a new one."""
    screen = next((each for each in app.screen_stack if isinstance(each, GameScreen)), None)
    if screen is None:
        app.go_to(GameScreen(place))
        return
    while app.screen is not screen:
        app.pop_screen()
    if screen.place.table is not place.table:
        screen.move_to(place)
