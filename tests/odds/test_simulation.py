import pytest

from goose_tui.engine import State
from goose_tui.odds import exact, solver
from goose_tui.odds.cache import SolutionCache
from goose_tui.odds.solver import odds
from tests.odds.boards import chances, shipped, start


@pytest.mark.parametrize("name", ["family", "dutch", "fair"])
def test_an_estimate_is_near_the_exact_odds(name, monkeypatch):
    rules = shipped(name)
    state = State.at(rules, [9, 28], turn=1)
    expected = odds(rules, state)
    monkeypatch.setattr(exact, "MAX_STATES", 0)
    monkeypatch.setattr(solver, "_cache", SolutionCache())
    found = odds(rules, state)
    assert not found.exact
    assert 0 < found.margin <= 0.005
    assert chances(found) == pytest.approx(chances(expected), abs=2 * found.margin)
    assert found.throws == pytest.approx(expected.throws, rel=0.02)


def test_the_same_question_gets_the_same_estimate():
    rules = shipped()
    first, second = (odds(rules, start(rules, 12), margin=0.02) for _ in range(2))
    assert first == second
    assert sum(chances(first)) == pytest.approx(1)


def test_an_estimate_names_the_right_seat():
    rules = shipped(overshoot="win")
    found = odds(rules, State.at(rules, [0, 0, 62, 0, 0], turn=2))
    assert (found.wins, found.throws) == ((0, 0, 1, 0, 0), 1)
    assert 0 < found.margin <= 0.005
