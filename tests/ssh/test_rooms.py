import asyncio
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from goose_tui import GooseError
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.ssh.rooms.hall import CODE_CHARACTERS
from goose_tui.ssh.rooms.place import GuestPlace
from goose_tui.storage.paths import tables_folder
from tests.ssh.support import eventually, new_hall


def guest(name, key=None):
    return Guest(name, "127.0.0.1", key)


def waiting(hall, *guests):
    opener = hall.open(guests[0])
    opener.choose(opener.room.arrangement.rules.changed("first", "listed"))
    return [opener, *(hall.join(each, opener.room.code) for each in guests[1:])]


def racing(hall, *guests):
    everyone = waiting(hall, *guests)
    everyone[0].begin()
    return everyone


def place(doings):
    return GuestPlace(doings, doings.room.table)


def names(room):
    return [chair.seat.name for chair in room.chairs]


def finish(table):
    while not table.game.state.over:
        table.throw(table.game.state.turn, len(table.game.throws))


def test_codes_have_no_look_alikes():
    for alike in ("0O", "1IL", "2Z", "5S", "8B", "6G"):
        assert len(set(alike) & set(CODE_CHARACTERS)) <= 1


async def test_only_the_seat_whose_turn_it_is_throws_and_only_once():
    hall = new_hall()
    ann, bob = racing(hall, guest("ann"), guest("bob"))
    watcher = hall.join(guest("cy"), ann.room.code)
    assert [place(each).throw(0) for each in (bob, watcher, ann, ann, bob)] == [0, 0, 1, 0, 0]
    assert not place(bob).throw(1, (6, 6))
    assert ann.room.table.setup.seed is None


async def test_a_seat_comes_back_by_key_or_word_and_never_by_name():
    hall = new_hall()
    ann, bob = racing(hall, guest("ann", "SHA256:a"), guest("bob"))
    room, word = ann.room, bob.word
    assert ann.word is None
    for each in (ann, bob):
        room.leave(each.guest)
    for impostor in (guest("ann"), guest("ann", "SHA256:b"), guest("bob")):
        assert hall.join(impostor, room.code).owner is None
    with pytest.raises(GooseError, match="No seat"):
        hall.recognise(guest("ann"), "SHA256:a")
    assert place(hall.join(guest("other", "SHA256:a"), room.code)).holds(0)
    hall.recognise(returning := guest("robert"), f" {word.upper()} ")
    assert hall.games_of(returning) == [room]
    assert place(hall.join(returning, room.code)).holds(1)


async def test_people_who_share_a_key_or_a_name_or_a_keyboard_each_get_a_seat():
    ann, bob, twin = waiting(new_hall(), guest("ann", "k"), guest("bob", "k"), guest("ann"))
    twin.add_player("Tot")
    ann.begin()
    assert names(ann.room) == ["Ann", "Bob", "Ann 2", "Tot"]
    assert [[n for n in range(4) if place(each).holds(n)] for each in (ann, bob, twin)] == [
        [0],
        [1],
        [2, 3],
    ]


async def test_the_opener_alone_runs_the_table_until_they_leave():
    ann, bob = waiting(new_hall(), guest("ann"), guest("bob"))
    for deed in (
        bob.begin,
        bob.add_bot,
        lambda: bob.choose(listed=True),
        lambda: bob.remove(ann.room.chairs[0]),
    ):
        with pytest.raises(GooseError):
            deed()
    ann.room.leave(ann.guest)
    assert bob.remark(0) == "away"
    bob.begin()
    with pytest.raises(GooseError, match="mid-race"):
        bob.choose(listed=True)


@pytest.mark.parametrize(("key", "next_login"), [("k", "robert"), (None, "bob")])
async def test_a_removed_guest_stays_out(key, next_login):
    hall = new_hall()
    ann, bob = waiting(hall, guest("ann"), guest("bob", key))
    ann.remove(ann.room.chairs[1])
    assert (names(ann.room), bob.owner) == (["Ann"], None)
    with pytest.raises(GooseError, match="removed"):
        hall.join(guest(next_login, key), ann.room.code)


async def test_a_thirteenth_guest_watches_until_a_seat_is_free():
    first, *_, twelfth, last = waiting(new_hall(), *(guest(f"p{n}") for n in range(13)))
    assert last.owner is None
    twelfth.give_up_seats()
    assert names(first.room)[-1] == "P12"


async def test_a_table_is_unlisted_unless_its_opener_lists_it():
    hall = new_hall()
    (ann,) = waiting(hall, guest("ann"))
    hall.sweep()
    assert hall.listed == []
    ann.choose(listed=True)
    hall.sweep()
    assert hall.listed == [ann.room]


async def test_dice_throw_themselves_for_the_idle_but_an_empty_table_stands_still():
    ann, bob = waiting(new_hall(), guest("ann"), guest("bob"))
    room = ann.room
    assert room.arrangement.patience >= 60
    room.arrangement = replace(room.arrangement, patience=0.02)
    ann.begin()
    await eventually(lambda: room.table.game.throws)
    assert bob.remark(0) == "idle"
    assert (place(bob).throws_itself(0), place(ann).throws_itself(0)) == (True, False)
    room.clock.stir(ann.guest)
    assert bob.remark(0) == ""
    for each in (ann, bob):
        room.leave(each.guest)
    game = room.table.game
    await asyncio.sleep(0.2)
    assert room.table.game is game


