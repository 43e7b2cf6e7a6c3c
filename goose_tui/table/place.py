"""What one keyboard may do at a table."""

from collections.abc import Sequence

from goose_tui.table.table import Listeners, Table


class Place:
    """The place of a local game: it holds every seat but the bots'. Guests get a narrower one."""

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def table(self) -> Table:
        """The game in play."""
        return self._table

    @property
    def listeners(self) -> Listeners:
        """Told whenever anything that this place shows has changed."""
        return self.table.listeners

    @property
    def caption(self) -> str:
        """What to say of this place beside the name of the board."""
        return ""

    @property
    def shared(self) -> bool:
        """Whether other keyboards are at this table."""
        return False

    def holds(self, seat: int) -> bool:
        """Whether this keyboard throws for the seat."""
        return not self.table.setup.seats[seat].bot

    def throws_itself(self, seat: int) -> bool:
        """Whether the seat throws as soon as this viewer is ready to watch."""
        return self.table.setup.seats[seat].bot

    def remark(self, seat: int) -> str:
        """A word on who is in the seat."""
        return "bot" if self.table.setup.seats[seat].bot else ""

    def throw(self, seen: int, dice: Sequence[int] | None = None) -> bool:
        """Throw for the seat whose turn it is, if this place may. See `Table.throw`."""
        seat = self.table.game.state.turn
        if seat is None:
            return False
        if self.throws_itself(seat):
            return dice is None and self.table.throw(seat, seen)
        typed = dice is not None
        allowed = self.holds(seat) and typed == self.table.setup.own_dice
        return allowed and self.table.throw(seat, seen, dice)
