"""A saved game in the plain mode."""

from goose_tui.odds import OddsClient
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.dialogue import Dialogue
from goose_tui.plain.voice import Voice
from goose_tui.table import Table
from goose_tui.wording import _


class PlainReplay(Dialogue):
    """An empty line tells the next turn."""

    def __init__(self, table: Table, voice: Voice, odds: OddsClient) -> None:
        super().__init__(table, voice, odds, told=0)

    def own_commands(self) -> Commands:
        return {"all": Command(_("the rest of the game"), self.tell_the_rest)}

    def proceed(self, dice: str = "") -> None:
        self._tell(self.table.timeline.turn_from(self._told, 1))

    def tell_the_rest(self) -> None:
        self._tell(len(self.table.timeline.beats))

    def _tell(self, end: int) -> None:
        self.tell_up_to(end)
        self.ended = end > self.table.timeline.last
        if self.ended and not self.table.game.state.over:
            self.say(_("The game stops here, unfinished."))
