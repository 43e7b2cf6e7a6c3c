"""The words about the game that is chosen on the title screen."""

import math
from typing import NamedTuple

from textual import getters, work
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.engine import START, Rules, State
from goose_tui.narration.chances import unplayable
from goose_tui.ui.app import GooseApp
from goose_tui.ui.cells import wrapped
from goose_tui.wording import Text, _, ngettext


class Blurb(NamedTuple):
    title: Text
    wordings: tuple[Text, ...]
    """What is said of the game, from the fullest form to the shortest."""
    rules: Rules
    players: int
    throws: int | None = None
    """The usual length, if it is known without asking for the odds."""


class GameCaption(Widget):
    """A game's name, its usual length and one sentence."""

    app = getters.app(GooseApp)

    blurb: reactive[Blurb | None] = reactive(None, init=False)
    throws: reactive[float | None] = reactive(None)

    def watch_blurb(self, blurb: Blurb) -> None:
        self.workers.cancel_node(self)
        self.throws = blurb.throws
        if blurb.throws is None and not unplayable(blurb.rules):
            self.follow_odds(blurb.rules, blurb.players)

    @work
    async def follow_odds(self, rules: Rules, players: int) -> None:
        async for (odds,) in self.app.odds.ask(rules, [State.at(rules, [START] * players)]):
            self.throws = odds.throws if odds else None

    def render(self) -> Content:
        if self.blurb is None:
            return Content()
        translate, length = self.app.translate, self.app.translate(self._length())
        refusal, (width, height) = unplayable(self.blurb.rules), self.size
        for words in map(translate, [refusal] if refusal else self.blurb.wordings):
            if len(wrapped(words, width)) < height:
                break
        return Content.assemble(
            (translate(self.blurb.title), "bold $accent"),
            (f" · {length}" if length else "", "$text-muted"),
            f"\n{words}",
        )

    def _length(self) -> Text:
        if self.throws is None:
            return ""
        if math.isinf(self.throws):
            return _("may never end")
        return ngettext("about {count} throw", "about {count} throws", round(self.throws))
