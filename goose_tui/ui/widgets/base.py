"""The base of the widgets that show one moment of a game."""

from textual import getters
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.table import Moment
from goose_tui.ui.app import GooseApp


class MomentWidget(Widget):
    """The screen binds `moment`, and Textual renders the widget again whenever that changes."""

    app = getters.app(GooseApp)

    moment: reactive[Moment] = reactive(None, init=False)  # type: ignore[arg-type]

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(MomentWidget.moment, moment)
        self.auto_links = False  # what can be clicked keeps its own colours
