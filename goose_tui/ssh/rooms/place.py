"""A guest's place at a shared game."""

from goose_tui.ssh.rooms.doings import Doings
from goose_tui.table import Listeners, Place, Table


class GuestPlace(Place):
    """Holds the guest's own seats, for as long as the room plays this game."""

    def __init__(self, doings: Doings, table: Table) -> None:
        super().__init__(table)
        self._doings = doings
        self._room = doings.room

    @property
    def listeners(self) -> Listeners:
        return self._room.listeners

    @property
    def caption(self) -> str:
        word = self._doings.word
        extra = f" · rejoin word {word}" if word else "" if self._doings.owner else " · watching"
        return f"Table {self._room.code}{extra}"

    @property
    def shared(self) -> bool:
        return True

    def holds(self, seat: int) -> bool:
        owner = self._doings.owner
        return self._current and owner is not None and self._room.chairs[seat].owner == owner

    def throws_itself(self, seat: int) -> bool:
        """A guest's own seats never do, so that a game is not played out in front of nobody."""
        if not self._current or self.holds(seat):
            return False
        owner = self._room.chairs[seat].owner
        return owner is None or owner in self._room.clock.dozing

    def remark(self, seat: int) -> str:
        return self._doings.remark(seat) if self._current else ""

    @property
    def _current(self) -> bool:
        return self._room.table is self.table and self._doings.guest in self._room.present
