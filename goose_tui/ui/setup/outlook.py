"""What a table is like, before it begins."""

from textual import getters, work
from textual.containers import VerticalGroup
from textual.reactive import var

from goose_tui.engine import START, Rules, State
from goose_tui.i18n.messages import Text
from goose_tui.narration.chances import outlook, unplayable, warning
from goose_tui.odds import Odds
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.worded import TranslatedLabel


class OddsSummary(VerticalGroup):
    """The usual length of a game, the edge of whoever begins, and any warning."""

    app = getters.app(GooseApp)

    table: var[tuple[Rules, int] | None] = var(None, init=False)
    """The rules, and the number of players."""
    odds: var[Odds | None] = var(None, init=False)

    def __init__(self) -> None:
        # Kept, not queried: a closing widget loses its children before its worker is cancelled.
        self._lines = [
            TranslatedLabel(id=name).add_class("-empty", update=False)
            for name in ("figures", "warning")
        ]
        super().__init__(*self._lines)

    @work(exclusive=True)
    async def follow_odds(self, rules: Rules, players: int) -> None:
        async for (odds,) in self.app.odds.ask(rules, [State.at(rules, [START] * players)]):
            self.odds = odds
            self._say(*((outlook(odds), warning(odds)) if odds else ("", "")))

    def watch_table(self, table: tuple[Rules, int] | None) -> None:
        refusal = unplayable(table[0]) if table else ""
        if table and not refusal:
            self.follow_odds(*table)
        else:
            self.workers.cancel_node(self)
            self.odds = None
            self._say("", refusal)

    def _say(self, figures: Text, warned: Text) -> None:
        for line, words in zip(self._lines, (figures, warned), strict=True):
            line.words = words
            line.set_class(not words, "-empty")
