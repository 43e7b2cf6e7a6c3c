"""What one guest may do in a room. The screens and the plain mode both go through here."""

from typing import Any

from goose_tui.engine import PLAYERS, Rules, check_finishable
from goose_tui.ssh.rooms.guest import Guest, RefusedError
from goose_tui.ssh.rooms.room import Room
from goose_tui.storage.shared_tables import Chair, Owner
from goose_tui.table import Seat, checked_name, with_bots

PATIENCES = (15, 30, 60, 120, 300, 600)


class Doings:
    """Each method does the thing, or raises a `GooseError` that tells the guest why not."""

    def __init__(self, room: Room, guest: Guest) -> None:
        self.room = room
        self.guest = guest

    @property
    def owner(self) -> Owner | None:
        """Whose seats this guest holds."""
        return self.room.present.get(self.guest)

    @property
    def is_opener(self) -> bool:
        return self.owner is not None and self.owner == self.room.opener

    @property
    def word(self) -> str | None:
        """The rejoin word of this guest's seats, unless their key does that job."""
        return self.owner.secret if self.owner and self.owner.secret != self.guest.key else None

    def remark(self, seat: int) -> str:
        """A word on who is in a seat."""
        owner = self.room.chairs[seat].owner
        if owner is None:
            return "bot"
        if not self.room.is_here(owner):
            return "away"
        if owner in self.room.clock.dozing:
            return "idle"
        return "you" if owner == self.owner else ""

    def begin(self) -> None:
        self._check_opener("begin the game")
        if len(self.room.chairs) < PLAYERS[0]:
            raise RefusedError("A game needs 2 players. Wait for a friend, or add a bot.")
        self.room.begin()

    def rematch(self) -> None:
        if self.room.racing or not (self.room.table and self.owner):
            raise RefusedError("Only a player can call a rematch, once the game is over.")
        self.room.begin()

    def reopen(self) -> None:
        """After a game, go back to the waiting room, where watchers get seats."""
        if self.room.racing or not self.is_opener:
            raise RefusedError("Only the opener can change the table, once the game is over.")
        self.room.clear()
        self.room.seat_watchers()
        self.room.announce()

    def choose(self, rules: Rules | None = None, **options: Any) -> None:
        """Set the rules, or `listed` or `patience`."""
        self._check_opener("change the table")
        if rules and rules.changes:
            check_finishable(rules)
        self.room.rearrange(rules=rules or self.room.arrangement.rules, **options)

    def add_bot(self) -> None:
        self._check_opener("add a bot")
        self._add(Chair(with_bots([chair.seat for chair in self.room.chairs], 1)[-1]))

    def add_player(self, name: str) -> None:
        """Seat one more person at this guest's keyboard."""
        self._check_waiting()
        self._add(Chair(Seat(checked_name(name, self._names())), self.owner))

    def may_rename(self, chair: Chair) -> bool:
        return self.is_opener if chair.seat.bot else chair.owner == self.owner

    def rename(self, chair: Chair, name: str) -> None:
        self._check_chair(chair, may=self.may_rename(chair))
        others = (each for each in self._names() if each != chair.seat.name)
        renamed = Chair(Seat(checked_name(name, others), chair.seat.bot), chair.owner)
        self.room.rearrange(chairs=tuple(renamed if c == chair else c for c in self.room.chairs))

    def remove(self, chair: Chair) -> None:
        """Take a seat away. A guest who has none left is shown out."""
        room = self.room
        self._check_chair(chair, may=chair.owner == self.owner or self.is_opener)
        left = tuple(each for each in room.chairs if each != chair)
        if chair.owner and all(each.owner != chair.owner for each in left):
            if chair.owner == self.owner:
                raise RefusedError("That is your only seat. To give it up, leave the table.")
            shown_out = (g for g, owner in room.present.items() if owner == chair.owner)
            room.removed = room.removed.union({chair.owner}, *(g.marks for g in shown_out))
            room.present = {g: owner for g, owner in room.present.items() if owner != chair.owner}
        room.rearrange(chairs=left)
        room.seat_watchers()

    def give_up_seats(self) -> None:
        """Leave for good. In a game the seats stay, and their dice throw themselves."""
        room, owner = self.room, self.owner
        room.leave(self.guest)
        if owner and not (room.table or room.is_here(owner)):
            room.rearrange(chairs=tuple(each for each in room.chairs if each.owner != owner))
            room.seat_watchers()

    def _names(self) -> list[str]:
        return [chair.seat.name for chair in self.room.chairs]

    def _add(self, chair: Chair) -> None:
        if len(self.room.chairs) >= PLAYERS[-1]:
            raise RefusedError(f"A table has room for {PLAYERS[-1]} players.")
        self.room.rearrange(chairs=(*self.room.chairs, chair))

    def _check_waiting(self) -> None:
        if self.room.table:
            raise RefusedError("The game has begun, and the table never changes in mid-race.")
        if not self.owner:
            raise RefusedError("The table is full, so you can only watch.")

    def _check_opener(self, deed: str) -> None:
        self._check_waiting()
        if not self.is_opener:
            raise RefusedError(f"Only the opener of the table can {deed}.")

    def _check_chair(self, chair: Chair, may: bool) -> None:
        self._check_waiting()
        if not (may and chair in self.room.chairs):
            raise RefusedError("That seat is not yours to change.")
