"""Odds follow joins and leaves."""

import pytest

from goose_tui.odds.solver import odds
from tests.support import table_of


def wins(played, names, at):
    game = table_of(played, names, at=at).game
    return odds(game.rules, game.state).wins


@pytest.mark.parametrize("leaver", range(3))
def test_a_leaver_has_no_chance_and_the_others_race_as_two(leaver):
    at = [40, 20, 55]
    found = list(wins(f"leave:{'ABC'[leaver]}", "A,B,C", at))
    assert found.pop(leaver) == 0
    assert found == pytest.approx(wins("", "A,B", at[:leaver] + at[leaver + 1 :]))


def test_a_latecomer_has_the_chance_of_a_last_seat_on_the_start():
    found = wins("join:C leave:A", "A,B", [40, 20])
    assert found == pytest.approx([0, *wins("", "B,C", [20, 0])])
