"""Stories, and the words and the fines of the rarer rules."""

from collections import Counter
from dataclasses import replace

import pytest

from goose_tui import Game, Rules
from goose_tui.engine import Square
from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.ahead import lies_ahead
from goose_tui.narration.log import transcript
from goose_tui.playback.viewer import PACES, Viewer
from goose_tui.table import Table
from tests.narration.support import sheet
from tests.storage.support import ROME
from tests.support import AGAIN, NOTHING, go_on, rules_of, table_of


def log_of(played, at, **setup):
    beats = table_of(played, variant=ROME, at=at, **setup).timeline.beats
    return [line.strip() for line in transcript(beats[1:], ENGLISH)]


def test_a_story_comes_before_its_effect_or_after_the_name_of_a_square_that_has_none():
    assert log_of("2 4", [7, 8])[1:] == [
        "From 7 to 9",
        "Setback: Hannibal's elephants are on the road.",
        "Setback: back 3, to 6",
        "Bob throws 4",
        "From 8 to 12",
        "Via Appia: on to 16",
        "The Rubicon",
        "Story: Caesar crosses a little river: the die is cast.",
    ]


def test_a_square_that_does_not_act_tells_no_story():
    sent_back = log_of("2", [20, 22], rules={"collision": "return", "sharing": "start"})
    assert sent_back[1:] == ["From 20 to 22", "Meets Bob: back to 20"]


def test_the_words_of_a_wait_for_a_six_a_turn_back_a_bonus_and_a_named_finish():
    assert [
        line
        for line in log_of("2 3 1 6 6 1 5 4 2", [20, 28])
        if ":" in line and not line.endswith(".")
    ] == [
        "Vesuvius: stays until a six",
        "Hadrian's Wall: turns back to 28",
        "Vesuvius: no six, no move",
        "A six: throws again",
        "6 is too many: stays on 34",
        "A six: throws again",
        "Vesuvius: no six, no move",
        "4 is too many: stays on 35",
        "Vesuvius: no six, no move",
    ]
    assert log_of("2", [34, 0])[-1] == "The Colosseum: Ann wins!"


@pytest.mark.parametrize(
    ("at", "played", "paid"),
    [([14, 0], "2", 2), ([10, 0], "2", 0), ([29, 0], "2", 1), ([10, 0], "6", 2)],
    ids=["a square with no effect", "a jump to it", "a turn back", "a bonus on it"],
)
def test_a_fine_is_paid_once_and_only_where_its_square_acts(at, played, paid):
    table = table_of(played, variant=ROME, at=at, stakes=True)
    assert table.timeline.beats[-1].purse.counters == (11 - paid, 11)


def test_the_next_move_waits_only_for_a_story_that_is_new():
    rests = [
        Viewer.of(table_of(played, variant=ROME, at=[7, 8]), "normal").rest
        for played in ("2", "2 1")
    ]
    assert rests[0] > rests[1] + 2
    assert rests[1] == PACES["normal"].turn


def test_what_lies_ahead_of_a_pawn_that_needs_a_six():
    table = table_of("1+2 1+1", at=[28, 1], rules={"well": "six"})
    lines = list(map(ENGLISH, lies_ahead(table.setup, table.game.state, 0)))
    assert lines[1:3] == [
        "Without a six: no move",
        "With 1+6: Well: a six, and free. From 31 to 38",
    ]


@pytest.mark.parametrize("name", ["family", "royal", "dutch", "french", "spanish", "italian"])
def test_a_traditional_board_has_its_history_and_a_renamed_copy_has_none(name):
    rules = rules_of(name)
    assert sheet(rules).partition("Where it comes from")[2].count(".") in (2, 3)
    assert "comes from" not in sheet(Rules.of(replace(rules.variant, name="Ours")))
    assert "comes from" not in sheet(Rules.of(replace(rules.variant, finish=70)))


def test_a_sheet_tells_of_the_rarer_rules_only_where_they_hold():
    assert "bonus" not in sheet(rules_of())
    assert "three dice, all alike, earns another" in sheet(rules_of(bonus="double"))
    assert "relapse=held, a house rule" in sheet(rules_of("dutch", relapse="held"))
    assert "a throw of 9 from the start rides all the way to 63" in sheet(rules_of("italian"))
    assert "Setback (9, 18 and 27): Go back 3 squares." in sheet(rules_of(ROME))


def test_a_story_that_another_replaces_within_its_throw_is_left_time_too():
    table = table_of(variant=ROME, at=[3, 0])
    board = table.setup.rules.variant
    road = replace(table.setup.rules.squares[12], story="All roads lead to Rome. " * 4)
    squares = tuple(road if each.at == 12 else each for each in board.squares)
    rules = Rules.of(replace(board, squares=squares))
    table = Table(replace(table.setup, rules=rules), Game.at(rules, [10, 0]))
    viewer = replace(Viewer.of(table, "normal"), frames=6)
    viewer, seconds = viewer.following(go_on(table, "2")), Counter()
    while viewer.delay is not None:
        seconds[viewer.moment.beat.story_text] += viewer.delay
        viewer = viewer.tick()
    assert 5 < seconds[road.story] < 8


def test_a_total_that_a_double_splits_is_told_twice():
    table = table_of(rules={"bonus": "double"})
    lines = list(map(ENGLISH, lies_ahead(table.setup, table.game.state, 0)))
    double = lines[lines.index("With any other 6: From the start to 6. Bridge: on to 12") - 1]
    assert double == "With 3+3: From the start to 6. Bridge: on to 12. A double: throws again"


def test_a_sheet_names_every_square_that_acts_and_gathers_a_crowd_that_do_not():
    def zoo(effect):
        squares = tuple(Square(at, "animal", f"Beast {at}", effect) for at in range(1, 15))
        return sheet(Rules.of(replace(rules_of().variant, squares=squares)))

    assert "Beast 14 (14): Throw again." in zoo(AGAIN)
    assert "Animal (1, 2, 3," in zoo(NOTHING)
