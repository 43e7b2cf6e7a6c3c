"""The stage tells every step, at any size, and follows the cursor."""

from dataclasses import replace
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_tui.art.palette import PAINTS
from goose_tui.engine import Rules
from goose_tui.playback.viewer import Viewer
from goose_tui.table import Table
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.stage import journeys, meetings, throws, waits
from goose_tui.ui.stage.backdrop import StageFrame
from goose_tui.ui.stage.painting import NARROWEST, paint_stage
from goose_tui.ui.stage.scenes import stage_frame
from tests.storage.support import HILL, ROME
from tests.strategies import random_variants
from tests.support import table_of
from tests.ui.support import playing, text, until

SIZES = [(20, 5), (25, 7), (27, 6), (31, 9), (37, 12), (42, 16), (80, 8)]
IN_THE_WELL = {"played": "1+2 1+1", "at": [28, 1], "rules": {"well": "six"}}
THROWS = {
    "goose": ({"at": [1, 40]}, (1, 3), [journeys.ride]),
    "bridge": ({}, (2, 4), [journeys.jump]),
    "inn": ({"at": [16, 40]}, (1, 2), [waits.wait]),
    "well": ({"at": [28, 40]}, (1, 2), [waits.wait]),
    "maze": ({"at": [39, 1]}, (1, 2), [journeys.jump]),
    "prison": ({"at": [49, 1]}, (1, 2), [waits.wait]),
    "death": ({"at": [55, 1]}, (1, 2), [journeys.jump]),
    "bounce": ({"at": [62, 1]}, (1, 2), [journeys.bounce]),
    "swap": ({"at": [1, 4]}, (1, 2), [meetings.swap]),
    "bump": ({"at": [1, 4], "rules": {"collision": "return"}}, (1, 2), [meetings.bump]),
    "share": ({"at": [1, 4], "rules": {"collision": "share"}}, (1, 2), [meetings.share]),
    "again": ({"at": [1, 40], "variant": "spanish"}, (4,), [journeys.jump, throws.again]),
    "too many": ({"at": [62, 1], "rules": {"overshoot": "stay"}}, (1, 2), [journeys.overshoot]),
    "bonus": ({"rules": {"bonus": "double"}}, (1, 1), [throws.bonus]),
    "turn back": ({"variant": ROME, "at": [29, 0]}, (2,), [journeys.turn_back]),
    "visit": ({"variant": ROME}, (3,), [journeys.visit]),
    "own picture": ({"variant": ROME, "at": [20, 0]}, (2,), [waits.wait]),
    "no six": (IN_THE_WELL, (2, 3), [waits.no_six]),
    "no six to start": ({"rules": {"start": "six"}}, (2, 3), [waits.no_six]),
    "retreat": ({"variant": HILL, "at": [10, 0]}, (2,), [journeys.ride]),
    "jump and wait": ({"variant": HILL, "at": [17, 0]}, (3,), [journeys.jump, waits.wait]),
    "passed": (
        {"played": "1+2", "at": [28, 29], "rules": {"well": "passed"}},
        (2, 3),
        [waits.passing],
    ),
    "win": ({"at": [60, 1]}, (1, 2), [meetings.party]),
}


def shots_of(table, dice=None, speed="normal"):
    """Every picture of the next throw, up to the one that stays."""
    viewer = replace(Viewer.of(table, speed), tumbles=4, frames=6)
    table.throw(table.game.state.turn, len(table.game.throws), dice)
    viewer = viewer.following(table)
    while viewer.delay is not None:
        yield stage_frame(viewer.moment)
        viewer = viewer.tick()
    yield stage_frame(viewer.moment)


def scenes_in(shots):
    return [scene for scene, _shots in groupby(frame.scene for frame in shots)]


@pytest.mark.parametrize("name", THROWS)
def test_each_effect_has_a_scene_that_moves_and_shows_its_pawn_at_the_end(name):
    setting, dice, scenes = THROWS[name]
    shots = list(shots_of(table_of(**setting), dice))
    assert scenes_in(shots) == [throws.throw, *scenes]
    told = [frame for frame in shots if frame.scene is scenes[-1]]
    for size in SIZES:
        pictures = [tuple(paint_stage(frame, *size)) for frame in told]
        assert len(set(pictures)) > 1
        assert any(PAINTS["heart"] in line.lower for line in pictures[-1])


@pytest.mark.parametrize("size", SIZES)
def test_no_two_effects_end_in_the_same_picture(size):
    endings = set()
    for setting, dice, scenes in THROWS.values():
        *_, last = (s for s in shots_of(table_of(**setting), dice) if s.scene is scenes[-1])
        endings.add(tuple(paint_stage(last, *size)))
    assert len(endings) == len(THROWS)


def test_the_dice_tumble_and_settle_and_the_squares_are_counted():
    *shots, rest = shots_of(table_of(), (1, 2))
    assert [frame.tumble for frame in shots] == [4, 3, 2, 1, 0, 0, 0, 0]
    assert [(frame.dice, frame.counted) for frame in shots[4:]] == [((1, 2), n) for n in range(4)]
    assert (rest.scene, rest.pawn.letters, rest.dice) == (throws.throw, "A", (1, 2))
    for size in SIZES:
        assert len({tuple(paint_stage(frame, *size)) for frame in shots}) == len(shots)


