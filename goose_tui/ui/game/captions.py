"""The lines of words around the board."""

from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual import getters
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.i18n.messages import Text, sentences
from goose_tui.narration.evening import WHY_PAID, summary
from goose_tui.narration.log import cited_rule, words_for
from goose_tui.narration.squares import about_square, who_is_on
from goose_tui.playback.moment import Moment
from goose_tui.table import Beat, PawnLook
from goose_tui.terminal.cells import as_many_as_fit, clip, wrapped
from goose_tui.ui.app import GooseApp
from goose_tui.ui.optimisations import share_content, skip_text_layout
from goose_tui.ui.widgets.base import MomentWidget


class Prompt(NamedTuple):
    """What the viewer is asked or told."""

    words: Text = ""
    tone: Literal["quiet", "news", "notice"] = "quiet"
    look: PawnLook | None = None
    """The pawn of the player who is called, whose colour it takes."""
    short: Text = ""
    """What to say instead where there is no room for the words."""


class Banner(Widget):
    """The table's name on the left, and what to do next on the right. A click there throws."""

    app = getters.app(GooseApp)

    caption: reactive[tuple[Text, ...]] = reactive(())
    """Facts about the table. The last ones are left out if there is no room."""
    gist: reactive[Text] = reactive("")
    """What must be seen whole, such as a code. It stands in for a caption that does not fit."""
    prompt = reactive(Prompt())

    def on_mount(self) -> None:
        self.auto_links = False
        skip_text_layout(self)

    def render(self) -> Content:
        width, (words, tone, look, short) = self.size.width, self.prompt
        gist = Content(f" {self.app.translate(self.gist)}" if self.gist else "")
        asked, most = self.app.translate(words), width - gist.cell_length - 2
        if short and cell_len(asked) > most:
            asked = self.app.translate(short)
        prompt = Content(f" {clip(asked, most)} " if words else "")
        if look:
            prompt = prompt.stylize(f"$pawn-{look.shape}")
        elif tone != "quiet":
            prompt = prompt.stylize(f"${tone}")
        room = max(0, width - prompt.cell_length)
        facts = list(map(self.app.translate, self.caption))
        titled = Content.assemble((f" {self.app.title} ·", "$news"), f" {' · '.join(facts)}")
        caption = Content(f" {as_many_as_fit(facts, room - 2)}")
        left = titled if titled.cell_length < room else caption
        if left.cell_length > room:
            left = gist
        return left.truncate(room, pad=True) + prompt.stylize("@click=screen.throw")


class Note(MomentWidget):
    """The rule behind the step shown, or the square under the mouse, or how the race went."""

    pointed: reactive[int | None] = reactive(None)
    shows_result = reactive(False)
    beat: reactive[Beat | None] = reactive(None)
    cites = reactive(False)
    """Whether to name the convention too, if there is room."""

    def on_mount(self) -> None:
        skip_text_layout(self)
        share_content(self)

    def watch_moment(self, moment: Moment) -> None:
        self.beat = None if moment.tumbling else moment.beat
        self.cites = moment.looking_back

    def render(self) -> Content:
        """The fullest wording that fits."""
        width, height = self.container_size
        for words in self._wordings():
            if len(lines := wrapped(self.app.translate(words), width - 1)) <= height:
                break
        style = "" if self.pointed is None else "bold $accent"
        return Content.styled("\n".join(f" {line}" for line in lines), style)

    def _wordings(self) -> list[Text]:
        setup = self.moment.setup
        if self.pointed is not None:
            about = about_square(setup.rules, self.pointed, setup.stakes)
            return [
                sentences(about, who_is_on(self.pointed, setup.names, self.moment.state)),
                about,
            ]
        if self.shows_result:
            told = list(summary(self.moment.timeline.beats[-1], self.moment.game))
            return [sentences(*told[:count]) for count in range(len(told), 0, -1)]
        if self.beat and self.cites:
            cited = cited_rule(self.beat, as_typed=self.app.translate.is_english)
            payment = self.moment.beat.payment
            with_stakes = [sentences(cited, WHY_PAID[payment.reason])] if payment else []
            return [*with_stakes, cited, words_for(self.beat).rule]
        return [words_for(self.beat).rule if self.beat else ""]
