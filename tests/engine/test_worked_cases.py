from pathlib import Path

import pytest

from tests.storage.support import FIXTURES
from tests.support import table_of

LINES = Path(__file__).with_name("worked_cases.txt").read_text().splitlines()


@pytest.mark.parametrize("case", [line for line in LINES if line[0] != "#"])
def test_worked_case(case):
    variant, changes, before, dice, squares, waits, then = case.split(" | ")
    variant = FIXTURES / variant if variant.endswith(".toml") else variant
    rules = dict(each.split("=") for each in changes.strip("-").split())
    at = [int(each) for each in before.split(",")]
    state = table_of(dice, ",".join("ABC"[: len(at)]), variant, at, rules).game.state

    assert ",".join("left" if pawn.left else str(pawn.square) for pawn in state.pawns) == squares
    assert ",".join(map(str, state.waits)) == waits
    if state.over:
        assert then == ("draw" if state.winner is None else f"{'ABC'[state.winner]} wins")
    else:
        assert then == f"{'ABC'[state.turn]} throws"
