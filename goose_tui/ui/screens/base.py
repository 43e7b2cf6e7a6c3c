"""The base of every full screen."""

from typing import TypeVar

from textual import getters
from textual.binding import Binding
from textual.screen import Screen

from goose_tui.ui.app import GooseApp

Result = TypeVar("Result")


def key(
    keys: str, action: str, tooltip: str, hint: str = "", display: str | None = None
) -> Binding:
    """A binding that the help lists under `tooltip`, and the key bar under `hint` if it has one."""
    return Binding(keys, action, hint, bool(hint), display, tooltip=tooltip)


class GooseScreen(Screen[Result]):
    """A screen with help, and with classes that tell the stylesheets how much room there is."""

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

    def action_help(self) -> None:
        from goose_tui.ui.screens.help import HelpScreen

        def run(action: str | None) -> None:
            if action:
                self.call_later(self.run_action, action)

        self.app.push_screen(HelpScreen(self, self.INTRODUCTION), run)
