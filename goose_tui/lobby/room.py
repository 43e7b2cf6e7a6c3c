"""A room: who is there, whose the seats are, and the game once it has begun."""

import logging
from dataclasses import replace
from time import time
from typing import Any, Protocol

from goose_tui.engine import PLAYERS
from goose_tui.lobby.arrangement import Arrangement, Chair, Owner
from goose_tui.lobby.clock import Turn, TurnClock
from goose_tui.lobby.guest import Guest
from goose_tui.table import Listeners, SaveError, Setup, Table, free_name

log = logging.getLogger(__name__)


class RoomStore(Protocol):
    """Where one room keeps what must outlast the process."""

    def save(self, arrangement: Arrangement) -> None:
        """Keep the arrangement, or raise `SaveError`."""

    def new_table(self, setup: Setup) -> Table:
        """A table for a new game, which saves itself."""

    def put_game_away(self) -> None:
        """The room has no more use for its game."""

    def touch(self) -> None:
        """Someone was in the room until now."""


class Room:
    """Each change is saved and then told to the listeners. `Member` decides who may make it."""

    def __init__(
        self, store: RoomStore, arrangement: Arrangement, table: Table | None = None, code: str = ""
    ) -> None:
        self.arrangement = arrangement
        self.table = table
        self.code = code
        """What others join by. A local room has none."""
        self.present: dict[Guest, Owner | None] = {}
        """Everyone here, with whose seats they hold. A watcher holds nobody's."""
        self.removed: set[Owner] = set()
        """The marks of guests whom the opener has removed."""
        self.listeners = Listeners()
        self.clock = TurnClock(self.present, self._throw)
        self.last_seen = time()
        self.opened_from = ""
        self._store = store
        if table:
            table.listeners.add(self.announce)

    @property
    def shared(self) -> bool:
        """Whether other keyboards can be at this table."""
        return bool(self.code)

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return self.arrangement.chairs

    @property
    def racing(self) -> bool:
        return self.table is not None and not self.table.game.state.over

    @property
    def under_way(self) -> bool:
        """Whether a race has had a throw, and is not over."""
        return self.racing and self.table is not None and bool(self.table.game.throws)

    @property
    def next_chair(self) -> Chair | None:
        """Whose turn it is."""
        turn = self.table.game.state.turn if self.table else None
        return None if turn is None else self.chairs[turn]

    @property
    def opener(self) -> Owner | None:
        """Who runs the table: the first player present, or a local member who seats only bots."""
        owners = (*self.arrangement.owners, *self.present.values())
        return next((owner for owner in owners if owner and self.is_here(owner)), None)

    def is_here(self, owner: Owner) -> bool:
        return owner in self.present.values()

    def claim_of(self, guest: Guest) -> Owner | None:
        """Whose seats a guest would get back. Before the race, those who share a key each sit."""
        owners = [owner for owner in self.arrangement.owners if guest.can_claim(owner)]
        owners.sort(key=lambda owner: (owner.login != guest.login, self.is_here(owner)))
        for owner in owners:
            if self.table or owner.secret != guest.key or owner.login == guest.login:
                return owner
        return None

    def enter(self, guest: Guest, owner: Owner | None = None) -> None:
        """Give a guest their seat back, or a new one before the race, or a place to watch."""
        self.present[guest] = owner or self.claim_of(guest)
        self.clock.stir(guest)
        self.seat_watchers()
        self.announce()

    def leave(self, guest: Guest) -> None:
        """The guest's seats stay theirs."""
        if guest in self.present:
            del self.present[guest]
            self.last_seen = time()
            if self.table:
                self.table.save()
            self._store.touch()
            self.announce()

    def ban(self, owner: Owner) -> None:
        """Send away whoever holds this owner's seats, and keep them out."""
        self.removed.add(owner)
        for guest in [guest for guest, held in self.present.items() if held == owner]:
            self.removed |= guest.marks
            del self.present[guest]

    def seat_watchers(self) -> None:
        """Before the race, everyone present sits down while there is room."""
        for guest in self.present:
            owner = self.present[guest] = self.present[guest] or self.claim_of(guest)
            if not (self.table or owner) and len(self.chairs) < PLAYERS[-1]:
                self.present[guest] = guest.as_owner
                name = free_name(self.arrangement.names, [guest.name], guest.name)
                self.rearrange(chairs=(*self.chairs, Chair(name, guest.as_owner)))

    def rearrange(self, **changes: Any) -> None:
        self.arrangement = replace(self.arrangement, **changes)
        try:
            self._store.save(self.arrangement)
        except SaveError as error:
            log.error("table %s: %s", self.code, error)
        self.announce()

    def begin(self) -> None:
        """Begin a game: the first, or a rematch with fresh dice."""
        setup = self.table.setup.rematch() if self.table else self.arrangement.setup
        self._put_game_away()
        self.table = self._store.new_table(setup)
        self.table.listeners.add(self.announce)
        self.announce()

    def reopen(self) -> None:
        """Become a waiting room again."""
        self._put_game_away()
        self.seat_watchers()
        self.announce()

    def close(self) -> None:
        """Stop the clock, and let go of the game's file."""
        self.present.clear()
        self.clock.follow(None, ())
        if self.table:
            self.table.close()

    def announce(self) -> None:
        turn = None
        if self.table and (chair := self.next_chair):
            patience = self.arrangement.patience if self.shared else None
            turn = Turn(self.table.timeline, chair.owner, patience)
        self.clock.follow(turn, self.arrangement.owners)
        self.listeners.tell()

    def _throw(self) -> None:
        if self.table and (turn := self.table.game.state.turn) is not None:
            self.table.throw(turn, len(self.table.game.throws))

    def _put_game_away(self) -> None:
        if self.table:
            self.table.listeners.remove(self.announce)
            self.table.close()
        self.table = None
        self._store.put_game_away()
