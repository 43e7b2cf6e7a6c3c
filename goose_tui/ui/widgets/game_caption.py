"""What is said beneath the cards of the games."""

import math
from typing import NamedTuple

from rich.cells import cell_len
from textual import work
from textual.content import Content
from textual.reactive import reactive

from goose_tui.engine import PLAYERS, START, Rules, State
from goose_tui.i18n.messages import Text, _, ngettext
from goose_tui.narration.chances import minutes, unplayable
from goose_tui.terminal.cells import clip, wrapped, wrapped_within
from goose_tui.ui.widgets.base import GooseWidget


class GameDescription(NamedTuple):
    title: Text
    wordings: tuple[Text, ...]
    """What is said of the game, from the fullest form to the shortest."""
    rules: Rules
    players: int
    throws: float | None = None
    """The usual length, if it is known without asking for the odds."""


class GameCaption(GooseWidget):
    """A game's name, its usual length and one sentence."""

    description: reactive[GameDescription | None] = reactive(None, init=False)
    throws: reactive[float | None] = reactive(None)

    def watch_description(self, description: GameDescription) -> None:
        self.workers.cancel_node(self)
        self.throws = description.throws
        is_table = description.players in PLAYERS
        if description.throws is None and is_table and not unplayable(description.rules):
            self.fetch_odds(description.rules, description.players)

    @work
    async def fetch_odds(self, rules: Rules, players: int) -> None:
        async for (odds,) in self.app.odds.ask(rules, [State.at(rules, [START] * players)]):
            self.throws = odds.throws if odds else None

    def render(self) -> Content:
        if self.description is None:
            return Content()
        translate, length = self.app.translate, self.app.translate(self._length())
        refusal, (width, height) = unplayable(self.description.rules), self.size
        for words in map(translate, [refusal] if refusal else self.description.wordings):
            if len(wrapped(words, width)) < height:
                break
        else:
            words = "\n".join(wrapped_within(words, width, height - 1))
        length = f" · {length}" if length else ""
        title = clip(translate(self.description.title), max(width - cell_len(length), width // 2))
        return Content.assemble((title, "bold $accent"), (length, "$text-muted"), f"\n{words}")

    def _length(self) -> Text:
        if self.throws is None:
            return ""
        if math.isinf(self.throws):
            return _("may never end")
        return ngettext("about {count} minute", "about {count} minutes", minutes(self.throws))
