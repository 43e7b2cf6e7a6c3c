"""The base of every full screen."""

from dataclasses import dataclass
from typing import Any, TypeVar

from textual import getters
from textual.message import Message
from textual.screen import Screen

from goose_tui.ui.app import GooseApp
from goose_tui.ui.keys import key

Result = TypeVar("Result")


class GooseScreen(Screen[Result], inherit_bindings=False):
    """A screen with help, and with classes that tell the stylesheets how much room there is."""

    @dataclass
    class Painted(Message):
        """The screen's first frame is out."""

        screen: Screen[Any]

    app = getters.app(GooseApp)

    INTRODUCTION = ""
    """What the help says above the keys."""

    HORIZONTAL_BREAKPOINTS = [(0, "-no-width"), (28, "-narrow"), (60, "-wide")]
    VERTICAL_BREAKPOINTS = [
        (0, "-no-height"),
        (7, "-lowest"),
        (12, "-lower"),
        (18, "-low"),
        (22, "-tall"),
        (34, "-tallest"),
    ]
    BINDINGS = [key("question_mark,f1", "help", "This help", "Help", "?")]

    def __init__(self) -> None:
        super().__init__()
        self.painted = False
        """Until the first frame is out, work that would delay it is put off."""
        # Textual would set these only after a first layout and paint, and then do both again.
        breakpoints = (self.HORIZONTAL_BREAKPOINTS or [], self.VERTICAL_BREAKPOINTS or [])
        for room, classes in zip(self.app.size, breakpoints, strict=True):
            self.add_class([name for least, name in classes if least <= room][-1], update=False)

    def on_mount(self) -> None:
        # By way of the app's queue, which opens only once the app has begun to paint.
        self.app.call_later(self.call_after_refresh, self._note_painted)

    def _note_painted(self) -> None:
        self.painted = True
        self.post_message(self.Painted(self))

    def action_help(self) -> None:
        from goose_tui.ui.screens.help import HelpScreen

        def run(action: str | None) -> None:
            if action:
                self.call_later(self.run_action, action)

        self.app.push_screen(HelpScreen(self, self.INTRODUCTION), run)
