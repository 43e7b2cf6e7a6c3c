"""The base of the widgets that show one moment of a game."""

from textual import getters
from textual.reactive import var
from textual.widget import Widget

from goose_tui.playback.moment import Moment
from goose_tui.ui.app import GooseApp


class MomentWidget(Widget):
    """The screen binds `moment`. A subclass watches it, and keeps the part that it shows in a
    reactive, so that it is repainted only when that part changes.
    """

    app = getters.app(GooseApp)

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(MomentWidget.moment, moment)
        self.auto_links = False  # what can be clicked keeps its own colours
