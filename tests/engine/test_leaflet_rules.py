"""Targets, the number of dice, a six to start, rescues and retreats, beyond the worked cases."""

import pytest

from goose_tui import Game, GooseError, steps
from goose_tui.engine import Effect, Jump, Rules, Square, Variant, check_finishable, dead_ends
from goose_tui.storage.boards import load_variant
from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.settings import SettingsFile
from tests.narration.support import sheet
from tests.storage.support import HILL, written
from tests.support import OMA, jump, rules_of, table_of, wait

FLAGS = " ".join(f"--rule {key}={value}" for key, value in OMA.items())


def board(*effects):
    squares = (Square(at, "bog", "Bog", effect) for at, effect in enumerate(effects, 5))
    return Rules.of(Variant("own", "Own", 20, 1, squares=tuple(squares)))


@pytest.mark.parametrize(
    ("effects", "value"),
    [
        ([jump(2), jump(2, again=True)], "2"),
        ([jump(2), jump(3)], None),
        ([Effect(Jump(2, by=-3))], None),
        ([jump(2), Effect(Jump(2, by=-4))], None),
        ([jump(2), wait("freed")], "freed"),
        ([Effect(Jump(2), wait(1).wait)], "2"),
    ],
)
def test_a_kind_of_jump_is_a_convention_if_it_names_one_target(effects, value):
    rules = board(*effects)
    assert (rules.value("bog"), "bog" in rules.choices) == (value, value is not None)


def test_another_target_keeps_the_rest_and_another_wait_keeps_the_jumps():
    slip = Effect(Jump(2), wait(1).wait)
    moved = board(jump(2, again=True), slip).changed("bog", 9).squares
    assert [each.effect for each in moved.values()] == [jump(9, True), Effect(Jump(9), slip.wait)]
    longer = board(slip, wait(1)).changed("bog", 4).squares
    assert [each.effect for each in longer.values()] == [slip, wait(4)]


def test_the_boards_own_value_is_no_change():
    assert rules_of(maze=37, dice=1).changed("maze", 30).changed("dice", 2) == rules_of()


def test_who_begins_is_thrown_for_with_the_tables_dice():
    game = Game.new(rules_of("dutch", dice=3, **{"one-die": 1}), 2).play((1, 1, 1), (6, 1, 1))
    assert (game.state.turn, game.dice_due) == (1, 3)


@pytest.mark.parametrize(
    ("at", "dice", "reason"),
    [
        (60, (1, 2), "From square 60 on you throw one die, such as 6."),
        (59, (4,), "Before square 60 you throw 2 dice, such as 6\\+3."),
    ],
)
def test_another_number_of_dice_is_refused_with_the_reason(at, dice, reason):
    with pytest.raises(GooseError, match=reason):
        Game.at(rules_of(**{"one-die": 60}), [at, 0]).play(dice)


def test_the_computer_throws_one_die_near_home():
    table = table_of(at=[60, 10], rules={"one-die": 60, "overshoot": "stay", "inn": 1}, seed=2)
    table.throw(0, 0)
    table.throw_unattended()
    assert [len(each.dice) for each in table.game.throws] == [1, 2]


def test_one_die_mends_the_dead_end_before_home_and_a_target_can_make_one():
    assert dead_ends(rules_of(overshoot="stay")) == [62]
    assert dead_ends(rules_of(overshoot="stay", **{"one-die": 62})) == []
    wall = board(*[jump(11)] * 6)
    with pytest.raises(GooseError, match="could never finish"):
        check_finishable(wall.changed("bog", 4))


def test_a_six_that_leads_back_to_the_start_is_no_dead_end():
    assert dead_ends(board(Effect(), jump(0)).changed("start", "six")) == []


def test_passing_comes_before_the_throwers_own_wait():
    game = table_of("1+2 4+4", "A,B,C", at=[16, 15, 1], rules={"inn": "passed"}).game
    assert [(type(step), step.seat) for step in game.throws[-1].steps][-2:] == [
        (steps.Passed, 0),
        (steps.Waits, 1),
    ]


def test_a_throw_that_gets_home_frees_nobody():
    game = table_of("1+2 4+5", at=[28, 0], rules={"well": "passed", "opening": "off"}).game
    assert (game.state.winner, game.state.waits) == (1, ("held", 0))


