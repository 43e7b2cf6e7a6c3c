"""What a table is like, before it begins."""

from textual import getters, work
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.engine import START, Rules, State
from goose_tui.narration.chances import outlook, unplayable, warning
from goose_tui.odds import Odds
from goose_tui.ui.app import GooseApp


class Outlook(Widget):
    """The usual length of a game, the edge of whoever begins, and any warning."""

    app = getters.app(GooseApp)

    table: reactive[tuple[Rules, int] | None] = reactive(None, layout=True, init=False)
    """The rules, and the number of players."""
    odds: reactive[Odds | None] = reactive(None, layout=True)

    @work(exclusive=True)
    async def follow_odds(self, rules: Rules, players: int) -> None:
        async for (odds,) in self.app.odds.ask(rules, [State.at(rules, [START] * players)]):
            self.odds = odds

    def watch_table(self, table: tuple[Rules, int] | None) -> None:
        if table and not unplayable(table[0]):
            self.follow_odds(*table)
        else:
            self.workers.cancel_node(self)
            self.odds = None

    def render(self) -> Content:
        if self.table and (refusal := unplayable(self.table[0])):
            return Content.styled(self.app.translate(refusal), "bold $accent")
        if self.odds is None:
            return Content()
        said, warned = (
            self.app.translate(outlook(self.odds)),
            self.app.translate(warning(self.odds)),
        )
        return Content.assemble(f"{said} ", (warned, "bold $accent"))
