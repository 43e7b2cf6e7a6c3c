"""The steps of the rarer effects and conventions. Their outcomes are among the worked cases."""

from dataclasses import replace

import pytest

from goose_tui import Game, GooseError, Rules, Variant
from goose_tui.engine import Square, check_finishable, dead_ends
from tests.support import BACK, NOTHING, jump, rules_of, table_of, wait


def board(*effects, dice=1, **changes):
    squares = tuple(Square(at, f"k{at}", "Name", effect) for at, effect in effects)
    return Rules.of(Variant("own", "Own", 20, dice, squares=squares), changes)


def last_steps(game):
    return [f"{type(step).__name__} {step.square}" for step in game.throws[-1].steps]


@pytest.mark.parametrize(
    ("effects", "at", "die", "expected"),
    [
        ([(7, BACK)], [4, 0], 3, ["Moved 7", "TurnedBack 4"]),
        ([(7, BACK), (4, wait(2))], [4, 4], 3, ["Moved 7", "TurnedBack 4"]),
        ([(16, BACK)], [19, 0], 5, ["Moved 20", "Bounced 16", "TurnedBack 19"]),
        ([(7, NOTHING)], [4, 7], 3, ["Moved 7", "Visited 7", "Swapped 7"]),
        ([(7, jump(9)), (9, NOTHING)], [4, 0], 3, ["Moved 7", "Jumped 9", "Visited 9"]),
        ([(7, jump(9)), (9, wait("six"))], [4, 0], 3, ["Moved 7", "Jumped 9"]),
    ],
)
def test_the_steps_of_an_effect(effects, at, die, expected):
    assert last_steps(Game.at(board(*effects), at).play([die])) == expected


@pytest.mark.parametrize(
    ("changes", "at", "played", "expected"),
    [
        ({"overshoot": "stay"}, [60, 0], "3+3", ["Overshot 60"]),
        ({"overshoot": "stay"}, [53, 0], "3+3", ["Moved 59", "Overshot 59"]),
        ({"bonus": "double"}, [0, 0], "2+2", ["Moved 4", "Bonus 4"]),
        ({"well": "six"}, [28, 1], "1+2", ["Moved 31", "NeedsSix 31"]),
        ({"well": "six"}, [28, 1], "1+2 1+1 2+3", ["NoSix 31"]),
        ({"well": "six"}, [28, 1], "1+2 1+1 6+1", ["ThrewSix 31", "Moved 38"]),
        (
            {"well": "freed", "collision": "return", "relapse": "held"},
            [28, 27, 30],
            "1+2 2+2 1+2 1+1",
            ["Moved 33", "SentBack 31", "Freed 31", "Relapsed 31"],
        ),
    ],
)
def test_the_steps_of_a_convention(changes, at, played, expected):
    table = table_of(played, ",".join("ABC"[: len(at)]), at=at, rules=changes)
    assert last_steps(table.game) == expected


def test_a_first_throw_that_is_not_made_is_still_the_first():
    rules = Rules.of(replace(board(dice=3).variant, finish=12), {"overshoot": "stay"})
    pawn = Game.at(rules, [0, 0]).play((6, 6, 6)).state.pawns[0]
    assert (pawn.square, pawn.thrown) == (0, True)


def test_two_dice_that_must_not_overshoot_make_a_dead_end_and_the_refusal_says_why():
    assert dead_ends(rules_of("spanish", overshoot="stay")) == []
    with pytest.raises(
        GooseError, match="on 62 needs a throw of 1, and these dice throw at least 2"
    ):
        check_finishable(rules_of(overshoot="stay"))


def test_a_square_that_no_six_can_leave_is_a_dead_end():
    assert dead_ends(board((5, wait(3)), (11, BACK))) == []
    assert dead_ends(board((5, wait("six")), (11, BACK))) == [5]
