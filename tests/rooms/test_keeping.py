"""Nothing that people played is deleted, or played on, behind their backs."""

import asyncio
import os
from dataclasses import replace
from time import monotonic

import pytest

from goose_tui import GooseError
from goose_tui.rooms import PHRASES, News, SeatTiming
from goose_tui.storage.paths import tables_folder
from tests.rooms.support import finish, guest, held, names, racing, throw, waiting
from tests.server.support import new_lobby
from tests.support import eventually

DAY = 24 * 3600


def after_games(count, *members):
    for game in range(count):
        if game:
            members[0].rematch()
        finish(members[0].room.table)
    return members


def hurried(*members):
    """Begin with next to no patience."""
    room = members[0].room
    room.setup = replace(room.setup, patience=0.01, seed=1)
    members[0].begin()
    return room


async def stands_still(room):
    """Even with everyone ready for whatever throws by itself."""
    game = room.table.game
    for each in room.present:
        room.clock.set_bot_delay(each, 0)
    await asyncio.sleep(0.1)
    return room.table.game is game and room.clock.countdown is None


async def test_a_table_lasts_long_if_and_only_if_a_person_has_played_there():
    lobby = new_lobby()
    mid_race, over, rematch, reopened, begun = (
        racing(lobby, guest(f"a{n}"), guest("bob")) for n in range(5)
    )
    throw(mid_race[0])
    for members in (over, rematch, reopened):
        after_games(1, *members)
    rematch[0].rematch()
    reopened[0].reopen()
    begun[0].room.table.throw_unattended()
    played = {members[0].room.code for members in (mid_race, over, rematch, reopened)}
    for member in (*mid_race, *over, *rematch, *reopened, *begun, *waiting(lobby, guest("cy"))):
        member.leave()
    for days, left in ((0.9, set(lobby.rooms)), (0.2, played), (12.8, played), (0.2, set())):
        for room in lobby.rooms.values():
            room.last_seen -= days * DAY
        lobby.sweep()
        assert lobby.rooms.keys() == left == {path.name for path in tables_folder().iterdir()}
    with pytest.raises(GooseError, match="It has closed"):
        lobby.join(guest("bob"), played.pop())


async def test_time_with_the_server_off_deletes_nothing():
    lobby = new_lobby()
    after_games(3, *racing(lobby, guest("ann"), guest("bob")))
    waiting(lobby, guest("cy"))
    lobby.close()
    for path in tables_folder().rglob("*"):
        os.utime(path, (path.stat().st_mtime - 400 * DAY,) * 2)
    (again := new_lobby()).restore()
    assert sorted(room.tally.games for room in again.rooms.values()) == [0, 3]


async def test_an_evening_stays_with_whoever_leaves_its_waiting_room_last():
    lobby = new_lobby()
    ann, bob = after_games(2, *racing(lobby, guest("ann"), guest("bob")))
    ann.reopen()
    for member in (ann, bob):
        member.give_up_seats()
    lobby.sweep()
    (room,) = lobby.games_of(bob.guest)
    assert (room.tally.games, len(room.earlier_games), names(room)) == (2, 2, ["Bob"])
    lobby.discard(bob.guest, room)
    assert not list(tables_folder().iterdir())


async def test_finished_tables_neither_give_way_nor_keep_their_opener_from_new_ones():
    lobby, kept = new_lobby(tables_per_guest=2), set()
    for _evening in range(3):
        (mum,) = waiting(lobby, guest("mum", "k"))
        mum.seating.add_player("Tot")
        mum.begin()
        after_games(1, mum)[0].quit()
        kept.add(mum.room.code)
    for _table in range(5):
        lobby.open(guest("mum", "k")).quit()
    assert (kept <= lobby.rooms.keys(), len(lobby.rooms)) == (True, 5)


@pytest.mark.parametrize("first", ["a person", "a bot"])
async def test_a_race_stands_still_before_watchers_and_those_who_wait_for_the_rematch(first):
    lobby = new_lobby()
    ann, bob = waiting(lobby, guest("ann", "a"), guest("bob"))
    if first == "a bot":
        ann.seating.switch_bot(ann.room.players[0])
    room = hurried(ann, bob)
    watcher, newcomer = (lobby.join(guest(name), room.code) for name in ("cy", "di"))
    newcomer.seating.ask_for_seat(SeatTiming.REMATCH)
    ann.seating.answer(newcomer.guest, SeatTiming.REMATCH)
    for member in (ann, bob):
        member.quit()
    assert await stands_still(room)
    assert not throw(watcher)


async def test_the_clock_runs_only_while_a_player_at_another_keyboard_is_kept_waiting():
    lobby = new_lobby()
    mum, bob = waiting(lobby, guest("mum", "m"), guest("bob", "b"))
    mum.seating.add_player("Tot")
    mum.seating.add_bot()
    bob.leave()
    room = hurried(mum)
    for other in (guest("mum", "m"), guest("watcher")):
        lobby.join(other, room.code)
    assert await stands_still(room)
    lobby.join(guest("bob", "b"), room.code)
    await eventually(lambda: room.table.game.throws)
    assert room.table.game.throws[0].unattended


async def test_a_race_that_everyone_has_walked_away_from_stands_still():
    ann, bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    room = hurried(ann, bob)
    await eventually(lambda: bob.my_turn)
    assert await stands_still(room)
    ann.mark_active()
    await eventually(lambda: len(room.table.game.throws) > 1)


