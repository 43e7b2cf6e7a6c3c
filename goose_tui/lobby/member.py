"""What one keyboard may do in a room. Every front end goes through here."""

from __future__ import annotations

from enum import Enum, auto
from typing import Any

from goose_tui.engine import PLAYERS, Dice, check_finishable
from goose_tui.lobby.arrangement import Arrangement, Chair, Owner
from goose_tui.lobby.guest import Guest, RefusedError
from goose_tui.lobby.room import MOST_SEATS_OF_A_GUEST, Room, RoomStore
from goose_tui.table import SHAPES, Seat, Setup, Table, Timeline, entered_name, with_bots
from goose_tui.text import quoted
from goose_tui.wording import _, sentences, suggestion

MOST_BOT_THROWS_AT_ONCE = 100


class Presence(Enum):
    """Who is in a seat, as one member sees it."""

    HERE = auto()
    YOU = auto()
    BOT = auto()
    AWAY = auto()
    IDLE = auto()

    @classmethod
    def of(cls, seat: Seat) -> Presence:
        """Who was in a seat of a saved game."""
        return cls.BOT if seat.bot else cls.HERE


class Member:
    """A guest in a room. A change is made, or a `GooseError` tells the guest why not."""

    def __init__(self, room: Room, guest: Guest) -> None:
        self.room = room
        self.guest = guest

    @classmethod
    def local(cls, store: RoomStore, setup: Setup, table: Table | None = None) -> Member:
        """The only member of a new room, who holds every seat but the bots'."""
        guest = Guest(login="", address="")
        owner = guest.as_owner
        chairs = tuple(Chair(s.name, None if s.bot else owner, s.pawn) for s in setup.seats)
        arrangement = Arrangement(setup.rules, chairs, own_dice=setup.own_dice, seed=setup.seed)
        room = Room(store, arrangement, table)
        room.enter(guest, owner)
        return cls(room, guest)

    # Who this is

    @property
    def present(self) -> bool:
        """False after leaving, or being removed."""
        return self.guest in self.room.present

    @property
    def owner(self) -> Owner | None:
        """Whose seats this member holds. A watcher holds nobody's."""
        return self.room.present.get(self.guest)

    @property
    def is_opener(self) -> bool:
        return self.owner is not None and self.owner == self.room.opener

    @property
    def word(self) -> str | None:
        """The rejoin word of this member's seats, at a shared table."""
        return self.owner.word if self.room.shared and self.owner else None

    @property
    def may_claim(self) -> bool:
        """Whether a rejoin word may help: to a watcher, or beside an away seat of their login."""
        room, owner = self.room, self.owner
        if owner is None or room.table or owner == room.founder:
            return owner is None
        away = (each for each in room.arrangement.owners if not room.is_here(each))
        return any(each.login == owner.login for each in away)

    @property
    def presences(self) -> tuple[Presence, ...]:
        return tuple(map(self.presence, self.room.chairs))

    def holds(self, chair: Chair) -> bool:
        return self.owner is not None and chair.owner == self.owner

    def presence(self, chair: Chair) -> Presence:
        if chair.owner is None:
            return Presence.BOT
        if not self.room.is_here(chair.owner):
            return Presence.AWAY
        if chair.owner in self.room.clock.idle:
            return Presence.IDLE
        return Presence.YOU if self.room.shared and self.holds(chair) else Presence.HERE

    # Playing

    @property
    def my_turn(self) -> bool:
        return self.room.next_chair is not None and self.holds(self.room.next_chair)

    @property
    def bot_is_next(self) -> bool:
        """Whether the next seat throws by itself: a bot's, or another player's who is idle."""
        return self.room.clock.throws_itself(self.guest)

    def throw(self, seen: Timeline, dice: Dice | None = None) -> bool:
        """Throw for the seat that is next, if this member may and has `seen` the game as it is."""
        table = self.room.table
        if table is None or table.timeline is not seen or (seat := seen.game.state.turn) is None:
            return False
        if self.bot_is_next:
            allowed = dice is None
        else:
            allowed = self.my_turn and (dice is not None) == table.setup.own_dice
        return allowed and table.throw(seat, len(seen.game.throws), dice)

    def ready(self, seen: Timeline, rest: float | None) -> None:
        """Let a bot throw after `rest` seconds, having `seen` the game. None makes it wait."""
        up_to_date = self.room.table is not None and self.room.table.timeline is seen
        self.room.clock.rest(self.guest, rest if up_to_date else None)

    def hurry_bots(self) -> None:
        """Have the bots throw at once, up to a person's turn."""
        for _throw in range(MOST_BOT_THROWS_AT_ONCE):
            if self.room.table and self.bot_is_next:
                self.throw(self.room.table.timeline)

    def undo(self) -> bool:
        """Take back the last throw of own dice, and say whether there was one."""
        return self.room.table is not None and self.is_opener and self.room.table.undo()

    def stir(self) -> None:
        """Note that this member is at their keyboard."""
        if self.room.clock.stir(self.guest):
            self.room.announce()

    # Running the table

    def begin(self) -> None:
        self.check_ready()
        self.room.begin()

    def check_ready(self) -> None:
        """Refuse, as `begin` would, a table at which no game can be played."""
        self._check_opener()
        if len(self.room.chairs) < PLAYERS[0]:
            raise RefusedError(_("A game needs 2 players. Wait for a friend, or add a bot."))
        if self.room.arrangement.rules.changes:
            check_finishable(self.room.arrangement.rules)

    def rematch(self) -> None:
        """Play again. A race that is not over can be given up only where nobody else has a say."""
        if not (self.room.table and self.owner) or (self.room.racing and self.room.shared):
            raise RefusedError(_("Only a player can call a rematch, once the game is over."))
        self.room.begin()

    def reopen(self) -> None:
        """After a game, go back to the waiting room, where watchers get seats."""
        if self.room.racing or not self.is_opener:
            raise RefusedError(_("Only the opener can change the table, once the game is over."))
        self.room.reopen()

    def choose(self, **changes: Any) -> None:
        """Set the arrangement's `rules`, `own_dice`, `listed` or `patience`."""
        self._check_opener()
        self._rearrange(**changes)

    def leave(self) -> None:
        """Go away. The seats are kept."""
        self.room.leave(self.guest)

    def quit(self) -> None:
        """Go away on purpose. Before a game that frees the seats, but for the founder's."""
        if self.owner == self.room.founder:
            self.leave()
        else:
            self.give_up_seats()

    def give_up_seats(self) -> None:
        """Leave for good. In a game the seats stay, and their dice throw themselves."""
        room, owner = self.room, self.owner
        self.leave()
        if owner and not (room.table or room.is_here(owner)):
            room.rearrange(chairs=tuple(each for each in room.chairs if each.owner != owner))
            room.seat_watchers()

    # Editing seats

    def may_rename(self, chair: Chair) -> bool:
        return self.holds(chair) if chair.owner else self.is_opener

    def may_remove(self, chair: Chair) -> bool:
        is_founders = chair.owner is not None and chair.owner == self.room.founder
        return self.holds(chair) or (self.is_opener and not is_founders)

    def check_spare_seat(self) -> None:
        """Refuse, as adding a player would, a table that cannot take one."""
        self._check_waiting()
        self._check_not_full()
        if self.owner and self.room.has_their_share(self.owner):
            raise RefusedError(
                _("One guest can have {most} seats here.", most=MOST_SEATS_OF_A_GUEST)
            )

    def add_player(self, name: str) -> None:
        """Seat one more person at this keyboard."""
        self.check_spare_seat()
        chair = Chair(entered_name(name, self.room.arrangement.names), self.owner)
        self._rearrange(chairs=(*self.room.chairs, chair))

    def add_bot(self) -> None:
        self._check_opener()
        self._check_not_full()
        bot = with_bots(self.room.arrangement.setup.seats, 1)[-1]
        self._rearrange(chairs=(*self.room.chairs, Chair(bot.name)))

    def rename(self, chair: Chair, name: str) -> None:
        self._check_chair(chair, allowed=self.may_rename(chair))
        others = (each.name for each in self.room.chairs if each != chair)
        self._replace(chair, chair._replace(name=entered_name(name, others)))

    def choose_pawn(self, chair: Chair, shape: str) -> None:
        """Give a seat a shape. Another seat that has it exchanges, if it is this member's too.

        A guest's own shape lasts for their visit.
        """
        self._check_chair(chair, allowed=self.may_rename(chair))
        if shape not in SHAPES:
            problem = _("There is no pawn called {shape}.", shape=quoted(shape))
            raise RefusedError(sentences(problem, suggestion(shape, SHAPES)))
        for other in self.room.chairs:
            if other.pawn == shape and not self.may_rename(other):
                raise RefusedError(_("{name} has that pawn. Choose another.", name=other.name))
        exchange = {chair.pawn: shape, shape: chair.pawn}
        chairs = tuple(c._replace(pawn=exchange.get(c.pawn, c.pawn)) for c in self.room.chairs)
        if (own := next(filter(self.holds, chairs), None)) and own.pawn in exchange:
            self.guest.pawn = own.pawn
        self._rearrange(chairs=chairs)

    def switch_bot(self, chair: Chair) -> None:
        """Hand a seat of a local table to a bot, or take it back."""
        self._check_chair(chair, allowed=not self.room.shared)
        self._replace(chair, chair._replace(owner=None if chair.owner else self.owner))

    def move(self, chair: Chair, way: int) -> None:
        """Move a seat of a local table up (-1) or down (1) the order."""
        self._check_chair(chair, allowed=not self.room.shared)
        chairs = [each for each in self.room.chairs if each != chair]
        chairs.insert(max(0, self.room.chairs.index(chair) + way), chair)
        self._rearrange(chairs=tuple(chairs))

    def remove(self, chair: Chair) -> None:
        """Take a seat away. Another guest who has none left is removed from the room."""
        self._check_chair(chair, allowed=self.may_remove(chair))
        room = self.room
        left = tuple(each for each in room.chairs if each != chair)
        if not room.shared:
            if len(left) < PLAYERS[0]:
                raise RefusedError(_("A game needs 2 players. To play alone, make one a bot."))
        elif chair.owner and all(each.owner != chair.owner for each in left):
            if self.holds(chair):
                raise RefusedError(_("That is your only seat. To give it up, leave the table."))
            room.ban(chair.owner)
        elif chair.owner and chair.owner == room.founder:  # who must stay the first person
            first = next(each for each in left if each.owner == room.founder)
            people = [number for number, each in enumerate(left) if each.owner]
            others = [each for each in left if each != first]
            left = (*others[: people[0]], first, *others[people[0] :])
        self._rearrange(chairs=left)
        room.seat_watchers()

    def _rearrange(self, **changes: Any) -> None:
        self.guest.charge(len(self.room.present) - 1)
        self.room.rearrange(**changes)

    def _replace(self, old: Chair, new: Chair) -> None:
        self._rearrange(chairs=tuple(new if each == old else each for each in self.room.chairs))

    def _check_waiting(self) -> None:
        if self.room.table:
            raise RefusedError(_("The game has begun, and the table never changes in mid-race."))
        if not self.owner:
            raise RefusedError(_("The table is full, so you can only watch."))

    def _check_not_full(self) -> None:
        if len(self.room.chairs) >= PLAYERS[-1]:
            raise RefusedError(_("A table has room for 12 players."))

    def _check_opener(self) -> None:
        self._check_waiting()
        if not self.is_opener:
            raise RefusedError(_("Only the opener of the table can do that."))

    def _check_chair(self, chair: Chair, allowed: bool) -> None:
        self._check_waiting()
        if not (allowed and chair in self.room.chairs):
            raise RefusedError(_("That seat is not yours to change."))
