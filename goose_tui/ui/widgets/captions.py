"""The lines of words around the board."""

from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual import getters
from textual.content import Content
from textual.geometry import Size, clamp
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.engine import Rules
from goose_tui.narration.reasons import Reason, reason
from goose_tui.narration.squares import about_square
from goose_tui.table import Moment, Piece
from goose_tui.ui.app import GooseApp
from goose_tui.ui.board.legend import legend
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.cells import clip, wrapped
from goose_tui.ui.optimisations import share_content, skip_text_layout
from goose_tui.ui.widgets.base import MomentWidget
from goose_tui.wording import Text

_LEAST_ROOM = (49, 18)  # what the board has at 80x24
_OTHER_LINES = 4  # the banner, the note and the footer


class Prompt(NamedTuple):
    """What the viewer is asked or told."""

    words: Text = ""
    tone: Literal["quiet", "news", "notice"] = "quiet"
    piece: Piece | None = None
    """The pawn of the player who is called, whose colour it takes."""


class Banner(Widget):
    """The table's name on the left, and what to do next on the right. A click there throws."""

    app = getters.app(GooseApp)

    caption: reactive[tuple[Text, ...]] = reactive(())
    """Facts about the table. The last ones are left out if there is no room."""
    prompt = reactive(Prompt())

    def on_mount(self) -> None:
        self.auto_links = False
        skip_text_layout(self)

    def render(self) -> Content:
        width, (words, tone, piece) = self.size.width, self.prompt
        prompt = Content(f" {clip(self.app.translate(words), width - 2)} " if words else "")
        if piece:
            prompt = prompt.stylize(f"$pawn-{piece.shape}")
        elif tone != "quiet":
            prompt = prompt.stylize(f"${tone}")
        room = max(0, width - prompt.cell_length)
        facts = list(map(self.app.translate, self.caption))
        while len(facts) > 1 and cell_len(" · ".join(facts)) + 1 >= room:
            facts.pop()
        caption = Content(f" {' · '.join(facts)}")
        titled = Content.assemble((f" {self.app.title} ·", "$news"), caption)
        left = titled if titled.cell_length < room and len(facts) == len(self.caption) else caption
        return left.truncate(room, ellipsis=True, pad=True) + prompt.stylize("@click=screen.throw")


class Note(MomentWidget):
    """One sentence on the rule behind the step shown, or on the square under the mouse."""

    pointed: reactive[int | None] = reactive(None)
    shows_result = reactive(False)
    reason: reactive[Reason | None] = reactive(None)
    cites = reactive(False)
    """Whether to name the convention too, if there is room."""

    def on_mount(self) -> None:
        share_content(self)

    def watch_moment(self, moment: Moment) -> None:
        self.reason = None if moment.tumbling else reason(moment.setup.rules, moment.beat)
        self.cites = moment.looking_back

    def render(self) -> Content:
        rules, translate = self.moment.setup.rules, self.app.translate
        if self.pointed is not None:
            return Content.styled(translate(about_square(rules, self.pointed)), "bold $accent")
        if self.reason is None or self.shows_result:
            return Content()
        cited = translate(self.reason.cited(rules))
        if self.cites and len(wrapped(cited, self.size.width)) <= self.size.height:
            return Content(cited)
        return Content(translate(self.reason.sentence))


class Legend(Widget):
    """What each glyph on the board means."""

    app = getters.app(GooseApp)

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Two lines, and up to two more that the board does not need."""
        spare = (
            viewport.height - _OTHER_LINES - fit(self._rules.variant.finish, *_LEAST_ROOM).height
        )
        return max(1, len(legend(self._rules, width, clamp(spare, 2, 4), self.app.translate)))

    def render(self) -> Content:
        lines = legend(self._rules, *self.size, self.app.translate)
        return Content("\n").join(Content.assemble(*line) for line in lines)