@pytest.mark.parametrize("is_here", [True, False])
async def test_a_stand_in_bans_nobody(is_here):
    lobby = new_lobby()
    ann, bob, cy = waiting(lobby, guest("ann"), guest("bob", "b"), guest("cy", "c"))
    ann.leave()
    if not is_here:
        cy.leave()
    bob.seating.remove(ann.room.players[2])
    assert (cy.present, names(ann.room)) == (False, ["Ann", "Bob"])
    assert held(lobby.join(guest("cy", "c"), ann.room.code)) == [2]


async def test_only_the_seats_that_were_named_are_dropped_and_their_owners_may_come_back():
    lobby = new_lobby()
    ann, bob, cy = waiting(lobby, guest("ann"), guest("bob"), guest("cy", "c"))
    ann.seating.add_bot()
    cy.leave()
    named = ann.room.absent
    bob.leave()
    ann.seating.drop(named)
    assert names(ann.room) == ["Ann", "Bob", "Gander"]
    assert held(lobby.join(guest("cy", "c"), ann.room.code)) == [3]


async def test_a_wish_for_a_seat_outlives_a_reload_and_is_one_for_two_tabs():
    lobby = new_lobby()
    ann, _bob = racing(lobby, guest("ann"), guest("bob"))
    room, first = ann.room, lobby.join(guest("cy", "c"), ann.room.code)
    first.seating.ask_for_seat(SeatTiming.NOW)
    assert (news := News(ann)).seat_requests() == [("Cy", SeatTiming.NOW)]
    first.leave()
    assert (room.seat_requests, news.seat_requests()) == ({}, [])
    tabs = [lobby.join(guest("cy", "c"), room.code) for _tab in range(2)]
    assert [tab.is_asking for tab in tabs] == [True, True]
    tabs[0].seating.ask_for_seat(SeatTiming.NOW)
    assert (len(room.seat_requests), news.seat_requests()) == (1, [])
    ann.seating.answer(first.guest, SeatTiming.NOW)
    assert (names(room), [held(tab) for tab in tabs]) == (["Ann", "Bob", "Cy"], [[2], [2]])
    assert room.chat.seat_requests == {}


async def test_names_at_a_table_differ():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann"), guest("bob"))
    room = ann.room
    watchers = [
        lobby.join(guest(name, str(n)), room.code) for n, name in enumerate(["ann", "ANN", "cy"])
    ]
    bob.seating.rename(room.players[1], "Cy")
    for watcher in watchers:
        watcher.call(PHRASES[0])
    assert [call.name for call in room.chat.calls] == ["Ann 2", "ANN 3", "Cy 2"]


async def test_a_player_who_was_removed_while_away_goes_on_with_their_line_in_the_tally():
    lobby = new_lobby()
    ann, bob, cy = racing(lobby, guest("ann"), guest("bob"), guest("cy", "c"))
    for member in (ann, cy):
        member.leave()
    bob.seating.remove(ann.room.players[2])
    cy = lobby.join(guest("cy", "c"), ann.room.code)
    cy.seating.ask_for_seat(SeatTiming.NOW)
    bob.seating.answer(cy.guest, SeatTiming.NOW)
    assert [player.name for player in ann.room.newcomers] == ["Cy"]


async def test_a_race_that_is_down_to_bots_goes_on_for_whoever_waits_for_the_rematch():
    lobby = new_lobby()
    ann = lobby.quick_game(guest("ann"))
    cy = lobby.join(guest("cy"), ann.room.code)
    cy.seating.ask_for_seat(SeatTiming.REMATCH)
    ann.seating.answer(cy.guest, SeatTiming.REMATCH)
    ann.seating.remove(ann.room.players[0])
    assert not await stands_still(ann.room)


@pytest.mark.parametrize("visit", [False, True], ids=["left alone", "a visit and a crash"])
async def test_the_time_that_a_table_stands_empty_adds_up_over_restarts(visit):
    lobby = new_lobby()
    for member in after_games(1, *racing(lobby, guest("ann"), guest("bob"))):
        member.leave()
    for week in range(2):
        (room,) = lobby.rooms.values()
        room.last_seen -= 7.1 * DAY
        if visit and week:
            lobby.join(guest("cy"), room.code)
            room.table.close()
        else:
            lobby.close()
        (lobby := new_lobby()).restore()
    assert [monotonic() - room.last_seen < DAY for room in lobby.rooms.values()] == [True] * visit


async def test_a_guest_with_very_many_finished_tables_is_told_to_discard_one():
    lobby = new_lobby(tables_per_guest=1, tables_per_address=4)
    for _game in range(3):
        after_games(1, lobby.quick_game(guest("ann", "k")))[0].quit()
    with pytest.raises(GooseError, match=r"discard one first\. Their codes"):
        lobby.open(guest("ann", "k"))


async def test_a_namesake_does_not_take_the_name_of_a_leaver_who_watches():
    lobby = new_lobby()
    ann, _bob, cy = racing(lobby, guest("ann"), guest("bob"), guest("cy", "c"))
    cy.seating.remove(ann.room.players[2])
    stranger = lobby.join(guest("cy", "other"), ann.room.code)
    cy.leave()
    cy = lobby.join(guest("cy", "c"), ann.room.code)
    for member in (stranger, cy):
        member.seating.ask_for_seat(SeatTiming.REMATCH)
        ann.seating.answer(member.guest, SeatTiming.REMATCH)
    assert [each.seating.own[0].name for each in (stranger, cy)] == ["Cy 2", "Cy"]
