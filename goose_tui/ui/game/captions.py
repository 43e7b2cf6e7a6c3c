"""The lines of words around the board."""

from rich.cells import cell_len, set_cell_size
from textual.reactive import var

from goose_tui.i18n.messages import Text
from goose_tui.terminal.cells import as_many_as_fit, clip
from goose_tui.ui.game.prompts import Prompt
from goose_tui.ui.widgets.base import PixelView, TranslatedLabel
from goose_tui.ui.widgets.runs import Run, Runs, width_of


class Banner(PixelView):
    """The table's name on the left, and what to do next on the right. A click there throws."""

    DRAWN_FROM = ("caption", "short_caption", "prompt")

    caption: var[tuple[Text, ...]] = var(())
    """Facts about the table. The last ones are left out if there is no room."""
    short_caption: var[Text] = var("")
    """What must be seen whole, such as a code. It stands in for a caption that does not fit."""
    prompt = var(Prompt())

    def draw(self) -> None:
        translate, width = self.app.translate, self.size.width
        words, tone, look, short = self.prompt
        short_caption = f" {translate(self.short_caption)}" if self.short_caption else ""
        asked, most = translate(words), width - cell_len(short_caption) - 2
        if short and cell_len(asked) > most:
            asked = translate(short)
        style = f"$pawn-{look.shape}" if look else "" if tone == "quiet" else f"${tone}"
        prompt = Run(f" {clip(asked, most)} " if words else "", f"{style} @click=screen.throw")
        space, facts = max(0, width - width_of([prompt])), list(map(translate, self.caption))
        left: Runs = (Run(f" {self.app.title} ·", "$news"), Run(f" {' · '.join(facts)}"))
        if width_of(left) >= space:
            caption = f" {as_many_as_fit(facts, space - 2)}"
            left = (
                Run(caption if cell_len(caption) <= space else set_cell_size(short_caption, space)),
            )
        self.lines = [(*left, Run(" " * (space - width_of(left))), prompt)]


class Note(TranslatedLabel):
    """What the square under the pointer does, and who is on it."""

    def watch_words(self, words: Text) -> None:
        self.display = bool(words)
