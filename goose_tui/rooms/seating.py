"""What one keyboard may do to a room's seats, before a game and in mid-race."""

from collections.abc import Collection

from goose_tui.engine import PLAYERS, Join, Leave
from goose_tui.i18n.messages import _, sentences, suggestion
from goose_tui.i18n.text import fold, quoted
from goose_tui.rooms import chairs
from goose_tui.rooms.arrangement import Chair, Owner
from goose_tui.rooms.chat import SeatTiming
from goose_tui.rooms.guest import Guest, RefusedError
from goose_tui.rooms.room import MOST_SEATS_OF_A_GUEST, Room
from goose_tui.table import SHAPES, entered_name, free_name
from goose_tui.table.players import BOT_NAMES

ONLY_THE_OPENER = _("Only the opener of the table can do that.")


class Seating:
    """A change is made, in the game too if there is one, or a `GooseError` says why not."""

    def __init__(self, room: Room, guest: Guest) -> None:
        self._room = room
        self._guest = guest

    @property
    def own(self) -> list[Chair]:
        """The chairs that this guest holds."""
        return [chair for chair in self._room.chairs if self._holds(chair)]

    # Sitting down

    def check_spare_seat(self) -> None:
        """Refuse, as adding a player would, a table that cannot take one."""
        if self._owner is None:
            raise RefusedError(_("You are watching, so you have no seat to add to."))
        self._check_room_for(self._owner)

    def new_name(self, stem: str) -> str:
        """A name to suggest for one more player, such as `Player 2`."""
        return free_name(self._taken_names(), stem=stem)

    def add_player(self, name: str) -> None:
        """Seat one more person at this keyboard: at once, or after a game for the rematch."""
        room = self._room
        is_playing = any(chair not in room.newcomers for chair in self.own)
        if room.racing and self.own and not (is_playing or room.is_run_by(self._guest)):
            raise RefusedError(_("You have a seat in the rematch."))
        waiting = (c for c in room.newcomers if self._holds(c) and fold(c.name) == fold(name))
        if room.racing and not self._has_left(name) and (chair := next(waiting, None)):
            self._add(chair)
            return
        self.check_spare_seat()
        name = entered_name(name, room.arrangement.names)
        if room.racing and self._has_left(name):
            raise RefusedError(_("{name} has left this race, and can join the next.", name=name))
        self._add(Chair(name, self._owner))

    def add_bot(self) -> None:
        self._check_opener()
        self._check_room_for(None)
        self._add(Chair(free_name(self._taken_names(), BOT_NAMES)))

    @property
    def may_join_now(self) -> bool:
        """Whether a watcher could have a seat in the game in play. A leaver waits for the next."""
        return self._room.can_be_joined and not self._has_left(self._guest.name)

    def ask_for_seat(self, when: SeatTiming) -> None:
        """As a watcher, ask the opener for a seat."""
        room = self._room
        if self._owner or self._guest not in room.present:
            raise RefusedError(_("You have a seat already."))
        self._check_room_for(self._guest.as_owner)
        room.chat.ask_for_seat(self._guest, when if self.may_join_now else SeatTiming.REMATCH)
        room.announce()

    def answer(self, watcher: Guest, when: SeatTiming | None) -> None:
        """As the opener, give a watcher who asked a seat, or with None refuse it."""
        room = self._room
        self._check_opener()
        # They may have reloaded since the opener was asked.
        watcher = next(
            (each for each in room.seat_requests if each.person == watcher.person), watcher
        )
        if (request := room.seat_requests.get(watcher)) is None:
            raise RefusedError(_("{name} is no longer asking for a seat.", name=watcher.name))
        if when is not None:
            self._check_room_for(watcher.as_owner)
            joins_game = when is request is SeatTiming.NOW and room.can_be_joined
            taken = self._taken_names() if joins_game else room.arrangement.names
            name = free_name(taken, [room.watchers[watcher]], watcher.name)
            room.present[watcher] = watcher.as_owner
            chairs.add(room, Chair(name, watcher.as_owner, watcher.pawn), joins_game)
        del room.chat.seat_requests[watcher.person]
        room.seat_watchers()  # their other tabs
        room.announce()

    # Changing a seat

    def may_rename(self, chair: Chair) -> bool:
        return self._holds(chair) if chair.owner else self._room.is_run_by(self._guest)

    def may_switch_bot(self, chair: Chair) -> bool:
        """At a shared table: one's own seat, and for the opener that of someone who is gone."""
        room = self._room
        if not room.shared or self._holds(chair):
            return True
        is_gone = chair.owner is not None and not room.is_here(chair.owner)
        return is_gone and room.is_run_by(self._guest)

    def may_remove(self, chair: Chair) -> bool:
        is_openers = chair.owner is not None and chair.owner == self._room.original_opener
        return self._holds(chair) or (self._room.is_run_by(self._guest) and not is_openers)

    def rename(self, chair: Chair, name: str) -> None:
        self._check_chair(chair, allowed=self.may_rename(chair))
        room = self._room
        is_waiting = chair in room.newcomers
        taken = room.arrangement.names if is_waiting else self._taken_names()
        name = entered_name(name, (each for each in taken if each != chair.name))
        earlier = room.table.setup.tally if room.table and not is_waiting else room.tally
        has_line = fold(name) != fold(chair.name) and earlier.knows(chair.name)
        if has_line and earlier.knows(name):
            problem = _("{name} has a line of their own in the tally.", name=name)
            raise RefusedError(sentences(problem, _("Choose another name.")))
        in_game = map(fold, room.table.setup.names if room.table else ())
        if is_waiting and (has_line or fold(name) in in_game):
            raise RefusedError(_("Rename this player once the rematch has begun."))
        self._alter({chair: chair._replace(name=name)})

    def choose_pawn(self, chair: Chair, shape: str) -> None:
        """Give a seat a shape. Another seat that has it exchanges, if it is this guest's too.

        A guest's own shape lasts for their visit.
        """
        self._check_chair(chair, allowed=self.may_rename(chair))
        if shape not in SHAPES:
            problem = _("There is no pawn called {shape}.", shape=quoted(shape))
            raise RefusedError(sentences(problem, suggestion(shape, SHAPES)))
        changes = {chair: chair._replace(pawn=shape)}
        for other in self._room.chairs:
            if other.pawn == shape and not self.may_rename(other):
                raise RefusedError(_("{name} has that pawn. Choose another.", name=other.name))
            if other.pawn == shape:
                changes[other] = other._replace(pawn=chair.pawn)
        first = next(iter(self.own), None)
        self._alter(changes)
        if first in changes:
            self._guest.pawn = changes[first].pawn

    def switch_bot(self, chair: Chair) -> None:
        """Hand a seat to a bot, or take it back. At a shared table it stays its owner's."""
        self._check_chair(chair, allowed=self.may_switch_bot(chair))
        if self._room.shared:
            self._alter({chair: chair._replace(is_lent=not chair.is_lent)})
        else:
            self._alter({chair: chair._replace(owner=None if chair.owner else self._owner)})

    def move(self, chair: Chair, way: int) -> None:
        """Move a seat of a local table up (-1) or down (1) the order of the next game."""
        room = self._room
        self._check_chair(chair, allowed=not room.shared)
        order = [each for each in room.chairs if each != chair]
        order.insert(max(0, room.chairs.index(chair) + way), chair)
        room.rearrange(chairs=tuple(order))

    def check_removal(self, chair: Chair) -> None:
        """Refuse, as `remove` would, a seat that the table cannot do without."""
        room = self._room
        self._check_chair(chair, allowed=self.may_remove(chair))
        if room.table and room.racing and (seat := room.seat_of(chair)) is not None:
            room.table.check(Leave(seat))
        if not room.shared and len(room.chairs) == PLAYERS[0]:
            raise RefusedError(_("A game needs 2 players. To play alone, make one a bot."))
        if room.shared and self.own == [chair] and not room.table:
            raise RefusedError(_("That is your only seat. To give it up, leave the table."))
        is_alone = set(room.present.values()) <= {None, chair.owner}
        if self.own == [chair] and room.shared and chair.owner == room.original_opener and is_alone:
            raise RefusedError(_("You are the only player here. Hand your seat to a bot, or quit."))

    def remove(self, chair: Chair) -> None:
        """Take a seat away. Another guest who has none left is sent away.

        Only whoever opened the table keeps them out too, and not a stand-in.
        """
        room = self._room
        self.check_removal(chair)
        self._count()
        owner = None if self._holds(chair) else chair.owner
        if owner and room.arrangement.owners.count(owner) == 1:
            if self._owner == room.original_opener:
                room.ban(owner)
            room.send_away(owner)
        chairs.remove(room, chair)
        room.seat_watchers()

    @property
    def droppable(self) -> list[Chair]:
        """The seats of those who are away, if this guest may begin the next game without them."""
        room = self._room
        seats = list(filter(self.may_remove, room.absent))
        is_possible = seats == room.absent and len(room.chairs) - len(seats) >= PLAYERS[0]
        return seats if is_possible and not room.racing else []

    def drop(self, named: Collection[Chair]) -> None:
        """Free those of these seats that are still droppable. Their owners are welcome back."""
        for chair in [each for each in self.droppable if each in named]:
            chairs.remove(self._room, chair)
        self._room.seat_watchers()

    @property
    def _owner(self) -> Owner | None:
        return self._room.present.get(self._guest)

    def _holds(self, chair: Chair) -> bool:
        return self._room.is_held_by(self._guest, chair)

    def _taken_names(self) -> list[str]:
        """A leaver's name stays taken in their game, and is free again for the rematch."""
        room = self._room
        return [*room.arrangement.names, *(room.table.setup.names if room.table else ())]

    def _has_left(self, name: str) -> bool:
        table = self._room.table
        seats = zip(table.setup.names, table.game.state.pawns, strict=True) if table else ()
        return any(pawn.left and fold(each) == fold(name) for each, pawn in seats)

    def _add(self, chair: Chair) -> None:
        room = self._room
        if room.table and room.racing:
            room.table.check(Join(chair.seat))
        self._count()
        chairs.add(room, chair, joins_game=room.racing)

    def _alter(self, changes: dict[Chair, Chair]) -> None:
        if any(old != new for old, new in changes.items()):
            self._count()
            chairs.alter(self._room, changes)

    def _count(self) -> None:
        self._guest.charge(len(self._room.present) - 1)

    def _check_room_for(self, owner: Owner | None) -> None:
        if len(self._room.chairs) >= PLAYERS[-1]:
            raise RefusedError(_("A table has room for 12 players."))
        if owner and self._room.has_their_share(owner):
            raise RefusedError(
                _("One guest can have {most} seats here.", most=MOST_SEATS_OF_A_GUEST)
            )

    def _check_opener(self) -> None:
        if not self._room.is_run_by(self._guest):
            raise RefusedError(ONLY_THE_OPENER)

    def _check_chair(self, chair: Chair, allowed: bool) -> None:
        if chair not in self._room.chairs:
            raise RefusedError(_("That seat has changed meanwhile. Try again."))
        if not allowed:
            raise RefusedError(_("That seat is not yours to change."))
