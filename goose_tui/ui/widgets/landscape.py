"""The picture at the top of the screens around the game."""

from goose_tui.ui.menus.drawn import drawn_banner
from goose_tui.ui.menus.landscape import landscape
from goose_tui.ui.widgets.easel import Easel
from goose_tui.wording import Text


class Landscape(Easel):
    """The goose beside a few words of the game's own, the last of them large."""

    def __init__(self, words: Text) -> None:
        super().__init__()
        self._words = words

    def draw(self) -> None:
        words, palette = self.app.translate(self._words), self.app.palette
        if not self.size:
            self.lines = []
        elif palette:
            self.show(landscape(words, *self.size, night=palette == "night"))
        else:
            self.lines = drawn_banner(words, *self.size)
