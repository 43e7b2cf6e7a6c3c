from pathlib import Path

import pytest

from goose_tui import Game
from tests.support import rules_of, throws

LINES = Path(__file__).with_name("worked_cases.txt").read_text().splitlines()


@pytest.mark.parametrize("case", [line for line in LINES if line[0] != "#"])
def test_worked_case(case):
    variant, changes, before, dice, squares, waits, then = case.split(" | ")
    rules = rules_of(variant, **dict(each.split("=") for each in changes.strip("-").split()))
    state = Game.at(rules, [int(each) for each in before.split(",")]).play(*throws(dice)).state

    assert ",".join(map(str, state.squares)) == squares
    assert ",".join(map(str, state.waits)) == waits
    if state.over:
        assert then == ("draw" if state.winner is None else f"{'ABC'[state.winner]} wins")
    else:
        assert then == f"{'ABC'[state.turn]} throws"
