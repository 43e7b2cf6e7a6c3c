from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from goose_tui.ui.board.legend import LegendForm
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.floor_plan import Needs, floor_plan
from tests.support import table_of
from tests.ui.support import playing, text, until

TWELVE = "Ann,Amy,Bob,Zoe,Chloe,Dev,Ed,Flo,Gus,Hal,Ida,Jo"
SIZES = [(40, 28), (50, 33), (80, 24), (120, 30), (120, 36), (160, 48), (200, 55)]


def legend_heights(width):
    return dict(
        zip(LegendForm, [2, 1 + 60 // width, 1 + 120 // width, 3 + 110 // width * 3], strict=False)
    )


NEEDS = st.builds(
    Needs,
    finish=st.integers(12, 120),
    players=st.integers(2, 12),
    legend_heights=st.just(legend_heights),
    is_painted=st.booleans(),
    types_dice=st.booleans(),
    explains=st.booleans(),
    roster_width=st.sampled_from([20, 25]),
    remarks=st.integers(0, 4),
    result_height=st.sampled_from([0, 12]),
    story_height=st.sampled_from([None, lambda width: 1 + 260 // max(1, width)]),
)


@settings(max_examples=300)
@given(st.builds(Size, st.integers(0, 250), st.integers(0, 70)), NEEDS)
def test_panels_stay_in_the_window_and_never_overlap(size, needs):
    regions = [region for region in floor_plan(size, needs).values() if region]
    assert all(size.region.contains_region(region) for region in regions)
    assert not any(one.overlaps(other) for one, other in combinations(regions, 2))


@given(st.builds(Size, st.integers(28, 250), st.integers(5, 70)), NEEDS)
def test_the_result_leaves_the_board_as_it_is(size, needs):
    plans = (floor_plan(size, needs._replace(result_height=lines)) for lines in (0, 12))
    assert len({plan["board"] for plan in plans}) == 1


@given(st.builds(Size, st.integers(80, 250), st.integers(22, 70)), st.integers(2, 12))
def test_from_80_by_24_board_stage_roster_and_log_are_shown_together(size, players):
    plan = floor_plan(size, Needs(63, players, legend_heights))
    assert {"board", "stage", "roster", "log"} <= plan.keys()
    assert fit(63, *plan["board"].size).height <= plan["board"].height


async def test_the_log_keeps_its_latest_line_as_the_window_changes():
    async with playing(table_of("1+1 1+2 " * 8 + "5+6", at=[1, 2]), size=(40, 28)) as pilot:
        latest = text(pilot, "MoveLog").strip().splitlines()[-1].strip(" ▁▂▃▄▅▆▇")
        await pilot.resize_terminal(120, 36)
        await until(pilot, lambda: latest in text(pilot, "MoveLog").strip().splitlines()[-1])


def test_at_80_by_24_any_board_has_a_legend_beside_a_few_players():
    for finish in range(12, 121):
        assert "legend" in floor_plan(Size(80, 22), Needs(finish, 4, legend_heights))


def test_from_40_by_28_any_board_of_up_to_63_squares_is_whole():
    for finish in range(12, 64):
        board = floor_plan(Size(40, 26), Needs(finish, 12, legend_heights))["board"]
        assert fit(finish, *board.size).height <= board.height


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("names", ["Ann,Amy", TWELVE], ids=["two", "twelve"])
async def test_the_whole_board_every_player_and_the_latest_line_are_on_the_screen(size, names):
    at = [28, 7, *[0] * 10][: names.count(",") + 1]
    async with playing(table_of("1+2", names, at=at), size=size) as pilot:
        await until(pilot, "Well: misses 2 turns")
        roster = " ".join(text(pilot, "Roster").split())
        assert all(str(square) in text(pilot, "Board") for square in range(1, 64))
        assert all(f"{name} start" in roster for name in names.split(",")[2:])
        assert "Amy 7" in roster
        assert "Ann 31 Well: ●● 2" in roster or "Ann 31 ●● 2" in roster
