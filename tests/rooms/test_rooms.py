import asyncio
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from goose_tui import GooseError
from goose_tui.rooms import Guest, Presence
from goose_tui.rooms.lobby import CODE_CHARACTERS
from goose_tui.storage.paths import tables_folder
from tests.rooms.support import finish, guest, held, names, racing, throw, waiting
from tests.server.support import new_lobby
from tests.support import eventually


def test_codes_have_no_look_alikes():
    for alike in ("0O", "1IL", "2Z", "5S", "8B", "6G"):
        assert len(set(alike) & set(CODE_CHARACTERS)) <= 1


async def test_only_the_seat_whose_turn_it_is_throws_and_only_once():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann"), guest("bob"))
    watcher = lobby.join(guest("cy"), ann.room.code)
    seen = ann.room.table.timeline
    assert [each.throw(seen) for each in (bob, watcher, ann, ann, bob)] == [0, 0, 1, 0, 0]
    assert not throw(bob, (6, 6))
    assert ann.room.table.setup.seed is None


async def test_a_seat_comes_back_by_key_or_word_and_never_by_name():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann", "SHA256:a"), guest("bob"))
    room, word = ann.room, bob.word
    for each in (ann, bob):
        room.leave(each.guest)
    for impostor in (guest("ann"), guest("ann", "SHA256:b"), guest("bob")):
        assert lobby.join(impostor, room.code).owner is None
    with pytest.raises(GooseError, match="No seat"):
        lobby.recognise(guest("ann"), "SHA256:a")
    assert held(lobby.join(guest("other", "SHA256:a"), room.code)) == [0]
    lobby.recognise(returning := guest("robert"), f" {word.upper()} ")
    assert lobby.games_of(returning) == [room]
    assert held(lobby.join(returning, room.code)) == [1]


async def test_people_who_share_a_key_or_a_name_or_a_keyboard_each_get_a_seat():
    ann, bob, twin = waiting(new_lobby(), guest("ann", "k"), guest("bob", "k"), guest("ann"))
    twin.seating.add_player("Tot")
    ann.begin()
    assert names(ann.room) == ["Ann", "Bob", "Ann 2", "Tot"]
    assert [held(each) for each in (ann, bob, twin)] == [
        [0],
        [1],
        [2, 3],
    ]


async def test_the_opener_alone_runs_the_table_until_they_leave():
    ann, bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    for deed in (
        bob.begin,
        bob.seating.add_bot,
        lambda: bob.choose(listed=True),
        lambda: bob.seating.remove(ann.room.players[0]),
    ):
        with pytest.raises(GooseError):
            deed()
    ann.room.leave(ann.guest)
    assert bob.presences[0] is Presence.AWAY
    bob.begin()
    with pytest.raises(GooseError, match="mid-race"):
        bob.choose(listed=True)


@pytest.mark.parametrize(("key", "next_login"), [("k", "robert"), (None, "bob")])
async def test_a_removed_guest_stays_out(key, next_login):
    lobby = new_lobby()
    ann, bob = waiting(lobby, guest("ann"), guest("bob", key))
    ann.seating.remove(ann.room.players[1])
    assert (names(ann.room), bob.owner) == (["Ann"], None)
    with pytest.raises(GooseError, match="removed"):
        lobby.join(guest(next_login, key), ann.room.code)


async def test_a_thirteenth_guest_watches_until_a_seat_is_free():
    first, *_, twelfth, last = waiting(new_lobby(), *(guest(f"p{n}") for n in range(13)))
    assert last.owner is None
    twelfth.give_up_seats()
    assert names(first.room)[-1] == "P12"


async def test_a_table_is_unlisted_unless_its_opener_lists_it():
    lobby = new_lobby()
    (ann,) = waiting(lobby, guest("ann"))
    lobby.sweep()
    assert lobby.listed == []
    ann.choose(listed=True)
    lobby.sweep()
    assert lobby.listed == [ann.room]


