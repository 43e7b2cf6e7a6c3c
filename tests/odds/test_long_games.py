import math

import numpy as np
import pytest

from goose_tui.engine import State
from goose_tui.odds import Odds, exact, linear, simulation, solver
from goose_tui.odds.cache import SolutionCache
from goose_tui.odds.solver import odds
from tests.odds.boards import (
    SOMETIMES_ENDLESS,
    SWAPS_FOR_EVER,
    chances,
    shipped,
    sixes_in_a_row,
    start,
    walked,
)


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(solver, "_cache", SolutionCache())
    monkeypatch.setattr(simulation, "STALL_THROWS", 200)
    monkeypatch.setattr(simulation, "LONGEST_GAME", 1000)


def test_a_game_that_never_ends():
    found = odds(SWAPS_FOR_EVER, start(SWAPS_FOR_EVER))
    assert found == Odds((0, 0), draw=0, throws=math.inf, endless=pytest.approx(1))


def test_a_game_that_may_never_end():
    found = odds(SOMETIMES_ENDLESS, start(SOMETIMES_ENDLESS))
    assert (found.exact, found.throws, found.cut_off) == (True, math.inf, 0)
    assert chances(found) == pytest.approx([1 / 6, 5 / 36, 0, 25 / 36], abs=1e-9)


def test_a_safe_position_of_an_endless_board_has_a_length():
    found = odds(SWAPS_FOR_EVER, State.at(SWAPS_FOR_EVER, [10, 11]))
    assert found.endless == 0
    assert math.isfinite(found.throws)


@pytest.mark.parametrize("rules", [SWAPS_FOR_EVER, SOMETIMES_ENDLESS])
def test_more_players_on_an_endless_board(rules):
    found, expected = odds(rules, start(rules, 4)), walked(rules, start(rules, 4))
    assert chances(found) == pytest.approx(chances(expected), abs=1e-9)
    assert found.throws == math.inf


def test_a_simulation_gives_endless_games_up_and_says_so(monkeypatch):
    monkeypatch.setattr(exact, "MAX_STATES", 0)
    found = odds(SOMETIMES_ENDLESS, start(SOMETIMES_ENDLESS), margin=0.02)
    assert (found.exact, found.throws) == (False, math.inf)
    assert found.cut_off >= 200
    assert found.endless == pytest.approx(25 / 36, abs=2 * found.margin)


def test_a_simulation_of_long_games_stops_at_a_wider_margin(monkeypatch):
    monkeypatch.setattr(simulation, "THROWS_PER_GAME", 2)
    assert odds(shipped(), start(shipped(), 4)).margin > 0.005


def test_a_very_long_game_is_still_exact():
    rules = sixes_in_a_row(6)
    found, expected = odds(rules, start(rules)), walked(rules, start(rules))
    assert found.exact
    assert found.throws == pytest.approx(expected.throws, rel=1e-9)
    assert found.throws > 50_000


def test_an_astronomically_long_game_is_not_called_exact():
    rules = sixes_in_a_row(20)
    found = odds(rules, start(rules))
    assert (found.exact, found.endless, found.cut_off) == (False, 1, 200)


@pytest.mark.parametrize("nonsense", [0.0, 1e6, math.nan])
def test_plain_iteration_takes_over_when_bicgstab_fails(nonsense, monkeypatch):
    def broken(step, gains):
        yield 0.0
        return np.full_like(gains, nonsense)

    monkeypatch.setattr(linear, "bicgstab", broken)
    found = odds(shipped(), start(shipped()))
    assert found.exact
    assert found.wins[0] == pytest.approx(0.5134465482, abs=1e-9)
