from dataclasses import replace

import pytest
from hypothesis import given, settings

from goose_tui import load_variant
from goose_tui.table import Table
from tests.strategies import all_variants, tables
from tests.support import table_of


@pytest.mark.parametrize(
    ("variant", "at", "played", "counters", "pot"),
    [
        ("family", [1, 2], "", (11, 11), 2),
        ("family", [1, 2], "2+3", (10, 11), 3),  # the bridge
        ("family", [16, 28], "1+2 1+2", (10, 10), 4),  # the inn and the well
        ("family", [39, 55], "1+2 1+2", (10, 10), 4),  # the maze and death
        ("family", [49, 2], "1+2", (10, 11), 3),  # the prison
        ("family", [10, 2], "1+3", (11, 11), 2),  # geese are free
        ("family", [10, 13], "1+2", (11, 10), 3),  # swapped away
        ("dutch", [10, 13], "1+2", (10, 11), 3),  # sent back
        ("spanish", [5, 2], "1", (10, 11), 3),  # one fine for a jump and its second throw
        ("family", [1, 2], "join:Cy", (11, 11, 11), 3),
        ("family", [60, 2], "1+2", (13, 11), 0),
        ("family", [60, 2], "1+2 play-on 2+2 join:Cy", (13, 11, 12), 0),
        ("dutch", [28, 49], "1+2 1+2", (10, 10), 4),  # a draw leaves the pot
    ],
)
def test_who_pays_what(variant, at, played, counters, pot):
    table = table_of(played, variant=variant, at=at, stakes=True)
    assert table.timeline.beats[-1].purse == (counters, pot)


@pytest.mark.parametrize("variant", ["family", "royal", "dutch", "french", "spanish"])
def test_the_traditional_fines(variant):
    fines = {(each.kind, each.fine) for each in load_variant(variant).squares if each.fine}
    assert fines == {(kind, 1) for kind in ("bridge", "inn", "well", "maze", "prison", "death")}


def test_stakes_are_off_unless_asked_for():
    assert {(beat.payment, beat.purse) for beat in table_of("2+4").timeline.beats} == {(None, None)}


@given(tables(all_variants))
def test_the_counters_and_the_pot_always_add_up(table):
    for before, beat in zip(table.timeline.beats, table.timeline.beats[1:], strict=False):
        (counters, pot), state = beat.purse, beat.step.state
        assert sum(counters) + pot == 12 * len(state.pawns)
        assert pot == 0 if state.winner is not None else pot >= len(state.pawns)
        if beat.payment is None or state.places:
            assert counters[: len(before.purse.counters)] == before.purse.counters


@settings(max_examples=30)
@given(tables(all_variants, most_events=60))
def test_stakes_change_no_move(table):
    first = replace(table.timeline.beats[0].setup, stakes=False)
    beats = Table(first, table.game).timeline.beats
    assert [each.step for each in beats] == [each.step for each in table.timeline.beats]
