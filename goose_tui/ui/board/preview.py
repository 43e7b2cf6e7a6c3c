"""A board before the game."""

from textual.reactive import var

from goose_tui.engine import Rules
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.widgets.base import PixelView


class Preview(PixelView):
    """An empty board, as small as it has to be."""

    DRAWN_FROM = ("rules", "pointed")

    rules: var[Rules | None] = var(None, init=False)
    pointed: var[int | None] = var(None, init=False)

    def draw(self) -> None:
        if self.rules is None or not self.size:
            self.lines = []
            return
        # The title has a preview too, which is mostly hidden, and must start quickly.
        from goose_tui.ui.board.widget import renderer_for  # noqa: PLC0415

        width, height = self.size
        spiral = fit(self.rules.variant.finish, width + 1, height, porch=0)  # its last wall may go
        render = renderer_for(self.rules, spiral, self.app.palette, self.app.translate)
        lines = render(BoardFrame(pointed=self.pointed))
        self.margin = max(0, width - spiral.width) // 2
        self.lines = [*[()] * ((height - len(lines)) // 2), *lines]
