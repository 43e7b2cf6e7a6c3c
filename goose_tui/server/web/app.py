"""A guest's app that also tells a page what to show around the terminal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from textual import on
from textual.message import Message
from textual.screen import Screen

from goose_tui.i18n.messages import _, series
from goose_tui.server.web.messages import Profile
from goose_tui.ui.dialogs.questions import Ask
from goose_tui.ui.game.screen import GameScreen
from goose_tui.ui.game.watch import WatchScreen
from goose_tui.ui.guest import GuestApp
from goose_tui.ui.keypad import Keypad, keypad_of
from goose_tui.ui.screen import GooseScreen


class Question(Struct):
    words: str
    suggestion: str
    problem: str


class View(Struct):
    """All that a page shows or keeps, apart from the terminal."""

    title: str
    theme: str
    language: str
    profile: Profile
    table: str
    word: str
    """The rejoin word of a seat that the browser's cookie would not get back."""
    keypad: Keypad | None
    question: Question | None


@dataclass
class Pressed(Message):
    key: str
    """The id of the button's binding. The driver tells repeats by it, as for a key."""


@dataclass
class Answered(Message):
    text: str


class BrowserApp(GuestApp):
    """Before it runs, set `send`."""

    send: Callable[[str, object], None]
    _view: View | None = None
    _keypad: Keypad | None = None
    _keypad_is_for: object = None

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, self._follow_screen, immediate=True)

    def post_display_hook(self) -> None:
        self.show_view()

    def room_changed(self) -> None:
        super().room_changed()
        self.show_view()  # the turn may come while a dialog hides the game

    def bell(self) -> None:
        self.send("bell", None)

    def show_view(self) -> None:
        """Send the view, if it has changed."""
        screen = self.screen if self.screen_stack else None
        if not (isinstance(screen, GooseScreen) and screen.is_mounted and self.is_running):
            return
        if (view := self._view_of(screen)) != self._view:
            self._view = view
            self.send("view", view)

    @on(Pressed)
    async def press_button(self, event: Pressed) -> None:
        """A button that has gone meanwhile does nothing, though its key might do something else."""
        for node, binding, *_rest in self.screen.active_bindings.values():
            if binding.id == event.key:
                await self.run_action(binding.action, node)
                return

    @on(Answered)
    def answer_question(self, event: Answered) -> None:
        if isinstance(self.screen, Ask) and self.screen.is_mounted:
            self.screen.answer(event.text)

    def _view_of(self, screen: GooseScreen[Any]) -> View:
        guest, member, translate = self.guest, self.member, self.translate.plain
        owner, code = (member.owner, member.room.code) if member else (None, "")
        turn = _("Your turn!") if member and member.my_turn else ""
        question = None
        if isinstance(screen, Ask) and self.capabilities.is_touch:
            words, problem = translate(screen.question), translate(screen.problem)
            question = Question(words, screen.suggestion, problem)
        return View(
            translate(series(" · ", [turn, self.title, code])),
            self.theme,
            translate.language,
            Profile.of(guest, self.settings),
            code,
            owner.word if owner and owner.key != guest.key else "",
            self._keypad_of(screen) if self.capabilities.is_touch else None,
            question,
        )

    def _keypad_of(self, screen: GooseScreen[Any]) -> Keypad:
        """A game has many frames, and says when its keys change. Other screens do neither."""
        if isinstance(screen, Ask):  # whose buttons are with the page's text field
            return keypad_of([], None)
        main = screen.main_button() if isinstance(screen, GameScreen) else None
        main_id = main.id if main else None
        occasion = screen, main_id, self.translate
        is_known = occasion == self._keypad_is_for and isinstance(screen, WatchScreen)
        if self._keypad is None or not is_known:
            bindings = (active.binding for active in screen.active_bindings.values())
            self._keypad, self._keypad_is_for = keypad_of(bindings, main_id), occasion
        return self._keypad._replace(main=main) if main else self._keypad

    def _follow_screen(self, screen: Screen[Any]) -> None:
        screen.bindings_updated_signal.unsubscribe(self)
        screen.bindings_updated_signal.subscribe(self, self._follow_keys, immediate=True)

    def _follow_keys(self, screen: Screen[Any]) -> None:
        self._keypad = None
        self.call_next(self.show_view)
