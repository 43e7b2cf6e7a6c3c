from dataclasses import replace

import pytest

from goose_tui import Game, GooseError, Rules, Variant, steps
from goose_tui.engine import Conventions, Opening, Square, check_finishable, dead_ends
from tests.support import REPEAT, jump, rules_of, throws, wait


def kinds(game):
    return [type(step).__name__ for step in game.throws[-1].steps]


def small_board(*squares, dice=1, **more):
    return Variant("small", "Small", 12, dice, squares=squares, **more)


@pytest.mark.parametrize(
    ("variant", "at", "dice", "expected"),
    [
        ("family", [51, 0], "4+4", "Moved Repeated Bounced Rebounded"),
        ("family", [48, 47], "2+2 2+3", "Moved Shared Waits Missed Missed Missed Missed"),
        ("family", [38, 30], "2+2", "Moved Jumped Swapped"),
        ("royal", [0, 0], "3+4", "Moved ThrowsAgain"),
        ("spanish", [62, 0], "5", "Moved Bounced Ignored"),
        ("dutch", [28, 27], "1+2 2+2", "Moved Shared Freed Held"),
        ("dutch", [28, 1], "1+2 1+1", "Moved PassedOver"),
        ("dutch", [28, 49], "1+2 1+2", "Moved Held Drawn"),
    ],
)
def test_each_effect_is_a_step_of_its_own(variant, at, dice, expected):
    assert kinds(Game.at(rules_of(variant), at).play(*throws(dice))) == expected.split()


def test_a_walk_names_every_square_forwards_and_back():
    moved, bounced = Game.at(rules_of(), [60, 0]).play((2, 3)).throws[0].steps
    assert (moved.path, bounced.path) == ((61, 62, 63), (62, 61))


def test_a_backward_move_stops_at_the_start():
    assert Game.at(Rules.of(small_board(dice=3)), [11, 1]).play((6, 6, 6)).state.squares == (0, 1)


def test_a_repeat_that_is_no_goose_does_nothing_backwards():
    board = small_board(Square(10, "wind", "Wind", REPEAT))
    game = Game.at(Rules.of(board), [11, 1]).play((3,))
    assert (game.state.squares, kinds(game)[-1]) == ((10, 1), "Ignored")


def test_the_target_of_a_jump_holds_nobody_and_frees_nobody():
    board = small_board(
        Square(3, "slide", "Slide", jump(6)), Square(6, "pit", "Pit", wait("freed"))
    )
    state = Game.at(Rules.of(board), [5, 1]).play((1,), (2,)).state
    assert (state.squares, state.waits) == ((6, 6), ("held", 0))


def test_an_opening_may_win():
    board = small_board(openings=(Opening((4,), 12),))
    assert kinds(Game.at(Rules.of(board), [0, 0]).play((4,))) == ["Opened", "Won"]


def test_those_tied_for_the_highest_throw_again_and_nobody_moves():
    game = Game.new(rules_of("royal"), 3).play(*throws("5+5 1+2 6+4"))
    assert (game.state.contest.seats, game.state.turn) == ((0, 2), 0)
    game = game.play(*throws("1+1 2+1"))
    assert isinstance(game.throws[-1].steps[-1], steps.Began)
    assert (game.state.turn, game.state.squares, game.race) == (2, (0, 0, 0), ())


def test_the_lot_counts_only_when_chance_picks_who_begins():
    assert Game.new(rules_of(), 3, lot=2).state.turn == 2
    assert Game.new(rules_of(first="listed"), 3, lot=2).state.turn == 0


def test_rules_that_play_alike_are_equal():
    assert rules_of(inn=2).changed("INN", "1") == rules_of()
    assert rules_of(Collision="Return", well="freed").changes == {
        "collision": "return",
        "well": "freed",
    }


def test_only_conventions_that_can_matter_apply():
    assert rules_of("spanish").applicable == (
        *("first", "start", "dice", "overshoot", "bonus", "rebound", "collision"),
        *("inn", "well", "maze", "prison", "death"),
    )
    assert ["relapse" in rules_of(name).applicable for name in ("dutch", "french")] == [True, False]
    assert "deadlock" in rules_of(well="freed", prison="freed").applicable
    assert "deadlock" not in rules_of(well="freed").applicable  # each arrival frees the last


def test_conventions_can_make_a_board_unfinishable():
    two_dice = small_board(*(Square(at, "x", "X", jump(11)) for at in range(1, 11)), dice=2)
    two_dice = replace(two_dice, conventions=Conventions(overshoot="win"))
    assert dead_ends(Rules.of(two_dice)) == []
    with pytest.raises(GooseError, match="never finish Small from square 11"):
        check_finishable(Rules.of(two_dice, {"overshoot": "bounce"}))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: Game.new(rules_of(), 1), "2 to 12 players"),
        (lambda: Game.new(rules_of(), 13), "2 to 12 players"),
        (lambda: Game.at(rules_of(), [63, 0]), "cannot stand on 63"),
        (lambda: Game.new(rules_of(), 2).play((7, 1)), "1 to 6"),
        (lambda: Game.new(rules_of(), 2).play((3,)), "2 dice"),
        (lambda: Game.at(rules_of(), [60, 0]).play((1, 2), (1, 1)), "over"),
        (lambda: rules_of(colision="swap"), 'Did you mean "collision"'),
        (lambda: rules_of(collision="retrun"), 'Did you mean "return"'),
    ],
)
def test_a_mistake_names_its_cause(mistake, message):
    with pytest.raises(GooseError, match=message):
        mistake()


@pytest.mark.parametrize(
    ("variant", "at", "dice", "expected"),
    [
        ("family", [0, 0], "6+3", [(None, "opening")]),
        ("family", [51, 0], "4+4", [(None, ""), (59, ""), (None, "overshoot"), (59, "rebound")]),
        ("family", [38, 30], "2+2", [(None, ""), (42, "maze"), (None, "collision")]),
        ("family", [16, 19], "1+2", [(None, ""), (None, "sharing"), (19, "inn")]),
        ("dutch", [28, 1], "1+2 1+1", [(None, ""), (31, "well")]),
        ("dutch", [28, 49], "1+2 1+2", [(None, ""), (52, "prison"), (None, "deadlock")]),
    ],
)
def test_a_step_names_its_square_and_its_convention(variant, at, dice, expected):
    last = Game.at(rules_of(variant), at).play(*throws(dice)).throws[-1]
    assert [(step.cause and step.cause.at, step.convention) for step in last.steps] == expected
