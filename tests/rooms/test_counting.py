from dataclasses import replace

import pytest

from goose_tui.engine import GooseError
from goose_tui.rooms import Presence, presses
from goose_tui.rooms.clock import COUNTDOWN
from goose_tui.storage.games import file_of, read_game
from tests.rooms.support import guest, racing, setting_up, throw, waiting
from tests.server.support import new_lobby
from tests.support import eventually, member_at, table_of


def counting(way, dice, **options):
    """Ann's keyboard, just after she has thrown."""
    member = member_at(table_of(own_dice=True, **options))
    member.seating.choose_counting(member.room.players[0], way)
    assert throw(member, dice)
    return member


def hop_to_the_end(member):
    while member.count:
        member.hop()
    return member.room.table.last_count.squares


def shared(way, *others):
    members = racing(new_lobby(), guest("ann"), guest("bob"), *others)
    members[0].room.table.throw(0, 0, (6, 4))
    members[0].room.table.throw(1, 1, (1, 1))
    members[0].seating.choose_counting(members[0].room.players[0], way)
    return members


@pytest.mark.parametrize(
    ("at", "dice", "squares", "end"),
    [
        (10, (1, 2), [11, 12, 13], 13),
        (12, (1, 1), [13, 14, 15, 16], 16),
        (61, (1, 2), [62, 63, 62], 62),
        (62, (2, 3), [63, 62, 61, 60, 59, 58, 57, 56, 55, 54, 53, 52, 51, 50, 49], 49),
        (4, (1, 1), [5, 6], 12),
    ],
)
async def test_geese_bounces_and_rebounds_are_hopped_and_jumps_are_not(at, dice, squares, end):
    member = counting("hop", dice, at=[at, 1])
    assert (hop_to_the_end(member), member.room.table.game.state.squares[0]) == (squares, end)


async def test_a_move_with_no_walk_waits_only_for_its_total():
    assert counting("hop", (6, 3)).room.table.game.state.squares[0] == 26
    member = counting("add", (6, 3))
    member.give_total(9)
    assert (member.count, member.room.table.game.state.squares[0]) == (None, 26)


async def test_a_wrong_total_costs_nothing_and_no_hop_comes_before_the_right_one():
    member = counting("add", (1, 2), at=[10, 1])
    member.hop()
    for total in (2, 0, 99):
        member.give_total(total)
    assert (member.count.wants_total, member.count.hops, member.count.wrong_totals) == (True, 0, 3)
    member.give_total(3)
    assert hop_to_the_end(member) == [11, 12, 13]


async def test_the_room_knows_nothing_of_a_win_until_it_is_hopped():
    member = counting("hop", (1, 1), at=[61, 1])
    member.hop()
    room = member.room
    assert (room.racing, room.tally.games, room.next_player.name) == (True, 0, "Ann")
    member.hop()
    assert (room.racing, room.tally.games) == (False, 1)


async def test_only_her_keyboard_counts_and_nobody_throws_meanwhile():
    ann, bob = shared("add")
    assert throw(ann)
    count = ann.count
    bob.give_total(sum(count.throw.dice))
    bob.hop()
    bob.finish_count()
    with pytest.raises(GooseError, match="not yours"):
        bob.seating.choose_counting(ann.room.players[0], "auto")
    assert (throw(ann), throw(bob), bob.count, ann.count) == (False, False, None, count)
    ann.finish_count()
    assert bob.my_turn


async def test_each_hop_and_answer_restarts_her_wait():
    ann, _bob = shared("add")
    room = ann.room
    room.setup = replace(room.setup, patience=COUNTDOWN)
    throw(ann)
    total = sum(ann.count.throw.dice)
    for act in (lambda: ann.give_total(0), lambda: ann.give_total(total), ann.hop):
        await eventually(lambda: room.clock.countdown)
        room.announce()
        assert room.clock.countdown
        act()
        assert room.clock.countdown is None
    room.close()


async def test_when_her_wait_runs_out_the_move_finishes_and_she_is_not_idle():
    ann, bob = shared("add")
    room, seen = ann.room, []
    room.listeners.add(lambda: seen.append((room.table.game.throw_count, bob.presences[0])))
    room.setup = replace(room.setup, patience=0.02)
    throw(ann)
    await eventually(lambda: room.table.game.throw_count > 2)
    assert next(presence for throws, presence in seen if throws == 3) is Presence.HERE
    assert not room.table.game.throws[2].unattended
    room.close()


async def test_a_new_name_leaves_her_count_as_it_is_and_other_changes_wait_for_it():
    ann, bob, cy = shared("hop", guest("cy"))
    room = ann.room
    room.table.throw(2, 2, (1, 2))
    throw(ann)
    ann.hop()
    dice = ann.count.throw.dice
    bob.seating.rename(room.players[1], "Rob")
    ann.seating.rename(room.players[0], "Mia")
    for change in (lambda: cy.seating.remove(room.players[2]), lambda: bob.seating.add_player("D")):
        with pytest.raises(GooseError, match="Mia is counting"):
            change()
    assert (ann.count.throw.dice, ann.count.squares) == (dice, [11])
    hop_to_the_end(ann)
    assert read_game(file_of(room.table)).game == room.table.game


