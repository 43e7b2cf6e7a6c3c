"""The lines of words around the board."""

from rich.cells import cell_len, set_cell_size
from textual.reactive import var

from goose_tui.i18n.messages import Text, sentences
from goose_tui.narration.evening import WHY_PAID, summary
from goose_tui.narration.log import cited_rule, words_for
from goose_tui.narration.squares import about_square, who_is_on
from goose_tui.terminal.cells import as_many_as_fit, clip, wrapped
from goose_tui.ui.game.prompts import Prompt
from goose_tui.ui.widgets.base import MomentView, PixelView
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


class Note(MomentView):
    """The rule behind the step shown, or the square under the mouse, or how the race went."""

    DRAWN_FROM = ("pointed", "shows_result")

    pointed: var[int | None] = var(None)
    shows_result = var(False)

    def draw(self) -> None:
        """The fullest wording that fits."""
        if not self.size:
            return
        for words in self._wordings():
            lines = wrapped(self.app.translate(words), self.size.width - 1)
            if len(lines) <= self.size.height:
                break
        style = "" if self.pointed is None else "bold $accent"
        self.lines = [(Run(f" {line}", style),) for line in lines]

    def _wordings(self) -> list[Text]:
        setup, beat = self.moment.setup, self.moment.beat
        if self.pointed is not None:
            about = about_square(setup.rules, self.pointed, setup.stakes)
            return [
                sentences(about, who_is_on(self.pointed, setup.names, self.moment.state)),
                about,
            ]
        if self.shows_result:
            told = list(summary(self.moment.timeline.beats[-1], self.moment.game))
            return [sentences(*told[:count]) for count in range(len(told), 0, -1)]
        if self.moment.tumbling:
            return [""]
        if self.moment.looking_back:
            cited = cited_rule(beat, as_typed=self.app.translate.is_english)
            payment = beat.payment
            with_stakes = [sentences(cited, WHY_PAID[payment.reason])] if payment else []
            return [*with_stakes, cited, words_for(beat).rule]
        return [words_for(beat).rule]
