"""A shared table: who is there, whose the seats are, and the game once it has begun."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time
from typing import Any

from goose_tui.engine import PLAYERS
from goose_tui.ssh.log import log
from goose_tui.ssh.rooms.clock import TurnClock
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.storage.games import list_games, new_journal
from goose_tui.storage.shared_tables import Arrangement, Chair, Owner, write_table
from goose_tui.table import Listeners, SaveError, Seat, Setup, Table, free_name


class Room:
    """Each change is saved and then told to the listeners. `Doings` decides who may make it."""

    def __init__(self, folder: Path, arrangement: Arrangement, table: Table | None = None) -> None:
        self.folder = folder
        self.arrangement = arrangement
        self.table: Table | None = None
        self.present: dict[Guest, Owner | None] = {}
        """Everyone here, with whose seats they hold. A watcher holds nobody's."""
        self.removed: set[Owner] = set()
        """The marks of guests whom the opener has shown out."""
        self.listeners = Listeners()
        self.clock = TurnClock(self)
        self.last_seen = time()
        self.opened_from = ""
        self._lay(table)

    @property
    def code(self) -> str:
        return self.folder.name

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return self.arrangement.chairs

    @property
    def racing(self) -> bool:
        return self.table is not None and not self.table.game.state.over

    @property
    def opener(self) -> Owner | None:
        """Who runs the table: the first player present, so that another takes over at need."""
        return next((c.owner for c in self.chairs if c.owner and self.is_here(c.owner)), None)

    @property
    def owners(self) -> set[Owner]:
        return {chair.owner for chair in self.chairs if chair.owner}

    def is_here(self, owner: Owner) -> bool:
        return owner in self.present.values()

    def claim_of(self, guest: Guest) -> Owner | None:
        """Whose seats a guest would get back. Before the race, those who share a key each sit."""
        owners = [c.owner for c in self.chairs if c.owner and guest.can_claim(c.owner)]
        owners.sort(key=lambda owner: (owner.login != guest.login, self.is_here(owner)))
        for owner in owners:
            if self.table or owner.secret != guest.key or owner.login == guest.login:
                return owner
        return None

    def enter(self, guest: Guest) -> None:
        """Give a guest their seat back, or a new one before the race, or a place to watch."""
        self.present[guest] = self.claim_of(guest)
        self.clock.stir(guest)
        self.seat_watchers()
        self.announce()

    def leave(self, guest: Guest) -> None:
        """The guest's seats stay theirs."""
        if guest in self.present:
            del self.present[guest]
            self.last_seen = time()
            with suppress(OSError):
                os.utime(self.folder)  # so that a restart knows how long it has stood empty
            self.announce()

    def seat_watchers(self) -> None:
        """Before the race, everyone present sits down while there is room."""
        for guest in self.present:
            owner = self.present[guest] = self.present[guest] or self.claim_of(guest)
            if not (self.table or owner) and len(self.chairs) < PLAYERS[-1]:
                self.present[guest] = guest.as_owner
                name = free_name((c.seat.name for c in self.chairs), [guest.name], guest.name)
                self.rearrange(chairs=(*self.chairs, Chair(Seat(name), guest.as_owner)))

    def rearrange(self, **changes: Any) -> None:
        self.arrangement = replace(self.arrangement, **changes)
        try:
            write_table(self.folder, self.arrangement)
        except SaveError as error:
            log.error("table %s: %s", self.code, error)
        self.announce()

    def begin(self) -> None:
        """Lay a new game, with the system's own dice."""
        self.clear()
        setup = Setup(self.arrangement.rules, tuple(chair.seat for chair in self.chairs))
        table = Table(setup, journal=new_journal(setup, self.folder))
        table.save()
        self._lay(table)
        self.announce()

    def clear(self) -> None:
        """Put the last game away."""
        self.close()
        for path in list_games(self.folder):
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        """Let go of the game's file."""
        if self.table:
            self.table.listeners.remove(self.announce)
            self.table.close()
        self.table = None
        self.clock.follow()

    def announce(self) -> None:
        self.clock.follow()
        self.listeners.tell()

    def _lay(self, table: Table | None) -> None:
        self.table = table
        if table:
            table.listeners.add(self.announce)
