"""The legend of the board."""

from goose_tui.engine import Rules
from goose_tui.ui.board.legend import legends
from goose_tui.ui.widgets.easel import Easel


class Legend(Easel):
    """What each kind of square does, in the richest form that fits."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def draw(self) -> None:
        width, height = self.size
        forms = legends(self._rules, width, self.app.palette, self.app.translate).values()
        self.lines = next((form for form in reversed(forms) if len(form) <= height), [])
