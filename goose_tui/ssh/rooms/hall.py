"""All the tables of one server."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from time import time

from goose_tui.engine import GooseError, Rules
from goose_tui.ssh.limits import Allowance, Limits
from goose_tui.ssh.log import log
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.rooms.guest import Guest, RefusedError
from goose_tui.ssh.rooms.room import Room
from goose_tui.storage.games import list_games, open_game
from goose_tui.storage.shared_tables import Arrangement, delete_table, last_touched, read_table
from goose_tui.storage.variants import Entry
from goose_tui.table import Listeners
from goose_tui.text import fold, quoted

CODE_CHARACTERS = "34679ACDEFHJKMNPQRTUVWXY"  # none is easily taken for another
CODE_LENGTH = 6
QUICK_GAME_BOTS = 2


class Hall:
    """Opens, finds, restores and expires rooms, within the limits."""

    def __init__(self, folder: Path, boards: Sequence[Entry], limits: Limits) -> None:
        self.boards = boards
        self.rooms: dict[str, Room] = {}
        self.listed: list[Room] = []
        """The tables that anyone may see: those that are listed, and have someone at them."""
        self.listeners = Listeners()
        """Told when the list has changed, at most once in each `sweep`."""
        self._listing: object = []
        self._folder = folder
        self._limits = limits
        self._guesses: dict[str, Allowance] = {}

    def restore(self) -> None:
        """Bring back every stored table. One that cannot be read is logged and left alone."""
        for folder in sorted(self._folder.glob("?" * CODE_LENGTH)):
            try:
                touched, arrangement, games = (
                    last_touched(folder),
                    read_table(folder),
                    list_games(folder),
                )
                room = Room(folder, arrangement, open_game(games[0]) if games else None)
                if room.table and room.table.setup.seats != tuple(c.seat for c in room.chairs):
                    room.close()
                    raise GooseError("Its game has other players than the table.")
            except (GooseError, OSError) as error:
                log.error("table %s is not restored: %s", folder.name, error)
            else:
                room.last_seen = touched
                self.rooms[room.code] = room
        self.sweep()

    def open(self, guest: Guest) -> Doings:
        """A new table, with the guest as its opener."""
        theirs = sum(room.opened_from == guest.address for room in self.rooms.values())
        if len(self.rooms) >= self._limits.tables or theirs >= self._limits.tables_per_address:
            raise RefusedError("There is no room for another table. Join one, or try again later.")
        while (folder := self._folder / _new_code()).name in self.rooms or folder.exists():
            pass
        room = self.rooms[folder.name] = Room(folder, Arrangement(Rules.of(self.boards[0].variant)))
        room.opened_from = guest.address
        return self.enter(room, guest)

    def quick_game(self, guest: Guest) -> Doings:
        """A game against bots, already begun."""
        doings = self.open(guest)
        for _ in range(QUICK_GAME_BOTS):
            doings.add_bot()
        doings.begin()
        return doings

    def join(self, guest: Guest, code: str) -> Doings:
        """Enter the table with this code, in either letter case."""
        room = self.rooms.get(code.strip().upper())
        if not (room and room.claim_of(guest)):
            self._guess(guest, right=room is not None)
        if room is None:
            raise RefusedError(f"There is no table {quoted(code)}. A code is like K7M4QX.")
        return self.enter(room, guest)

    def enter(self, room: Room, guest: Guest) -> Doings:
        if self.rooms.get(room.code) is not room:
            raise RefusedError("That table has closed.")
        if guest.marks & room.removed and not room.claim_of(guest):
            raise RefusedError("The opener has removed you from that table.")
        room.enter(guest)
        log.info("%s from %s is at table %s", guest.name, guest.address, room.code)
        return Doings(room, guest)

    def recognise(self, guest: Guest, word: str) -> None:
        """Give a guest the seats that a rejoin word belongs to."""
        owners = (owner for room in self.rooms.values() for owner in room.owners)
        known = fold(word).isalpha() and any(owner.secret == fold(word) for owner in owners)
        self._guess(guest, right=known)
        if not known:
            raise RefusedError("No seat has that rejoin word. Check its spelling.")
        guest.adopt(fold(word))

    def games_of(self, guest: Guest) -> list[Room]:
        """The unfinished tables at which a guest has a seat."""
        unfinished = (room for room in self.rooms.values() if room.racing or not room.table)
        return [room for room in unfinished if any(map(guest.can_claim, room.owners))]

    def sweep(self) -> None:
        """Remove the tables that nobody will come back to, and renew the list of open ones."""
        limits = self._limits
        for room in list(self.rooms.values()):
            under_way = room.racing and room.table and room.table.game.throws
            lasts = limits.abandoned_seconds if under_way else limits.waiting_seconds
            if not room.present and (not room.owners or time() - room.last_seen > lasts):
                room.close()
                delete_table(self.rooms.pop(room.code).folder)
                log.info("table %s has expired", room.code)
        self._guesses = {at: left for at, left in self._guesses.items() if not left.unused}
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
        allowance = self._guesses.setdefault(guest.address, Allowance(most / seconds, most))
        if allowance.left < 1:
            raise RefusedError("Too many wrong codes or words. Wait a few minutes and try again.")
        if not right:
            allowance.spend()
            log.info("%s from %s gave a wrong code or word", guest.name, guest.address)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(CODE_LENGTH))