async def test_dice_throw_themselves_for_the_idle_but_an_empty_table_stands_still():
    ann, bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    room = ann.room
    assert room.setup.patience >= 60
    room.setup = replace(room.setup, patience=0.02, seed=1)
    ann.begin()
    await eventually(lambda: room.table.game.throws)
    assert bob.presences[0] is Presence.IDLE
    while not ann.my_turn:
        room.table.throw(1, len(room.table.game.throws), (1, 3))
    assert (bob.bot_is_next, ann.bot_is_next) == (True, False)
    ann.mark_active()
    assert bob.presences[0] is Presence.HERE
    for each in (ann, bob):
        room.leave(each.guest)
    game = room.table.game
    await asyncio.sleep(0.2)
    assert room.table.game is game


async def test_a_rematch_keeps_the_table_and_reopening_seats_the_watchers():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann"), guest("bob"))
    room, stale = ann.room, ann.room.table.timeline
    watcher = lobby.join(guest("cy"), room.code)
    with pytest.raises(GooseError):
        bob.rematch()
    finish(room.table)
    with pytest.raises(GooseError):
        watcher.rematch()
    bob.rematch()
    assert (names(room), room.table.game.throws, ann.throw(stale)) == (["Ann", "Bob"], (), False)
    finish(room.table)
    ann.reopen()
    assert names(room) == ["Ann", "Bob", "Cy"]


async def test_every_table_is_back_after_a_restart_even_beside_a_damaged_one():
    lobby = new_lobby()
    ann, _ = racing(lobby, guest("ann"), guest("bob"))
    throw(ann)
    game, (cy,), (di,) = (
        ann.room.table.game,
        waiting(lobby, guest("cy")),
        waiting(lobby, guest("di")),
    )
    (tables_folder() / di.room.code / "table.json").write_text("{")
    lobby.close()
    lobby = new_lobby()
    lobby.restore()
    assert lobby.rooms.keys() == {ann.room.code, cy.room.code}
    assert lobby.rooms[ann.room.code].table.game == game
    assert lobby.rooms[cy.room.code].setup == cy.room.setup
    assert (tables_folder() / di.room.code / "table.json").read_text() == "{"


async def test_a_table_of_format_1_opens():
    shutil.copytree(
        Path(__file__).parents[1] / "fixtures" / "table-1",
        tables_folder() / "K7M4QX",
        copy_function=shutil.copy,
    )
    lobby = new_lobby(abandoned_seconds=10**10)
    lobby.restore()
    room = lobby.rooms["K7M4QX"]
    assert (names(room), room.table.game.state.squares) == (["Ann", "Zoë", "Gander"], (26, 12, 4))
    assert (room.setup.listed, room.setup.patience) == (True, 120)
    lobby.recognise(zoe := guest("z"), "bakotemiru")
    assert held(lobby.join(zoe, "k7m4qx")) == [1]
    assert held(lobby.join(guest("a", "SHA256:example"), "K7M4QX")) == [0]


async def test_limits_on_tables():
    lobby = new_lobby(tables=3, tables_per_address=2)
    for address, allowed in (("a", True), ("a", True), ("a", False), ("b", True), ("c", False)):
        if allowed:
            lobby.open(Guest("ann", address))
        else:
            with pytest.raises(GooseError, match="no room"):
                lobby.open(Guest("ann", address))


async def test_wrong_guesses_lock_out_one_address_but_not_from_its_own_seats():
    lobby = new_lobby(wrong_guesses=2)
    (ann,) = waiting(lobby, guest("ann", "k"))
    for wrong in (
        lambda: lobby.join(guest("x"), "AAAAAA"),
        lambda: lobby.recognise(guest("x"), "babababa"),
    ):
        with pytest.raises(GooseError, match=r"no table|No seat"):
            wrong()
    with pytest.raises(GooseError, match="Too many"):
        lobby.join(guest("x"), ann.room.code)
    assert lobby.join(guest("ann", "k"), ann.room.code).owner
    assert lobby.join(Guest("bob", "elsewhere"), ann.room.code).owner


async def test_before_the_race_a_shared_key_does_not_take_an_absent_players_seat():
    lobby = new_lobby()
    (mum,) = waiting(lobby, guest("mum", "k"))
    mum.room.leave(mum.guest)
    for name in ("dad", "mum"):
        lobby.join(guest(name, "k"), mum.room.code)
    assert names(mum.room) == ["Mum", "Dad"]
