"""The board as runs of text, in whichever form a terminal can show."""

from goose_tui.engine import Rules
from goose_tui.ui.board.drawn.drawing import drawing
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.tableau import Tableau
from goose_tui.ui.half_blocks import runs_of
from goose_tui.ui.runs import Runs
from goose_tui.wording import Translator


def board_lines(
    rules: Rules, spiral: Spiral, tableau: Tableau, palette: str | None, translate: Translator
) -> list[Runs]:
    """Painted in a palette, or without one drawn."""
    if palette is None:
        return drawing(rules, spiral, translate).lines(tableau)
    pixels = painting(rules.variant, spiral, translate).lines(tableau)
    return [runs_of(line, palette) for line in pixels]
