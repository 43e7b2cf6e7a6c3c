"""The title screen's button."""

from goose_tui.ui.menus.button import button
from goose_tui.ui.widgets.easel import Easel
from goose_tui.wording import _


class BeginButton(Easel):
    """Says which key begins the game, and does the same when it is clicked."""

    def draw(self) -> None:
        if self.size:
            words = self.app.translate(_("press enter to begin"))
            self.lines = button(words, *self.size, self.app.palette)

    async def on_click(self) -> None:
        await self.run_action("screen.play")
