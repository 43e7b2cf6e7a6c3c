"""Throws for a player who is away or idle."""

from asyncio import TimerHandle, get_running_loop
from contextvars import Context
from time import monotonic
from typing import TYPE_CHECKING

from goose_tui.ssh.rooms.guest import Guest
from goose_tui.storage.shared_tables import Owner

if TYPE_CHECKING:
    from goose_tui.ssh.rooms.room import Room

_SHORTEST_WAIT = 2.0  # lets the others see the last move, when the patience ran out long ago


class TurnClock:
    """Gives each turn the table's patience. It stands still while nobody is present."""

    def __init__(self, room: "Room") -> None:
        self.dozing: set[Owner] = set()
        """Those whose time ran out. The others need not wait for them until they stir."""
        self._room = room
        self._left_at: dict[Owner, float] = {}
        self._timing: object = None
        self._handle: TimerHandle | None = None

    def follow(self) -> None:
        """Time the turn that the room is at now, unless that is being done."""
        room, table = self._room, self._room.table
        turn = table.game.state.turn if table and room.present else None
        owner = None if turn is None else room.chairs[turn].owner
        timing = (table, len(table.game.throws)) if table and owner else None
        if timing == self._timing:
            return
        self._timing = timing
        if self._handle:
            self._handle.cancel()
        if owner:
            patience: float = room.arrangement.patience
            if not room.is_here(owner):
                gone = monotonic() - self._left_at.setdefault(owner, monotonic())
                patience = max(patience - gone, min(patience, _SHORTEST_WAIT))
            # A fresh context, or the timer would keep the app of whoever threw last alive.
            self._handle = get_running_loop().call_later(patience, self._ring, context=Context())

    def stir(self, guest: Guest) -> None:
        """A guest did something. Someone alone at a table is never hurried while they do."""
        owner = self._room.present.get(guest)
        if owner is None:
            return
        returned = self._left_at.pop(owner, None) is not None
        if returned or owner in self.dozing or len(self._room.present) == 1:
            table = self._room.table
            turn = table.game.state.turn if table else None
            if turn is not None and self._room.chairs[turn].owner == owner:
                self._timing = ()
                self.follow()
        if owner in self.dozing:
            self.dozing.remove(owner)
            self._room.announce()

    def note_leaving(self, owner: Owner | None) -> None:
        if owner and not self._room.is_here(owner):
            self._left_at[owner] = monotonic()

    def _ring(self) -> None:
        table = self._room.table
        if table and (turn := table.game.state.turn) is not None:
            self.dozing |= {owner for owner in [self._room.chairs[turn].owner] if owner}
            table.throw(turn, len(table.game.throws))
