"""All the rooms of one server."""

import logging
import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from time import time
from typing import Protocol

from goose_tui.engine import GooseError, Rules, Variant
from goose_tui.lobby.arrangement import Arrangement
from goose_tui.lobby.guest import Guest, RefusedError
from goose_tui.lobby.member import Member
from goose_tui.lobby.room import Room, RoomStore
from goose_tui.lobby.token_bucket import TokenBucket
from goose_tui.table import Listeners
from goose_tui.text import fold, quoted
from goose_tui.wording import _

log = logging.getLogger(__name__)

CODE_CHARACTERS = "34679ACDEFHJKMNPQRTUVWXY"  # none is easily taken for another
CODE_LENGTH = 6
QUICK_GAME_BOTS = 2


@dataclass(frozen=True)
class LobbyLimits:
    """What guests may take of a lobby. docs/hosting.md says what happens past each."""

    tables: int = 1000
    tables_per_address: int = 250
    wrong_guesses: int = 20
    """Wrong codes and rejoin words from one address, in `guess_seconds`."""
    guess_seconds: int = 600
    waiting_seconds: int = 24 * 3600
    """How long an empty table lasts if its race has not begun, or is over."""
    abandoned_seconds: int = 14 * 24 * 3600
    """How long an empty table lasts in mid-race."""


class LobbyStore(Protocol):
    """Where a lobby keeps its rooms."""

    def codes(self) -> Collection[str]:
        """The code of every stored room, whether or not it can be read."""

    def store_for(self, code: str) -> RoomStore:
        """The store of a new room."""

    def restore(self, code: str) -> Room:
        """A room as it was stored, or a `GooseError`."""

    def delete(self, code: str) -> None:
        """Forget a room and its game."""


class Lobby:
    """Opens, finds, restores and expires rooms, within the limits."""

    def __init__(self, store: LobbyStore, boards: Sequence[Variant], limits: LobbyLimits) -> None:
        self.boards = boards
        self.rooms: dict[str, Room] = {}
        self.listed: list[Room] = []
        """The tables that anyone may see: those that are listed, and have someone at them."""
        self.listeners = Listeners()
        """Told when the list has changed, at most once in each `sweep`."""
        self._listing: object = []
        self._store = store
        self._limits = limits
        self._guesses: dict[str, TokenBucket] = {}
        self._unreadable: set[str] = set()

    def restore(self) -> None:
        """Bring back every stored table. One that cannot be read is logged and left alone."""
        for code in sorted(self._store.codes()):
            try:
                self.rooms[code] = self._store.restore(code)
            except GooseError as error:
                self._unreadable.add(code)
                log.error("table %s is not restored: %s", code, error)
        self.sweep()

    def open(self, guest: Guest) -> Member:
        """A new table, with the guest as its opener."""
        theirs = sum(room.opened_from == guest.address for room in self.rooms.values())
        if len(self.rooms) >= self._limits.tables or theirs >= self._limits.tables_per_address:
            raise RefusedError(
                _("There is no room for another table. Join one, or try again later.")
            )
        while (code := _new_code()) in self.rooms or code in self._unreadable:
            pass
        arrangement = Arrangement(Rules.of(self.boards[0]))
        room = self.rooms[code] = Room(self._store.store_for(code), arrangement, code=code)
        room.opened_from = guest.address
        return self.enter(room, guest)

    def quick_game(self, guest: Guest) -> Member:
        """A game against bots, already begun."""
        member = self.open(guest)
        for _bot in range(QUICK_GAME_BOTS):
            member.add_bot()
        member.begin()
        return member

    def join(self, guest: Guest, code: str) -> Member:
        """Enter the table with this code, in either letter case."""
        room = self.rooms.get(code.strip().upper())
        if not (room and room.claim_of(guest)):
            self._guess(guest, right=room is not None)
        if room is None:
            raise RefusedError(
                _("There is no table {code}. A code is like K7M4QX.", code=quoted(code))
            )
        return self.enter(room, guest)

    def enter(self, room: Room, guest: Guest) -> Member:
        if self.rooms.get(room.code) is not room:
            raise RefusedError(_("That table has closed."))
        if guest.marks & room.removed and not room.claim_of(guest):
            raise RefusedError(_("The opener has removed you from that table."))
        room.enter(guest)
        log.info("%s from %s is at table %s", guest.name, guest.address, room.code)
        return Member(room, guest)

    def recognise(self, guest: Guest, word: str) -> None:
        """Give a guest the seats that a rejoin word belongs to."""
        owners = (owner for room in self.rooms.values() for owner in room.arrangement.owners)
        known = fold(word).isalpha() and any(owner.secret == fold(word) for owner in owners)
        self._guess(guest, right=known)
        if not known:
            raise RefusedError(_("No seat has that rejoin word. Check its spelling."))
        guest.adopt(fold(word))

    def games_of(self, guest: Guest) -> list[Room]:
        """The unfinished tables at which a guest has a seat."""
        unfinished = (room for room in self.rooms.values() if room.racing or not room.table)
        return [room for room in unfinished if any(map(guest.can_claim, room.arrangement.owners))]

    def sweep(self) -> None:
        """Remove the tables that nobody will come back to, and renew the list of open ones."""
        limits = self._limits
        for room in list(self.rooms.values()):
            lasts = limits.abandoned_seconds if room.under_way else limits.waiting_seconds
            expired = not room.arrangement.owners or time() - room.last_seen > lasts
            if expired and not room.present:
                room.close()
                del self.rooms[room.code]
                self._store.delete(room.code)
                log.info("table %s has expired", room.code)
        self._guesses = {at: left for at, left in self._guesses.items() if not left.full}
        self.listed = [r for r in self.rooms.values() if r.arrangement.listed and r.present]
        listing = [(room, room.arrangement, room.racing) for room in self.listed]
        if listing != self._listing:
            self._listing = listing
            self.listeners.tell()

    def close(self) -> None:
        for room in self.rooms.values():
            room.close()

    def _guess(self, guest: Guest, right: bool) -> None:
        """Count a wrong guess. Past the limit right ones are refused too, or they would show."""
        most, seconds = self._limits.wrong_guesses, self._limits.guess_seconds
        guesses = self._guesses.setdefault(guest.address, TokenBucket(most / seconds, most))
        if guesses.left < 1:
            raise RefusedError(
                _("Too many wrong codes or words. Wait a few minutes and try again.")
            )
        if not right:
            guesses.spend()
            log.info("%s from %s gave a wrong code or word", guest.name, guest.address)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _place in range(CODE_LENGTH))
