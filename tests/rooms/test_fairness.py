"""No one guest can use up the tables, seats or guesses that others need, or shut anybody out."""

import pytest

from goose_tui import GooseError
from goose_tui.rooms import Guest, TokenBucket
from goose_tui.storage.paths import tables_folder
from tests.rooms.support import finish, guest, held, left_in_mid_race, names, racing, throw, waiting
from tests.server.support import new_lobby


@pytest.mark.parametrize("key", [None, "SHA256:m"])
async def test_quick_games_that_are_begun_and_left_give_way_to_each_other(key):
    lobby = new_lobby(tables_per_guest=3, tables_per_address=6)
    kept = left_in_mid_race(lobby, guest("mal", key))
    for _game in range(10):
        lobby.quick_game(guest("mal", key)).leave()
    assert len(lobby.rooms) == len(list(tables_folder().iterdir())) == 3
    assert kept.code in lobby.rooms
    assert lobby.open(guest("ann")).is_opener


async def test_a_guest_with_too_many_unfinished_games_can_discard_one():
    lobby = new_lobby(tables_per_guest=2)
    first, _second = (left_in_mid_race(lobby, guest("mal", "k")) for _game in range(2))
    with pytest.raises(GooseError, match=f"discard one first. Their codes are {first.code}"):
        lobby.open(guest("other", "k"))
    assert lobby.open(guest("ann")).is_opener
    with pytest.raises(GooseError, match="Only whoever opened"):
        lobby.discard(guest("mal"), first)
    watcher = lobby.join(guest("cy"), first.code)
    with pytest.raises(GooseError, match="Someone is at"):
        lobby.discard(guest("mal", "k"), first)
    watcher.leave()
    lobby.discard(guest("mal", "k"), first)
    assert not (tables_folder() / first.code).exists()
    assert lobby.open(guest("mal", "k")).is_opener


async def test_a_name_alone_is_not_told_the_codes_of_its_tables():
    lobby = new_lobby(tables_per_guest=1)
    room = left_in_mid_race(lobby, guest("mal"))
    with pytest.raises(GooseError, match="another name") as refusal:
        lobby.open(guest("mal"))
    assert room.code not in str(refusal.value)


@pytest.mark.parametrize("limit", ["tables", "tables_per_address"])
async def test_no_played_table_gives_way_nor_another_guests_newest_waiting_room(limit):
    lobby = new_lobby(**{limit: 4})
    older, newer = waiting(lobby, guest("a")), waiting(lobby, guest("a"), guest("c"))
    over = racing(lobby, guest("d"), guest("e"))
    finish(over[0].room.table)
    left_in_mid_race(lobby, guest("f"))
    for member in (*older, *newer, *over):
        member.leave()
    for name, gone in (("new", older[0].room), ("a", newer[0].room)):
        before = set(lobby.rooms)
        lobby.open(guest(name))
        assert before - set(lobby.rooms) == {gone.code}
        with pytest.raises(GooseError, match="no room"):
            lobby.open(guest("new"))


async def test_waiting_rooms_left_under_many_logins_give_way_to_a_neighbour():
    lobby = new_lobby(tables_per_address=7)
    (prepared,) = waiting(lobby, guest("ann"))
    prepared.quit()
    for number in range(6):
        lobby.open(guest(f"mal{number // 3}")).quit()
    assert lobby.open(guest("bob")).is_opener
    assert prepared.room.code in lobby.rooms


async def test_the_opener_is_not_invited_to_trade_her_seat_for_a_stray_one():
    ann, stray = waiting(new_lobby(), guest("ann", "a"), guest("ann", "b"))
    stray.leave()
    assert not ann.may_claim


async def test_tables_that_are_in_use_leave_the_neighbours_some_too():
    lobby = new_lobby(tables_per_guest=2, tables_per_address=8)
    for _table in range(5):
        lobby.open(guest("mal", "k"))
    with pytest.raises(GooseError, match="no room"):
        lobby.open(guest("mal", "k"))
    assert lobby.open(guest("ann")).is_opener


async def test_a_race_in_which_friends_have_seats_cannot_be_discarded():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann"), guest("bob"))
    throw(ann)
    for member in (ann, bob):
        member.leave()
    with pytest.raises(GooseError, match="Others have seats"):
        lobby.discard(ann.guest, ann.room)


async def test_the_opener_keeps_her_table_when_she_removes_her_first_seat():
    ann, _bob = waiting(new_lobby(), guest("ann"), guest("bob"))
    ann.seating.add_player("Kid")
    ann.seating.remove(ann.room.players[0])
    assert (names(ann.room), ann.is_opener) == (["Kid", "Bob"], True)


async def test_a_second_seat_taken_with_another_key_is_given_back_for_the_first():
    lobby = new_lobby()
    ann, bob = waiting(lobby, guest("ann", "a"), guest("bob"))
    word = ann.word
    ann.leave()
    again = lobby.join(guest("ann", "b"), bob.room.code)
    assert (again.may_claim, bob.may_claim) == (True, False)
    lobby.claim(again, word)
    assert (names(bob.room), again.is_opener) == (["Ann", "Bob"], True)


