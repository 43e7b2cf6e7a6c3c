"""Players who are changed after a local game are stored with it."""

from contextlib import suppress
from random import Random

import pytest

from goose_tui import GooseError
from goose_tui.rooms import Member
from goose_tui.storage.games import list_games, open_game, summarise
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import SHAPES
from tests.rooms.support import names
from tests.support import go_on, member_at, table_of


@pytest.fixture
def member():
    """Ann has just won."""
    member = Member.local(LocalStore(), table_of(names="Ann,Bob,Cy", own_dice=True).setup)
    member.begin()
    go_on(member.room.table, "4+5 1+1 1+2 4+6")
    return member


def resumed(member):
    member.room.close()
    return member_at(open_game(list_games()[0]))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda seating, bob: seating.add_player("Di"), "Ann Bob Cy Di"),
        (lambda seating, bob: seating.remove(bob), "Ann Cy"),
        (lambda seating, bob: seating.rename(bob, "Rob"), "Ann Rob Cy"),
        (lambda seating, bob: seating.move(bob, -1), "Bob Ann Cy"),
    ],
    ids=["added", "removed", "renamed", "reordered"],
)
def test_they_outlast_quitting_and_play_the_rematch(member, change, expected):
    change(member.seating, member.room.players[1])
    players = member.room.players
    member.room.discard_rule_changes()  # as quitting the screens does
    member = resumed(member)
    assert (member.room.players, names(member.room)) == (players, expected.split())
    summary = summarise(*list_games())
    assert (summary.winner, list(summary.next_names or summary.names)) == ("Ann", expected.split())
    member.rematch()
    setup = member.room.table.setup
    assert (setup.players, len(setup.tally.scores)) == (players, 3)


@pytest.mark.parametrize("quits_first", [False, True])
@pytest.mark.parametrize("going_on", [Member.undo, Member.play_on])
def test_a_game_that_goes_on_after_all_keeps_the_changes(member, going_on, quits_first):
    member.seating.add_player("Di")
    member.seating.remove(member.room.players[1])
    member.seating.rename(member.room.players[1], "Cyril")
    member = resumed(member) if quits_first else member
    going_on(member)
    game, room = member.room.table.game, resumed(member).room
    assert (room.table.game, room.racing) == (game, True)
    assert [player.name for player in room.table.seated] == ["Ann", "Cyril"]
    assert (names(room), [each.name for each in room.newcomers]) == (["Ann", "Cyril", "Di"], ["Di"])


def test_a_change_that_is_taken_back_is_not_there_after_quitting(member):
    member.seating.add_player("Di")
    member.seating.remove(*member.room.newcomers)
    assert names(resumed(member).room) == ["Ann", "Bob", "Cy"]


def test_a_new_order_outlasts_playing_on(member):
    member.seating.move(member.room.players[1], -1)
    member.play_on()
    assert names(resumed(member).room) == ["Bob", "Ann", "Cy"]


@pytest.mark.parametrize("seed", range(20))
def test_any_changes_between_games_leave_a_file_that_resumes_with_them(member, seed):
    random = Random(seed)
    for _change in range(25):
        seating, player = member.seating, random.choice(member.room.players)
        name = random.choice(["Ann", "Bob", "Cy", "Di", "Ed"])
        change, *arguments = random.choice(
            [
                (seating.add_player, name),
                (seating.remove, player),
                (seating.rename, player, name),
                (seating.choose_pawn, player, random.choice(SHAPES[:4])),
                (seating.switch_bot, player),
                (member.play_on,),
                (member.stop,),
            ]
        )
        with suppress(GooseError):
            change(*arguments)
        if len(member.room.players) == 1:  # which is not stored
            member = resumed(member)
            assert len(member.room.players) == 2
        players, tally, member = member.room.players, member.room.tally, resumed(member)
        assert (member.room.players, member.room.tally) == (players, tally)


def test_an_id_that_a_rename_gave_up_is_not_given_to_a_newcomer_after_quitting(member):
    member.seating.remove(member.room.players[2])
    member.seating.add_player("Dee")
    member.rematch()
    dee = member.room.players[2]
    member.seating.rename(dee, "Cy")
    go_on(member.room.table, "4+5 1+1 1+2 4+6")
    member.seating.remove(member.room.players[2])
    member = resumed(member)
    member.seating.add_player("Dee")
    member.seating.choose_pawn(member.room.players[2], dee.pawn)
    assert names(resumed(member).room) == ["Ann", "Bob", "Dee"]


def test_the_name_of_a_player_who_was_removed_is_refused_for_their_line_in_the_tally(member):
    member.seating.remove(member.room.players[2])
    with pytest.raises(GooseError, match="Cy has a line of their own"):
        member.seating.rename(member.room.players[1], "Cy")
