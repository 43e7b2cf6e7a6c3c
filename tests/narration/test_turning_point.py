"""The throw that turned a race may be a loser's fall."""

from goose_tui.narration.chances import describe_turning_point, turning_point
from goose_tui.odds import Odds
from tests.support import table_of


def told(table, chances, **options):
    odds = [Odds(wins, 1 - sum(wins), 0) for wins in chances]
    point = turning_point(table.timeline, odds)
    return str(describe_turning_point(table.timeline, point, **options))


def test_the_leaders_death_counts_for_more_than_the_share_of_it_that_the_winner_got():
    table = table_of("1+2 2+2 1+1 1+2", "Ann,Bob,Cy", at=[57, 54, 1])
    chances = [(0.1, 0.6, 0.3), (0.3, 0.5, 0.2), (0.45, 0.05, 0.5), (0.45, 0.05, 0.5), (1, 0, 0)]
    fall = "Throw 2 turned it: Bob threw 2+2 and landed on 58 (Death)."
    assert told(table, chances, with_chances=False) == fall
    assert told(table, chances) == f"{fall} Their chance went from 50% to 5%."


def test_the_winners_own_throw_is_told_by_where_it_led():
    table = table_of("1+1 1+1 2+1", at=[58, 1])
    assert told(table, [(p, 1 - p) for p in (0.3, 0.55, 0.6, 1)]) == (
        "Throw 1 turned it: Ann threw 1+1 and went from 58 to 60. "
        "Their chance went from 30% to 55%."
    )


def test_a_draw_is_turned_by_a_trap():
    table = table_of("1+1 1+1", variant="dutch", at=[29, 50])
    said = told(table, [(0.4, 0.4), (0.1, 0.3), (0, 0)])
    assert said.startswith("Throw 1 turned it: Ann threw 1+1 and landed on 31 (Well).")
    assert said.endswith("The chance of a draw went from 20% to 60%.")


def test_a_losers_move_forward_is_no_fall():
    table = table_of("1+1 2+2 2+1", at=[58, 57])
    assert told(table, [(p, 1 - p) for p in (0.3, 0.35, 0.7, 1)]).startswith("Throw 1 ")
