from dataclasses import replace

import pytest
from hypothesis import given

from goose_tui.engine import Game, Opening, Pawn, Rules, State, steps
from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.chances import outlook, percent, turning_point, warning
from goose_tui.narration.conventions import describe
from goose_tui.narration.evening import summary
from goose_tui.narration.log import cited_rule, explained, transcript, words_for
from goose_tui.narration.seats import PAWN_NAMES
from goose_tui.narration.squares import about_square
from goose_tui.odds import Odds
from goose_tui.table import SHAPES
from goose_tui.terminal.cells import wrapped
from tests.narration.support import sheet
from tests.strategies import all_variants, games, rules_for, shipped_variants
from tests.support import rules_of, table_of, timeline_of


def test_the_log_has_each_throw_with_its_effects_and_the_missed_turns():
    table = table_of("3+4 1+2", at=[60, 0])
    assert list(transcript(table.timeline.beats, ENGLISH)) == [
        "Ann begins",
        "Ann throws 3+4",
        "  From 60 to 63",
        "  4 too many: back to 59",
        "  Goose: back to 52",
        "  Prison: misses 2 turns",
        "Bob throws 1+2",
        "  From the start to 3",
        "Ann misses a turn, 1 left",
    ]


@given(games(all_variants))
def test_every_step_has_words_and_a_reason_in_ascii(game):
    beats = timeline_of(game).beats
    lines = list(explained(beats, ENGLISH))
    assert len(lines) == 2 * len(beats) + len(game.throws) + sum(bool(b.story_text) for b in beats)
    assert all(line.strip() and line.isascii() for line in lines)


@given(games(shipped_variants))
def test_every_reason_fits_under_the_smallest_board(game):
    for beat in timeline_of(game).beats:
        assert len(wrapped(str(words_for(beat).rule), 48)) <= 2


@given(rules_for(all_variants))
def test_every_convention_and_square_is_explained(rules):
    text = sheet(rules)
    for key in rules.applicable:
        assert all(describe(rules, key))
    for square in rules.variant.squares:
        assert square.name in str(about_square(rules, square.at))
        assert str(square.at) in text


def test_a_nine_that_is_no_opening_says_why():
    table = table_of("1+2 1+1 4+5", at=[55, 1])
    moved = next(beat for beat in table.timeline.beats if beat.number == 3)
    assert "very first throw" in str(cited_rule(moved))


def test_the_sheet_states_the_two_readings_where_they_hold():
    assert "Tables that read it as two can choose that" in sheet(rules_of("royal"))
    assert "throws 9 rides all the way to 63" in sheet(rules_of())
    assert "rides" not in sheet(rules_of(opening="from-start"))
    assert "inn=2, a house rule" in sheet(rules_of(inn=2))


