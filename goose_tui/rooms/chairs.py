"""Keeps a room's chairs and its game's seats in step. A chair finds its seat by its name."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from goose_tui.engine import PLAYERS, Alter, Game, Join, Leave, RuleError
from goose_tui.i18n.messages import _
from goose_tui.rooms.arrangement import Arrangement, Chair, Owner
from goose_tui.rooms.guest import RefusedError, new_word
from goose_tui.rooms.room import Room
from goose_tui.table import Table


def add(room: Room, chair: Chair, joins_game: bool) -> None:
    """Seat one more, in the game in play or from the next on. A leaver's pawn is taken last.

    The chair may be one that was waiting for the rematch.
    """
    others = replace(room.arrangement, chairs=tuple(each for each in room.chairs if each != chair))
    in_game = {look.shape for look in room.table.setup.looks} if room.table else set()
    if room.table and (seat := room.seat_of(chair)) is not None:
        chair = chair._replace(pawn=room.table.setup.looks[seat].shape)
        in_game.remove(chair.pawn)
    free = sorted(others.free_pawns, key=lambda s: (s in in_game, s != chair.pawn))
    chair = chair._replace(pawn=free[0])
    room.arrangement = replace(others, chairs=(*others.chairs, chair))
    if room.table and joins_game:
        room.save()  # first, so that after a crash the seat has an owner
        room.table.change(Join(chair.seat))
    _suit_seat(room, chair, room.seat_of(chair))  # a finished game may still have one of this name
    room.announce()


def alter(room: Room, changes: Mapping[Chair, Chair]) -> None:
    """Replace some chairs, and with them their seats in the game and lines in the tally."""
    tally = room.arrangement.tally
    seats = {old: room.seat_of(old) for old in changes}
    if room.table is None:  # or else the game has the tally, and renames its own players
        for old, new in changes.items():
            tally = tally.renamed(old.name, new.name)
    chairs = tuple(changes.get(chair, chair) for chair in room.chairs)
    room.arrangement = replace(room.arrangement, chairs=chairs, tally=tally)
    for old, new in changes.items():
        _suit_seat(room, new, seats[old])
    room.announce()


def _suit_seat(room: Room, chair: Chair, seat: int | None) -> None:
    if (table := room.table) and seat is not None:
        now = replace(table.setup.seats[seat], pawn=table.setup.looks[seat].shape)
        if now != chair.seat:
            table.change(Alter(seat, chair.seat))


def remove(room: Room, chair: Chair) -> None:
    """Take a chair away, unless a race refuses to let its seat go. A finished game stays as it is.

    An owner who has no other watches from then on. The founder stays the first person.
    """
    if room.table and room.racing and (seat := room.seat_of(chair)) is not None:
        room.table.change(Leave(seat))
    chairs = [each for each in room.chairs if each != chair]
    if others := [each for each in chairs if each.owner and each.owner == chair.owner]:
        if room.shared and chair.owner == room.original_opener:
            first_person = next(number for number, each in enumerate(chairs) if each.owner)
            chairs.remove(others[0])
            chairs.insert(first_person, others[0])
    elif room.shared and chair.owner:
        for guest in [guest for guest, owner in room.present.items() if owner == chair.owner]:
            room.present[guest] = None
            room.leavers[guest.person] = guest.name = chair.name
    room.rearrange(chairs=tuple(chairs))


def expel(room: Room, chair: Chair) -> None:
    """Take away a chair with all its owner's others, and keep that guest out.

    A seat that the race cannot do without goes to a bot.
    """
    if chair.owner is None:
        remove(room, chair)
    else:
        room.ban(chair.owner)
        room.send_away(chair.owner)
        for theirs in [each for each in room.chairs if each.owner == chair.owner]:
            try:
                remove(room, theirs)
            except RuleError:
                alter(room, {theirs: theirs._replace(owner=None, is_lent=False)})
    room.seat_watchers()


def record_leavers(room: Room, table: Table) -> None:
    """Before a finished game goes on, take out those whose chairs have gone since its end."""
    leaves = [Leave(seat) for seat in table.game.state.seated if room.chair_at(seat) is None]
    try:
        reduce(Game.changed, leaves, table.game)
    except RuleError:
        raise RefusedError(_("Too few of this game's players are left to go on with it.")) from None
    for leave in leaves:
        table.change(leave)


def reconcile_with_game(arrangement: Arrangement, table: Table) -> Arrangement:
    """A stored arrangement with its game's seats, if the server died before it could write them.

    A person whose seat is only in the game cannot prove it, so their dice throw themselves.
    """
    setup, state = table.setup, table.game.state
    spare = {chair.name: chair for chair in arrangement.chairs}
    found = {seat: spare.pop(setup.names[seat], None) for seat in state.seated}
    chairs = []
    for number, chair in found.items():
        seat, known = setup.seats[number], chair or _by_earlier_name(spare, table, number)
        if known or not state.over:
            owner = known.owner if known else None
            if owner is None and not seat.bot:
                owner = Owner(new_word(), seat.name)
            is_lent = seat.bot and owner is not None
            chairs.append(Chair(seat.name, owner, setup.looks[number].shape, is_lent))
    order = {name: place for place, name in enumerate(arrangement.names)}
    chairs = [*chairs, *spare.values()][: PLAYERS[-1]]
    if all(chair.name in order for chair in chairs):
        chairs.sort(key=lambda chair: order[chair.name])
    return replace(arrangement, chairs=tuple(chairs), rules=setup.rules, stakes=setup.stakes)


def _by_earlier_name(spare: dict[str, Chair], table: Table, seat: int) -> Chair | None:
    """After a game, a chair may be missing by design, and its old name be someone else's."""
    setups = (beat.setup for beat in table.timeline.beats if not table.game.state.over)
    names = (setup.names[seat] for setup in setups if seat < len(setup.names))
    return next((spare.pop(name) for name in names if name in spare), None)
