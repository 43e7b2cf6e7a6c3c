"""The board in whichever form a terminal can show."""

from collections.abc import Callable, Sequence

from goose_tui.engine import Rules
from goose_tui.ui.board.drawn.drawing import drawing
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.tableau import Tableau
from goose_tui.ui.runs import PictureLine
from goose_tui.wording import Translator

Artist = Callable[[Tableau], Sequence[PictureLine]]
"""Gives the lines of one board at one size. It is slow to make, and quick to call."""


def artist_for(rules: Rules, spiral: Spiral, palette: str | None, translate: Translator) -> Artist:
    """One that paints if there is a palette, or else one that draws."""
    if palette is None:
        return drawing(rules, spiral, translate).lines
    return painting(rules.variant, spiral, translate).lines
