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
    """Gives each turn the table's patience. It stands still while nobody is present.

    Only time that keeps another player waiting counts against someone. With none but watchers
    there, every turn gets the whole patience, so a game is not raced to its end in a minute.
    """

    def __init__(self, room: "Room") -> None:
        self.dozing: set[Owner] = set()
        """Those whose time ran out. The others need not wait for them until they stir."""
        self._room = room
        self._missed_since: dict[Owner, float] = {}
        self._timing: object = None
        self._renewed = False
        self._handle: TimerHandle | None = None

    def follow(self) -> None:
        """Take note of who is here, and time the turn that the room is at now."""
        room, table = self._room, self._room.table
        away = (c.owner for c in room.chairs if c.owner and not room.is_here(c.owner))
        if room.racing and any(room.present.values()):
            self._missed_since = {each: self._missed_since.get(each, monotonic()) for each in away}
        else:
            self._missed_since.clear()
            self.dozing.clear()
        timing = (table, len(table.game.throws)) if table and self._due and room.present else None
        if timing != self._timing:
            self._timing, self._renewed = timing, False
            self._set()

    def stir(self, guest: Guest) -> None:
        """A guest did something. Whoever is back gets a whole turn; one alone is not hurried."""
        owner = self._room.present.get(guest)
        is_back = owner in self._missed_since or owner in self.dozing
        alone = len(self._room.present) == 1
        if owner and owner == self._due and (alone or (is_back and not self._renewed)):
            self._missed_since.pop(owner, None)
            self._renewed = True
            self._set()
        if owner and owner in self.dozing:
            self.dozing.remove(owner)
            self._room.announce()

    @property
    def _due(self) -> Owner | None:
        """Whose turn it is, unless it is a bot's or nobody's."""
        turn = self._room.table.game.state.turn if self._room.table else None
        return None if turn is None else self._room.chairs[turn].owner

    def _set(self) -> None:
        if self._handle:
            self._handle.cancel()
        if self._timing and (owner := self._due):
            patience = self._room.arrangement.patience
            missed_for = monotonic() - self._missed_since.get(owner, monotonic())
            wait = max(patience - missed_for, min(patience, _SHORTEST_WAIT))
            # A fresh context, or the timer would keep the app of whoever threw last alive.
            self._handle = get_running_loop().call_later(wait, self._ring, owner, context=Context())

    def _ring(self, owner: Owner) -> None:
        table = self._room.table
        if table and (turn := table.game.state.turn) is not None:
            self.dozing.add(owner)
            table.throw(turn, len(table.game.throws))
