"""A local game is a room with one member."""

import asyncio

import pytest

from goose_tui import GooseError
from goose_tui.rooms import Presence
from tests.rooms.support import setting_up
from tests.support import eventually, member_at, table_of


def test_typed_dice_are_for_people_at_an_own_dice_table():
    plain = table_of()
    assert not member_at(plain).throw(plain.timeline, (1, 1))
    table = table_of(names="Ann,Bot*", own_dice=True)
    member = member_at(table)
    assert not member.throw(table.timeline)
    assert member.throw(table.timeline, (1, 1))
    assert not member.throw(table.timeline, (6, 6))
    assert member.throw(table.timeline)


def test_seats_are_edited_as_at_a_shared_table_and_each_change_is_stored():
    member = setting_up("Ann,Bob")
    room = member.room
    member.seating.add_player(" Cy ")
    member.seating.rename(room.players[0], "Annie")
    member.seating.switch_bot(room.players[1])
    member.seating.move(room.players[2], -1)
    member.seating.move(room.players[0], -1)
    assert room.setup.names == ("Annie", "Cy", "Bob")
    assert member.presences == (Presence.HERE, Presence.HERE, Presence.BOT)
    member.seating.remove(room.players[0])
    member.seating.remove(room.players[1])
    with pytest.raises(GooseError, match="needs 2 players"):
        member.seating.remove(room.players[0])
    with pytest.raises(GooseError, match="Add a player or a bot"):
        member.begin()
    with pytest.raises(GooseError, match="twice"):
        member.seating.add_player("cy")
    assert room._store.saved[-1] == room.setup
    assert member.word is None


def test_a_member_who_seats_only_bots_still_runs_the_table():
    member = setting_up("Ann*,Bob*")
    member.begin()
    first = member.room.table
    member.rematch()
    assert (member.room.table.setup.players, member.room.table.setup.seed) == (
        first.setup.players,
        2,
    )


async def test_a_bot_throws_once_its_member_is_ready_and_not_before():
    table = table_of("1+1", names="Ann,Bot*")
    member, stale = member_at(table), table_of().timeline
    member.allow_bot_throw(table.timeline, 0.01)
    member.allow_bot_throw(table.timeline, None)
    member.allow_bot_throw(stale, 0)
    await asyncio.sleep(0.1)
    assert len(table.game.throws) == 1
    member.allow_bot_throw(table.timeline, 0)
    await eventually(lambda: member.my_turn)
    member.allow_bot_throw(table.timeline, 0)
    await asyncio.sleep(0.1)
    assert len(table.game.throws) == 2
