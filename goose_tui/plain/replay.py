"""A saved game in the plain mode."""

from goose_tui.plain.dialogue import Command, Dialogue, Voice
from goose_tui.table import Table
from goose_tui.wording import _


class PlainReplay(Dialogue):
    """An empty line tells the next turn."""

    def __init__(self, table: Table, voice: Voice) -> None:
        super().__init__(table, voice, told=0)

    def commands(self) -> dict[str, Command]:
        return {"all": Command(_("the rest of the game"), self.tell_the_rest)} | super().commands()

    def proceed(self, dice: str = "") -> None:
        self._tell(self.table.timeline.turn_from(self._told, 1))

    def tell_the_rest(self) -> None:
        self._tell(len(self.table.timeline.beats))

    def _tell(self, end: int) -> None:
        self.tell_up_to(end)
        self.ended = end > self.table.timeline.last
        if self.ended and not self.table.game.state.over:
            self.say(_("The game stops here, unfinished."))