def test_a_jump_with_a_wait_takes_its_fine_once():
    table = table_of("3", at=[17, 0], variant=HILL, stakes=True)
    assert table.timeline.beats[-1].purse.counters == (10, 11)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (
            "2+3 --rule start=six",
            ["No six, no start", "(start=six)", "at the start, and needs a six"],
        ),
        ("6+3 --rule start=six", ["A six: off you go", "Opening: straight to 26"]),
        ("2 --at 60,0 --rule one-die=60", ["From 60 on you throw one die", "(one-die=60)"]),
        ("2+2 --at 38,0 --rule maze=39", ["Maze: back to 39", "(maze=39)"]),
        ("1+2 --at 28,0 --rule well=3-or-freed", ["Well: 3 turns, or a rescue"]),
        ("1+2 --at 28,0 --rule well=passed", ["held until another pawn lands there or passes"]),
        ("1+2 2+3 --at 28,29 --rule well=passed", ["Player 1 is freed in passing"]),
        (f"2 --at 10,0 --variant {HILL}", ["Scree sends you back by the throw: 2."]),
        (f"3 --at 17,1 --variant {HILL} --rule slip=0", ["at the start, with 1 turn to miss"]),
        (f"3 --at 17,0 --variant {HILL}", ["Slip: back to 15", "Slip: misses 1 turn"]),
    ],
)
def test_the_referee_explains_each(call, line, said):
    status, out, _errors = call(f"referee {line}")
    assert (status, [each for each in said if each not in out]) == (0, [])


def test_the_sheet_and_the_printed_page_have_each(call, tmp_path):
    assert call(f"print {tmp_path}/oma.html --variant dutch {FLAGS}")[0] == 0
    for text in (sheet(rules_of("dutch", **OMA)), (tmp_path / "oma.html").read_text()):
        for words in (
            "Go back to 39.",
            "Go back to 1.",
            "Miss 3 turns, unless another pawn lands here first",
            "To begin, a die must show a six",
            "A pawn on 60 or beyond throws one die.",
        ):
            assert words in text
    assert "Move back by the same number." in sheet(rules_of(HILL))
    assert "Go back to 15. Miss 1 turn." in sheet(rules_of(HILL))
    assert "throw 3 dice" in sheet(rules_of(dice=3))
    assert "goes straight to" not in sheet(rules_of(dice=3))


def test_the_sheet_is_true_of_a_six_to_start_and_of_mixed_waits():
    assert "without a six is only for a pawn that" in sheet(rules_of("dutch", start="six"))
    assert "opening" not in sheet(rules_of("fair", start="six")).lower()
    assert "4+5" not in sheet(rules_of(start="six"))
    assert "a throw of 3+6 from the start rides" in sheet(rules_of("italian", start="six"))
    assert "held again only on 52." in sheet(rules_of("dutch", well="passed", relapse="held"))


def test_in_the_first_format_a_jump_with_a_wait_takes_no_general_key(tmp_path):
    text = HILL.read_text().replace("format = 2", "format = 1").replace('"slip"', '"dice"')
    rules = Rules.of(load_variant(written(tmp_path / "old.toml", text + "rules.dice = 2\n")))
    assert (rules.dice, rules.value("kind.dice")) == (2, "15")


def test_a_target_that_turns_a_slide_into_a_ladder_can_be_printed(call, tmp_path):
    assert call(f"print {tmp_path}/hill.svg --variant {HILL} --rule slip=25")[0] == 0
    assert "to 25" in (tmp_path / "hill.svg").read_text()


def test_they_are_saved_with_the_game_and_the_settings(call):
    assert call(f"--bots 2 --variant dutch --rule dice=3 {FLAGS}")[0] == 0
    rules = rules_of("dutch", dice=3, **OMA)
    assert read_game(*list_games()).setup.rules == rules
    assert SettingsFile().load()[0].rules == rules.changes


def test_a_board_of_the_first_format_may_use_them(tmp_path):
    text = HILL.read_text().replace("format = 2", "format = 1")
    text += '[rules]\ndice = 2\none-die = 25\nstart = "six"\nslip = 3\ninn = "passed"\n'
    rules = Rules.of(load_variant(written(tmp_path / "old.toml", text)))
    keys = ("dice", "one-die", "start", "slip", "inn")
    assert [rules.value(key) for key in keys] == ["2", "25", "six", "3", "passed"]


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ("turns = 1, again = true", "cannot both earn another throw and cost turns"),
        ('turns = "freed"', "Choose from 1 to 9."),
    ],
)
def test_a_jump_waits_only_for_a_count_and_never_with_another_throw(tmp_path, more, problem):
    text = HILL.read_text().replace("to = 15, turns = 1", f"to = 15, {more}")
    with pytest.raises(GooseError, match=problem):
        load_variant(written(tmp_path / "hill.toml", text))