def test_a_draw_says_why():
    table = table_of("1+2 1+2", variant="dutch", at=[28, 49])
    assert "every player is held" in str(next(summary(table.timeline.beats[-1], table.game)))


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (0.001, "<1%"), (0.486, "49%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_live_chance_is_never_shown_as_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_the_outlook_says_when_it_is_an_estimate_and_warns_of_draws():
    odds = Odds((0.39, 0.38), 0.23, 29.2, exact=False, margin=0.005)
    assert (
        str(outlook(odds))
        == "About 29 throws. Whoever begins wins 39.0%, the other 38.0%. (Estimate, +/-0.5%.)"
    )
    assert "23% of games end in a draw" in str(warning(odds))


@pytest.mark.parametrize(
    ("chances", "number"),
    [
        ((0.3, 0.55, 0.6, 1), 1),
        ((0.3, 0.55, 0.4, 1), 1),
        ((0.3, 0.55, 0.2, 1), 3),
        ((0.6, 0.54, 0.55, 1), 3),
    ],
)
def test_the_last_throw_turned_the_race_only_if_it_was_an_upset(chances, number):
    game = table_of("1+1 1+1 2+1", at=[58, 1]).game
    assert (
        turning_point(timeline_of(game), [Odds((p, 1 - p), 0, 0) for p in chances]).number == number
    )


def test_a_win_by_riding_the_geese_from_the_start_is_the_turning_point():
    game = table_of("1+1 3+3 4+5", at=[56, 1]).game
    assert (game.race[-1].before.squares[0], game.state.winner) == (0, 0)
    odds = [Odds((p, 1 - p), 0, 0) for p in (0.6, 0.3, 0.37, 1)]
    assert turning_point(timeline_of(game), odds).number == 3


@pytest.mark.parametrize(
    ("at", "played", "line"),
    [
        ([49, 45], "2+2 4+4", "Swap: Ann to 45, and free"),
        ([24, 22], "2+2 3+3", "Swap: Ann to 22, and the wait is over"),
    ],
)
def test_a_swap_says_that_it_ends_a_wait(at, played, line):
    table = table_of(played, variant="royal", at=at)
    said = [each.strip() for each in explained(table.timeline.beats, ENGLISH)]
    assert "waits no longer" in said[said.index(line) + 1]


@pytest.mark.parametrize(
    ("variant", "changes", "words", "can_happen"),
    [
        ("royal", {}, "no winner", False),
        ("royal", {"well": "freed"}, "no winner", True),
        ("royal", {}, "back to the start", False),
        ("royal", {}, "opening", False),
        ("royal", {}, "swapped away waits no longer", True),
        ("family", {}, "swapped away", False),
        ("family", {"sharing": "none"}, "come back to the start", True),
        ("family", {"collision": "return"}, "extra throw", False),
        ("royal", {"collision": "return"}, "extra throw", True),
    ],
)
def test_a_rule_sheet_has_only_what_can_happen(variant, changes, words, can_happen):
    assert (words in sheet(rules_of(variant, **changes))) == can_happen


def test_every_pawn_has_a_name_that_ends_in_its_shape():
    assert tuple(str(PAWN_NAMES[shape]).split()[1] for shape in PAWN_NAMES) == SHAPES


def ride_reasons(rules, dice, thrown=False):
    """The reasons for the repeats of a throw from the start, which must be a grand ride."""
    state = State((Pawn(0, thrown=thrown), Pawn(1, thrown=True)), turn=0)
    beats = timeline_of(
        replace(Game.at(rules, [0, 1]), beginning=steps.Began(0, state)).play(dice)
    ).beats
    assert [beat.is_grand_ride for beat in beats] == [False] + [True] * (len(beats) - 1)
    found = [beat for beat in beats if isinstance(beat.step, steps.Repeated)]
    assert all(len(str(words_for(each).rule)) <= 90 for each in found)
    assert all(len(wrapped(str(words_for(each).rule), 48)) <= 2 for each in found)
    return list(dict.fromkeys(str(cited_rule(each)) for each in found))


def test_a_grand_ride_cites_the_opening_that_would_have_stopped_it():
    assert ride_reasons(rules_of(), (4, 5), thrown=True) == [
        "4+5 is an opening only as your very first throw, so now it rides to 63. "
        "(opening=first-throw)"
    ]
    assert ride_reasons(rules_of(opening="off"), (6, 3)) == [
        "Openings are off, so 6+3 rides all the way to 63. (opening=off)"
    ]


@pytest.mark.parametrize("opening", ["first-throw", "from-start", "off"])
def test_a_grand_ride_that_is_no_opening_says_that_repeats_have_no_limit(opening):
    board = replace(rules_of().variant, openings=(Opening((6, 3), 26),))
    assert ride_reasons(Rules.of(board, {"opening": opening}), (4, 5)) == [
        "Each such square repeats the move with no limit, even all the way to 63."
    ]


def test_a_grand_ride_past_the_finish_cites_the_overshoot():
    board = replace(rules_of().variant, openings=(), finish=60)
    last = ride_reasons(Rules.of(board, {"overshoot": "win"}), (4, 5))[-1]
    assert last.endswith("with no limit, and passing 60 wins. (overshoot=win)")


@pytest.mark.parametrize(
    ("at", "played"), [([9, 1], "4+5"), ([60, 1], "1+2"), ([0, 1], "2+3"), ([0, 1], "4+5")]
)
def test_no_other_win_or_ride_is_grand(at, played):
    table = table_of(played, at=at, rules={"opening": "from-start"})
    assert not any(beat.is_grand_ride for beat in table.timeline.beats)