def test_a_ride_from_the_start_to_the_finish_is_a_spectacle():
    shots = shots_of(table_of(rules={"opening": "off"}), (4, 5))
    assert scenes_in(shots) == [throws.throw, journeys.grand_ride, meetings.party]


def test_a_six_is_seen_before_it_frees_the_pawn():
    shots = list(shots_of(table_of(**IN_THE_WELL), (6, 1)))
    assert scenes_in(shots) == [throws.throw, waits.six, throws.throw]
    assert shots[[frame.scene for frame in shots].index(waits.six) - 1].dice == (6, 1)


def test_a_missed_turn_shows_who_misses_it_and_where():
    table = table_of("1+2", at=[28, 1])
    missed = next(frame for frame in shots_of(table, (1, 1)) if frame.scene is waits.miss)
    assert (missed.pawn.letters, missed.picture, missed.wait) == ("A", "well", 1)


def test_between_throws_the_stage_has_only_the_tokens_that_are_left():
    *_, rest = shots_of(table_of("1+2", at=[16, 28]), (1, 2))
    assert (rest.picture, rest.wait) == ("well", 1)


@pytest.mark.parametrize("scene", [meetings.share, waits.release, waits.draw])
@pytest.mark.parametrize("size", [(31, 4), (31, 8), (42, 16)])
def test_a_crowd_on_the_stage_is_counted_where_it_cannot_stand(scene, size):
    mover, *others = table_of(names=",".join("ABCDEFGHIJKL")).setup.looks
    words = " ".join(
        line.text for line in paint_stage(StageFrame(scene, mover, tuple(others)), *size)
    )
    assert f"+{12 - sum(map(str.isalpha, words))}" in words.split()


def test_between_throws_the_stage_keeps_what_last_befell_the_thrower():
    *_, rest = shots_of(table_of("1+2", at=[28, 2]), (1, 3))
    assert (rest.scene, rest.picture, rest.target) == (
        journeys.jump,
        "bridge",
        12,
    )
    assert (rest.pawn.letters, rest.thrown) == ("B", (1, 3))  # though Ann has missed a turn since


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [1, 2, 3])
def test_each_die_shows_however_many_there_are(count, size):
    look, ones = table_of().setup.looks[0], (1,) * count
    for die in range(count):
        dice = (*ones[:die], 5, *ones[die + 1 :])
        lines = paint_stage(StageFrame(throws.throw, look, dice=dice), *size)
        assert any(PAINTS["pink"] * 5 in "".join(line) for line in lines)  # the face of a five


def test_nothing_moves_at_instant_speed():
    assert scenes_in(shots_of(table_of(), (2, 4), "instant")) == [journeys.jump]


@given(random_variants(), st.integers(1, 200), st.integers(3, 16), st.sampled_from([2, 12]))
def test_any_game_can_be_told_on_a_stage_of_any_size(variant, width, height, players):
    setup = table_of(names=",".join("ABCDEFGHIJKL"[:players])).setup
    table = Table(
        replace(setup, rules=Rules.of(variant, {"first": "highest" if width % 2 else "listed"}))
    )
    while not table.game.state.over and len(table.game.throws) < players + 4:
        for frame in list(shots_of(table))[::3]:
            lines = paint_stage(frame, width, height)
            widths = [len(part) for line in lines for part in line]
            assert widths == [max(width, NARROWEST)] * height * 3


async def test_the_stage_follows_the_cursor_and_a_click_on_it_throws():
    table = table_of("2+4 1+2")
    async with playing(table, size=(120, 36)) as pilot:
        stage = pilot.app.screen.query_one("Stage")
        present = stage.lines
        await pilot.press("left")
        assert (stage_frame(stage.moment).picture, stage.lines != present) == ("bridge", True)
        await pilot.press("end")
        assert stage.lines == present
        await pilot.click("Stage")
        assert len(table.game.throws) == 3


async def test_a_token_is_seen_to_go_with_each_missed_turn():
    async with playing(table_of("1+2", at=[28, 1], own_dice=True)) as pilot:
        for throw, tokens in (("", "Well: ●● 2"), ("11", "Well: ●○ 1"), ("22", "31 ○")):
            await pilot.press(*throw)
            assert tokens in text(pilot, "Roster")


@pytest.mark.parametrize(
    "capabilities",
    [Capabilities("16"), Capabilities("none"), Capabilities(ascii_only=True)],
    ids=str,
)
async def test_a_terminal_without_the_colours_or_the_blocks_gets_the_drawn_board(capabilities):
    async with playing(table_of("1+2"), size=(120, 36), capabilities=capabilities) as pilot:
        assert "Prison" in text(pilot, "Board")
        assert not set("▀▄") & set(text(pilot))


async def test_the_terminal_theme_swaps_the_pictures_for_the_drawn_board_and_back():
    async with playing(table_of("1+2"), size=(120, 36)) as pilot:
        painted = text(pilot)
        pilot.app.change_settings(theme="terminal")
        await until(pilot, lambda: not set("▀▄") & set(text(pilot)))
        pilot.app.change_settings(theme="day")
        await until(pilot, lambda: "▀" in text(pilot, "Stage"))
        pilot.app.change_settings(theme="night")
        await until(pilot, lambda: text(pilot) == painted)