@pytest.mark.parametrize("way", ["auto", "hop"])
async def test_whoever_leaves_at_her_keyboard_leaves_after_her_move(way):
    member = counting(way, (1, 2), variant="dutch", names="Ann,Bob,Cy", at=[10, 13, 1])
    member.seating.remove(member.room.players[1])
    assert member.room.table.game.state.squares[0] == 10


async def test_a_change_that_is_refused_leaves_her_count_alone():
    member = counting("hop", (1, 2), at=[10, 1])
    with pytest.raises(GooseError, match="Only two"):
        member.seating.remove(member.room.players[1])
    with pytest.raises(GooseError, match="twice"):
        member.seating.add_player("Ann")
    assert member.count.hops == 0


async def test_the_opener_can_remove_someone_who_goes_on_counting():
    ann, bob, _cy = racing(new_lobby(), guest("ann"), guest("bob"), guest("cy"))
    ann.room.table.throw(0, 0, (1, 1))
    ann.room.table.throw(1, 1, (1, 2), "add")
    ann.seating.remove(ann.room.players[1])
    assert (bob.present, ann.room.count, ann.room.next_player.name) == (False, None, "Cy")


async def test_stopping_the_playing_on_keeps_the_throw_that_was_being_counted():
    member = counting(
        "hop", (1, 2), names="Ann,Bob,Cy", at=[8, 1, 61], played="1+1 1+1 1+1 play-on"
    )
    member.stop()
    state = member.room.table.game.state
    assert (state.over, state.squares[0]) == (True, 13)


async def test_another_way_or_a_bot_takes_over_in_mid_count():
    member = counting("add", (1, 2), at=[10, 1])
    member.seating.choose_counting(member.room.players[0], "hop")
    assert not member.count.wants_total
    member.seating.choose_counting(member.room.players[0], "auto")
    assert member.room.table.game.state.squares[0] == 13

    member = counting("add", (1, 2), at=[10, 1])
    member.seating.switch_bot(member.room.players[0])
    assert member.room.table.game.state.squares[0] == 13
    with pytest.raises(GooseError, match="Ann is a bot"):
        member.seating.choose_counting(member.room.players[0], "hop")


async def test_undo_takes_back_the_dice_that_are_being_counted_and_no_more():
    member = counting("add", (1, 2), played="6+4 1+1")
    assert member.undo()
    assert (member.count, member.room.table.game.state.squares) == (None, (10, 2))


async def test_a_restart_finds_the_move_finished_and_her_way_kept():
    ann, _bob = shared("hop")
    throw(ann)
    assert read_game(file_of(ann.room.table)).game == ann.count.after.game
    end = ann.count.after.game.state
    ann.room.close()
    (lobby := new_lobby()).restore()
    room = lobby.rooms[ann.room.code]
    assert (room.table.game.state, room.count) == (end, None)
    assert [room.setup.counting_of(each) for each in room.players] == ["hop", "auto"]


async def test_a_guest_brings_her_way_to_her_next_table():
    lobby = new_lobby()
    (ann,) = waiting(lobby, guest("ann"))
    ann.seating.choose_counting(ann.room.players[0], "add")
    ann.give_up_seats()
    _bob, ann = waiting(lobby, guest("bob"), ann.guest)
    assert [ann.room.setup.counting_of(each) for each in ann.room.players] == ["auto", "add"]


def accepted(monkeypatch, keyboard, *timed_presses):
    answers = []
    for seconds, thrower in timed_presses:
        monkeypatch.setattr(presses, "monotonic", lambda now=100 + seconds: now)
        answers.append(keyboard.accept(thrower))
        if thrower and answers[-1]:
            keyboard.thrower_id = thrower.id
    return answers


async def test_a_burst_or_a_held_key_throws_for_one_person_only(monkeypatch):
    ann, bob = setting_up("Ann,Bob").room.players
    held = [(0.66 + n * 0.5, bob) for n in range(10)]
    keys = [(0, ann), (0.1, None), (0.2, ann), *held, (6, bob), (6.1, ann)]
    answers = accepted(monkeypatch, presses.Presses(), *keys)
    assert answers == [True] * 3 + [False] * 10 + [True, False]


async def test_presses_after_the_last_hop_do_nothing_until_a_quiet(monkeypatch):
    ann, _bob = setting_up("Ann,Bob").room.players
    keyboard = presses.Presses()
    accepted(monkeypatch, keyboard, (0, ann))
    keyboard.end_count()
    keys = [(1.2, None), (2.4, ann), (3.6, None), (5.2, ann), (5.3, ann)]
    assert accepted(monkeypatch, keyboard, *keys) == [False, False, False, True, True]
