"""The board as lines, in whichever form a terminal can show."""

from collections.abc import Sequence

from goose_tui.engine import Rules
from goose_tui.ui.board.drawn.drawing import drawing
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.tableau import Tableau
from goose_tui.ui.runs import Line
from goose_tui.wording import Translator


def board_lines(
    rules: Rules, spiral: Spiral, tableau: Tableau, palette: str | None, translate: Translator
) -> Sequence[Line]:
    """Painted in a palette, or without one drawn."""
    if palette is None:
        return drawing(rules, spiral, translate).lines(tableau)
    return painting(rules.variant, spiral, translate).lines(tableau)
