"""The Python API, used as a program written against the release uses it."""

import copy
import inspect

import pytest

import goose_tui
from goose_tui import Game, GooseError, Pawn, Rules, State, load_variant, steps

PARAMETERS = {
    load_variant: "name_or_path",
    goose_tui.throw: "rules state dice",
    Rules.of: "variant changes=None",
    Rules.changed: "self key value",
    Rules.value: "self key",
    Game.new: "rules players lot=0",
    Game.at: "rules squares",
    Game.play: "self throws",
    Game.rewound: "self count",
    State.at: "rules squares turn=0",
}
STEPS = {
    "Step": "Ignored Waits Held Freed ThrowsAgain Missed PassedOver Released Won Drawn "
    "Contested Scored Began Travel Overshot Visited NeedsSix NoSix ThrewSix",
    "Travel": "Opened Jumped TurnedBack Walk Meeting",
    "ThrowsAgain": "Bonus",
    "Held": "Relapsed",
    "Walk": "Moved Repeated Bounced Rebounded",
    "Meeting": "Swapped SentBack Shared",
}


def test_a_variants_words_are_strings_in_english():
    fair = load_variant("fair")
    told = [words for square in fair.squares for words in (square.name, square.story)]
    assert all(isinstance(each, str) for each in (fair.name, fair.about, fair.home, *told))
    assert fair.name == "Off to the Fair"


def test_the_public_names():
    names = "Game GooseError Pawn Rules State Throw Variant load_variant steps throw"
    assert set(names.split()) <= set(goose_tui.__all__)


@pytest.mark.parametrize("function", PARAMETERS, ids=lambda function: function.__qualname__)
def test_parameters_keep_their_names_order_and_defaults(function):
    promised = PARAMETERS[function].split()
    found = [
        each.name if each.default is each.empty else f"{each.name}={each.default}"
        for each in inspect.signature(function).parameters.values()
    ]
    assert found[: len(promised)] == promised
    assert all("=" in added for added in found[len(promised) :])


@pytest.mark.parametrize("base", STEPS)
def test_steps_keep_their_base_classes(base):
    for name in STEPS[base].split():
        assert issubclass(getattr(steps, name), getattr(steps, base))


def test_a_variant_and_its_rules():
    board = load_variant("Royal")
    assert (board.key, board.name, board.finish, board.dice) == ("royal", "Royal", 63, 2)
    assert isinstance(board.about, str)
    rules = Rules.of(board, {"inn": 2}).changed("Collision", "SHARE")
    assert (rules.variant, rules.changes) == (board, {"collision": "share", "inn": "2"})
    assert [rules.value(key) for key in ("first", "inn", "prison")] == ["highest", "2", "freed"]


def test_a_game_its_throws_and_their_steps():
    rules = Rules.of(load_variant("family"))
    game = Game.at(rules, [38, 30]).play((2, 2))
    (thrown,) = game.throws
    assert (game.rules, game.race, game.rewound(0).throws) == (rules, (thrown,), ())
    assert (thrown.seat, thrown.dice, thrown.in_race) == (0, (2, 2), True)
    assert (thrown.before, thrown.after) == (State.at(rules, [38, 30]), game.state)
    assert thrown.steps == goose_tui.throw(rules, thrown.before, [2, 2])
    moved, jumped, swapped = thrown.steps
    assert (moved.seat, moved.origin, moved.by, moved.path) == (0, 38, 4, (39, 40, 41, 42))
    assert (jumped.square, jumped.path, swapped.others) == (30, (30,), (1,))
    state = swapped.state
    assert state.pawns == (Pawn(30, 0, True), Pawn(38, 0, True))
    assert (state.squares, state.waits) == ((30, 38), (0, 0))
    assert (state.turn, state.winner, state.over) == (1, None, False)


def test_values_can_be_hashed_and_copied():
    game = Game.new(Rules.of(load_variant("dutch")), 2).play((1, 2), (3, 4), (6, 3))
    assert {game, copy.deepcopy(game)} == {game}


def test_an_error_is_an_ordinary_exception_with_an_english_message():
    with pytest.raises(GooseError) as caught:
        Game.new(Rules.of(load_variant("family")), 1)
    error, message = caught.value, "A game needs 2 to 12 players, not 1."
    assert isinstance(error, ValueError)
    assert str(error) == message
    assert str(GooseError("my {own}")) == "my {own}"