async def test_a_rematch_keeps_the_table_and_reopening_seats_the_watchers():
    hall = new_hall()
    ann, bob = racing(hall, guest("ann"), guest("bob"))
    room, stale = ann.room, place(ann)
    watcher = hall.join(guest("cy"), room.code)
    with pytest.raises(GooseError):
        bob.rematch()
    finish(room.table)
    with pytest.raises(GooseError):
        watcher.rematch()
    bob.rematch()
    assert (names(room), room.table.game.throws, stale.holds(0)) == (["Ann", "Bob"], (), False)
    finish(room.table)
    ann.reopen()
    assert names(room) == ["Ann", "Bob", "Cy"]


async def test_every_table_is_back_after_a_restart_even_beside_a_damaged_one():
    hall = new_hall()
    ann, _ = racing(hall, guest("ann"), guest("bob"))
    place(ann).throw(0)
    game, (cy,), (di,) = ann.room.table.game, waiting(hall, guest("cy")), waiting(hall, guest("di"))
    (di.room.folder / "table.json").write_text("{")
    hall.close()
    hall = new_hall()
    hall.restore()
    assert hall.rooms.keys() == {ann.room.code, cy.room.code}
    assert hall.rooms[ann.room.code].table.game == game
    assert hall.rooms[cy.room.code].arrangement == cy.room.arrangement
    assert (di.room.folder / "table.json").read_text() == "{"


async def test_a_table_of_format_1_opens():
    shutil.copytree(
        Path(__file__).parents[1] / "fixtures" / "table-1",
        tables_folder() / "K7M4QX",
        copy_function=shutil.copy,
    )
    hall = new_hall(abandoned_seconds=10**10)
    hall.restore()
    room = hall.rooms["K7M4QX"]
    assert (names(room), room.table.game.state.squares) == (["Ann", "Zoë", "Gander"], (26, 12, 4))
    assert (room.arrangement.listed, room.arrangement.patience) == (True, 120)
    hall.recognise(zoe := guest("z"), "bakotemiru")
    assert place(hall.join(zoe, "k7m4qx")).holds(1)
    assert place(hall.join(guest("a", "SHA256:example"), "K7M4QX")).holds(0)


async def test_abandoned_tables_expire():
    hall = new_hall()
    (ann, bob), (cy,) = racing(hall, guest("ann"), guest("bob")), waiting(hall, guest("cy"))
    place(ann).throw(0)
    for each in (ann, bob, cy):
        each.room.leave(each.guest)
    for days, left in ((2, {ann.room.code}), (13, set())):
        for room in hall.rooms.values():
            room.last_seen -= days * 24 * 3600
        hall.sweep()
        assert hall.rooms.keys() == left == {path.name for path in tables_folder().iterdir()}


async def test_limits_on_tables():
    hall = new_hall(tables=3, tables_per_address=2)
    for address, allowed in (("a", True), ("a", True), ("a", False), ("b", True), ("c", False)):
        if allowed:
            hall.open(Guest("ann", address))
        else:
            with pytest.raises(GooseError, match="no room"):
                hall.open(Guest("ann", address))


async def test_wrong_guesses_lock_out_one_address_but_not_from_its_own_seats():
    hall = new_hall(wrong_guesses=2)
    (ann,) = waiting(hall, guest("ann", "k"))
    for wrong in (
        lambda: hall.join(guest("x"), "AAAAAA"),
        lambda: hall.recognise(guest("x"), "babababa"),
    ):
        with pytest.raises(GooseError, match=r"no table|No seat"):
            wrong()
    with pytest.raises(GooseError, match="Too many"):
        hall.join(guest("x"), ann.room.code)
    assert hall.join(guest("ann", "k"), ann.room.code).owner
    assert hall.join(Guest("bob", "elsewhere"), ann.room.code).owner


async def test_time_without_another_player_waiting_counts_against_nobody():
    hall = new_hall()
    ann, bob = waiting(hall, guest("ann", "a"), guest("bob", "b"))
    room = ann.room
    room.arrangement = replace(room.arrangement, patience=0.02)
    ann.begin()
    watcher = hall.join(guest("cy"), room.code)
    room.leave(ann.guest)
    await eventually(lambda: place(watcher).throws_itself(0))
    room.leave(bob.guest)
    throws = len(room.table.game.throws)
    await eventually(lambda: len(room.table.game.throws) > throws or not room.racing)
    assert not any(place(watcher).throws_itself(seat) for seat in (0, 1))


async def test_before_the_race_a_shared_key_does_not_take_an_absent_players_seat():
    hall = new_hall()
    (mum,) = waiting(hall, guest("mum", "k"))
    mum.room.leave(mum.guest)
    for name in ("dad", "mum"):
        hall.join(guest(name, "k"), mum.room.code)
    assert names(mum.room) == ["Mum", "Dad"]
