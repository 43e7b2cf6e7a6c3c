"""A board before the game."""

from textual.reactive import var

from goose_tui.engine import Rules
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.spiral import Spiral, fit
from goose_tui.ui.widgets.base import PixelView


class Preview(PixelView):
    """An empty board, as small as it has to be."""

    DRAWN_FROM = ("rules", "pointed")

    rules: var[Rules | None] = var(None, init=False)
    pointed: var[int | None] = var(None, init=False)

    spiral: Spiral | None = None

    def shown(self) -> BoardFrame:
        """`pointed` may still be that of a longer board."""
        is_on_board = self.rules and (self.pointed or 0) <= self.rules.variant.finish
        return BoardFrame(pointed=self.pointed if is_on_board else None)

    def top(self, spare: int) -> int:
        """The board's line at the top of the widget, which has `spare` lines more than it."""
        return -max(0, spare // 2)

    def draw(self) -> None:
        if self.rules is None or not self.size:
            self.lines = []
            return
        # The title has a preview too, which is mostly hidden, and must start quickly.
        from goose_tui.ui.board.widget import renderer_for  # noqa: PLC0415

        width, height = self.size
        finish = self.rules.variant.finish
        self.spiral = fit(finish, width + 1, height, porch=0)  # its last wall may go
        render = renderer_for(self.rules, self.spiral, self.app.palette, self.app.translate)
        lines = render(self.shown())
        self.margin, top = max(0, width - self.spiral.width) // 2, self.top(height - len(lines))
        self.lines = [*[()] * -top, *lines[max(0, top) :]]
