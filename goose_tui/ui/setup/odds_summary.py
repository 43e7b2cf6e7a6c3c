"""The lines that say what a table is like, and what the last change did to it."""

from textual import getters, work
from textual.containers import VerticalGroup
from textual.reactive import var

from goose_tui.engine import START, Rules, State
from goose_tui.i18n.messages import Text, sentences
from goose_tui.narration.chances import duration, fairness, unplayable, warning
from goose_tui.odds import Odds
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.base import TranslatedLabel

Plan = tuple[Rules, int]
"""The rules, and the number of players."""


class OddsSummary(VerticalGroup):
    """The usual length of a game and any warning. With odds on, also the edge of whoever begins."""

    app = getters.app(GooseApp)

    table: var[Plan | None] = var(None, init=False)
    shows_odds = var(False, init=False)

    def __init__(self) -> None:
        # Kept, not queried: a closing widget loses its children before its worker is cancelled.
        self._lines = [
            TranslatedLabel(id=name).add_class("-empty", update=False)
            for name in ("figures", "warning")
        ]
        super().__init__(*self._lines)
        self._odds: dict[Plan | None, Odds | None] = {}
        self._before: Plan | None = None
        self._last_change: list[str] = []

    @property
    def odds(self) -> Odds | None:
        return self._odds.get(self.table)

    @work
    async def fetch_odds(self, table: Plan) -> None:
        rules, players = table
        async for (odds,) in self.app.odds.ask(rules, [State.at(rules, [START] * players)]):
            self._odds[table] = odds
            self._say()

    def watch_table(self, old: Plan | None, new: Plan | None) -> None:
        """Several turns of one row are one change."""
        change = _differences(old, new) if old and new else []
        if change != self._last_change:
            self._before, self._last_change = old, change
        self.workers.cancel_node(self)
        self._odds = {}
        if new is None or unplayable(new[0]):
            self._say()
            return
        self.fetch_odds(new)
        if (before := self._before) and before != new and not unplayable(before[0]):
            self.fetch_odds(before)

    def watch_shows_odds(self) -> None:
        self._say()

    def _say(self) -> None:
        figures: Text = ""
        warned = unplayable(self.table[0]) if self.table else ""
        if odds := self.odds:
            before = None if self._before == self.table else self._odds.get(self._before)
            figures = sentences(duration(odds, before), fairness(odds) if self.shows_odds else "")
            warned = warning(odds, self.shows_odds)
        for line, words in zip(self._lines, (figures, warned), strict=True):
            line.words = words
            line.set_class(not words, "-empty")


def _differences(old: Plan, new: Plan) -> list[str]:
    was, rules = old[0], new[0]
    if was == rules or was.variant != rules.variant:
        return ["players" if was == rules else "variant"]
    return [key for key in rules.choices if rules.value(key) != was.value(key)]
