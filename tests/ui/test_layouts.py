"""The three layouts of the table."""

from itertools import combinations

import pytest

from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.narration.log import rule_for
from goose_tui.ui.board.spiral import fit
from tests.support import table_of
from tests.ui.support import TWELVE, click_on, playing, text, until

SIZES = [(40, 28), (55, 39), (80, 24), (100, 30), (120, 30), (160, 48), (200, 50)]
PANELS = ("Stage", "Roster", "MoveLog")


def prose(pilot, selector):
    return " ".join(text(pilot, selector).split())


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("names", [TWELVE[:2], TWELVE], ids=["two", "twelve"])
async def test_the_whole_board_the_stage_the_roster_and_the_log_are_all_there(size, names):
    table = table_of("1+2", ",".join(names), at=[28, 7, *[0] * 10][: len(names)])
    async with playing(table, size=size) as pilot:
        await until(pilot, "Well: misses 2 turns")
        screen, board = pilot.app.screen, pilot.app.screen.query_one("Board")
        panels = [screen.query_one(each).region for each in PANELS]
        squares = list(map(board.region_of, range(64)))
        assert all(each.height >= 2 and screen.region.contains_region(each) for each in panels)
        assert all(map(board.region.contains_region, squares))
        assert not any(one.overlaps(other) for one, other in combinations(panels + squares, 2))
        assert all(words in prose(pilot, "Roster") for words in ("Ann 31", "●", "Amy 7"))
        assert size == (40, 28) or all(name in text(pilot, "Roster") for name in names)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 12])
async def test_at_80_by_24_the_rule_stands_whole_beneath_its_step(players, language):
    table = table_of("3+4 1+2", ",".join(TWELVE[:players]), at=[60, 16, *[0] * 10][:players])
    async with playing(table, translator=translator_for(language)) as pilot:
        screen = pilot.app.screen
        await pilot.press("home")
        while screen.moment.looking_back:
            await pilot.pause()
            rule = pilot.app.translate(rule_for(screen.moment.beat, cites=True))
            assert " ".join(rule.split()) in prose(pilot, "MoveLog").partition("▸")[2]
            heights = [screen.query_one(each).region.height for each in PANELS]
            assert max(heights) == heights[-1]
            await pilot.press("right")


async def test_a_rule_names_the_player_whom_it_is_about():
    async with playing(table_of("1+2", at=[16, 1])) as pilot:
        assert "Bob, your turn" in text(pilot, "Banner")
        assert "Ann · Inn: you miss 1 turn." in prose(pilot, "MoveLog")


async def test_a_missed_turn_does_not_bury_the_throw_before_it():
    async with playing(table_of("1+2 2+3", at=[28, 2])) as pilot:
        log = prose(pilot, "MoveLog")
        assert log.endswith("Bob · Move forward by the throw: 5 squares. Ann misses a turn, 1 left")
        assert ("Bob throws 2+3" in log, text(pilot, "Board").count("►")) == (True, 5)


async def test_a_short_log_keeps_who_threw_in_view():
    async with playing(table_of("1+2 1+2", at=[28, 16]), size=(40, 28)) as pilot:
        assert "Bob throws 1+2 From 16 to 19 Inn: misses 1 turn" in prose(pilot, "MoveLog")


async def test_a_click_on_a_rule_or_beneath_it_finds_the_right_step():
    async with playing(table_of("2+4 1+2 1+1"), size=(120, 36)) as pilot:
        await click_on(pilot, "Bridge: on to 12")
        assert "=" not in text(pilot, "MoveLog")
        await click_on(pilot, "you go on")
        assert pilot.app.screen.moment.state.squares == (12, 0)
        await click_on(pilot, "Bob throws")
        assert pilot.app.screen.moment.state.squares == (12, 3)


async def test_the_log_keeps_its_latest_line_as_the_window_changes():
    async with playing(table_of("1+1 1+2 " * 8 + "5+6", at=[1, 2]), size=(40, 28)) as pilot:
        assert "From 22 to 33" in text(pilot, "MoveLog")
        await pilot.resize_terminal(160, 36)
        await until(pilot, lambda: "From 22 to 33" in text(pilot, "MoveLog").splitlines()[-2])


async def test_panels_that_push_the_log_out_of_a_low_window_cover_no_square():
    table = table_of("1+2", ",".join(TWELVE[:6]), at=[60, *[0] * 5])
    async with playing(table, size=(80, 14)) as pilot:
        board, stage = map(pilot.app.screen.query_one, ("Board", "Stage"))
        assert min(board.region_of(at).x for at in range(1, 64)) >= stage.region.right


def test_any_board_is_whole_at_80_by_24_and_one_of_up_to_63_squares_at_40_by_28():
    assert all(fit(finish, 80, 22, 25).height <= 22 for finish in range(12, 121))
    assert all(fit(finish, 40, 17).height <= 17 for finish in range(12, 64))