async def test_changes_that_many_must_watch_and_guesses_past_the_limit_slow_their_maker():
    lobby = new_lobby()
    ann, bob, *_others = waiting(lobby, *(guest(f"p{n}") for n in range(11)))
    mal = guest("mal")
    for each in (ann.guest, bob.guest, mal):
        each.cpu_budget = TokenBucket(rate=0.01, burst=1)
    for number in range(20):
        ann.seating.rename(ann.room.players[0], f"Ann {number}")
    guess_wrongly(lobby, mal, 11)
    assert min(ann.guest.cpu_budget.seconds_in_debt, mal.cpu_budget.seconds_in_debt) > 1
    assert bob.guest.cpu_budget.seconds_in_debt == 0


async def test_one_key_under_many_logins_cannot_fill_anothers_table():
    everyone = waiting(new_lobby(), guest("ann"), *(guest(f"mal{n}", "k") for n in range(11)))
    assert len(everyone[0].room.players) == 7


async def test_quitting_a_waiting_room_gives_the_seat_up_unless_it_is_ones_own_table():
    lobby = new_lobby()
    (ann,) = waiting(lobby, guest("ann"))
    for _visit in range(11):
        lobby.join(guest("mal"), ann.room.code).quit()
    ann.quit()
    assert names(ann.room) == ["Ann"]


async def test_an_away_seat_gives_way_in_a_full_room_but_never_the_openers():
    lobby = new_lobby()
    everyone = waiting(lobby, guest("ann"), *(guest(f"p{n}") for n in range(11)))
    room = everyone[0].room
    for member in everyone[:2]:
        member.leave()
    bob, cy = (lobby.join(guest(name), room.code) for name in ("bob", "cy"))
    assert (held(bob), held(cy), names(room)[:2]) == ([11], [], ["Ann", "P1"])
    everyone[5].leave()
    assert held(cy) == [11]


async def test_a_guest_cannot_fill_anothers_table():
    ann, mal = waiting(new_lobby(), guest("ann"), guest("mal"))
    for number in range(5):
        mal.seating.add_player(f"Mal {number}")
    with pytest.raises(GooseError, match="6 seats"):
        mal.seating.add_player("One more")
    ann.leave()
    with pytest.raises(GooseError, match="6 seats"):
        mal.seating.add_player("One more")


@pytest.mark.parametrize("key", [None, "SHA256:a"])
async def test_a_stand_in_cannot_remove_the_opener_who_takes_over_again(key):
    lobby = new_lobby()
    ann, bob = waiting(lobby, guest("ann", key), guest("bob"))
    room, word = ann.room, ann.word
    ann.leave()
    assert bob.is_opener
    with pytest.raises(GooseError, match="not yours"):
        bob.seating.remove(room.players[0])
    back = lobby.join(guest("ann", key), room.code, None if key else word)
    assert (back.is_opener, bob.is_opener) == (True, False)


async def test_a_guest_with_another_key_gets_their_seat_back_by_its_word():
    lobby = new_lobby()
    ann, _bob = racing(lobby, guest("ann", "SHA256:a"), guest("bob"))
    (elsewhere,) = waiting(lobby, guest("cy"))
    again = lobby.join(guest("ann", "SHA256:b"), ann.room.code)
    for wrong, cause in (("bababababa", "No seat"), (elsewhere.word, "another table")):
        with pytest.raises(GooseError, match=cause):
            lobby.claim(again, wrong)
    assert held(again) == []
    lobby.claim(again, ann.word.upper())
    assert held(again) == [0]


def guess_wrongly(lobby, who, times):
    for _guess in range(times):
        with pytest.raises(GooseError):
            lobby.join(who, "AAAAAA")


async def test_one_guests_wrong_codes_leave_their_neighbours_some():
    lobby = new_lobby()
    (ann,) = waiting(lobby, Guest("ann", "elsewhere"))
    guess_wrongly(lobby, guest("mal"), 50)
    with pytest.raises(GooseError, match="Too many"):
        lobby.join(guest("mal"), ann.room.code)
    assert lobby.join(guest("bob"), ann.room.code).owner


async def test_a_right_code_with_its_right_word_opens_whatever_the_address_has_guessed():
    lobby = new_lobby()
    ann, bob = racing(lobby, guest("ann"), guest("bob"))
    for number in range(20):
        guess_wrongly(lobby, guest(f"mal{number}"), 1)
    for code, word in ((ann.room.code, None), (ann.room.code, "bababa"), ("AAAAAA", bob.word)):
        with pytest.raises(GooseError, match="Too many"):
            lobby.join(guest("bob"), code, word)
    assert held(lobby.join(guest("bob"), ann.room.code, bob.word)) == [1]
