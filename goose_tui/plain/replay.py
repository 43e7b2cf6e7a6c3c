"""A saved game in the plain mode."""

from collections.abc import Callable

from goose_tui.plain.dialogue import Command, Dialogue
from goose_tui.table import Place, Table


class PlainReplay(Dialogue):
    """An empty line tells the next turn."""

    def __init__(self, table: Table, say: Callable[[str], object]) -> None:
        super().__init__(Place(table), say, told=0)
        self._timeline = table.timeline

    def commands(self) -> dict[str, Command]:
        return {"all": Command("the rest of the game", self.tell_the_rest)} | super().commands()

    def proceed(self, dice: str = "") -> None:
        self._tell(self._timeline.turn_from(self._told, 1))

    def tell_the_rest(self) -> None:
        self._tell(len(self._timeline.beats))

    def _tell(self, end: int) -> None:
        self.tell_up_to(end)
        self.ended = end > self._timeline.last
        if self.ended and not self.place.table.game.state.over:
            self.say("The game stops here, unfinished.")
