"""A board that tells a story, on the screen."""

import pytest

from goose_tui import Rules
from goose_tui.storage.boards import load_variant
from goose_tui.terminal.capabilities import Capabilities
from tests.storage.support import ROME, written
from tests.support import table_of
from tests.ui.support import go_to_row, playing, text, until

BOARD = load_variant(ROME)


def prose(pilot, selector):
    return " ".join(text(pilot, selector).split())


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_the_longest_story_is_told_whole_until_the_next_throw_and_found_again(size):
    story = Rules.of(BOARD).squares[22].story
    async with playing(table_of(variant=ROME, at=[20, 0], own_dice=True), size=size) as pilot:
        await pilot.press("2")
        assert f"Vesuvius: {story}" in prose(pilot, "Stage")
        await pilot.press("1")
        assert "Vesuvius" not in prose(pilot, "Stage")
        await pilot.press("left")
        await until(pilot, lambda: "later." in prose(pilot, "Stage") + prose(pilot, "MoveLog"))


async def test_a_drawn_board_has_its_stories_in_the_log_and_wraps_long_names():
    table = table_of("3", variant=ROME)
    async with playing(table, size=(120, 36), capabilities=Capabilities("16")) as pilot:
        assert "A she-wolf raised the twins." in prose(pilot, "MoveLog")
        assert {"Hadrian's", "Wall", "Colosseum"} <= set(
            prose(pilot, "Board").replace("│", " ").split()
        )


async def test_a_story_and_a_finish_that_look_like_markup_stay_text(tmp_path):
    source = (
        ROME.read_text()
        .replace("The Colosseum", "[b]$x[/]")
        .replace("Hannibal's", "[@click=app.quit]")
    )
    table = table_of("2", variant=written(tmp_path / "odd.toml", source), at=[7, 0])
    async with playing(table, size=(120, 36)) as pilot:
        assert "36 [b]$x[/]" in text(pilot, "Board")
        assert all("[@click=app.quit]" in text(pilot, each) for each in ("Stage", "MoveLog"))


async def test_a_wait_for_a_six_is_in_the_roster_and_apart_from_its_squares_number():
    async with playing(table_of("1+2", at=[28, 1], rules={"well": "six"})) as pilot:
        assert "Well: needs a 6" in text(pilot, "Roster")
        assert "31 6?" in text(pilot, "Board")


async def test_the_roster_says_that_passing_frees_a_pawn():
    async with playing(table_of("1+2", at=[28, 1], rules={"well": "passed"}), (120, 40)) as pilot:
        assert "on 31 or passes" in prose(pilot, "Roster")


async def test_rare_conventions_are_folded_away_unless_they_are_changed():
    async with playing(size=(100, 40)) as pilot:
        await pilot.press("s")
        await until(pilot, "Rare rules")
        screen = pilot.app.screen
        assert "Extra throw" not in text(pilot, "Form")
        screen.form.update("rare")
        await pilot.press("right")
        await go_to_row(pilot, "Extra throw")
        await pilot.press("right")
        screen.form.update("rare")
        await pilot.press("left")
        assert screen.member.room.setup.rules.changes == {"bonus": "six"}
        assert "Room to share" not in text(pilot, "Form")
        await go_to_row(pilot, "Extra throw")
        await pilot.press("left")
        assert (screen.form.row.key, screen.member.room.setup.rules.changes) == ("rule bonus", {})


async def test_a_short_log_keeps_the_moves_in_view_and_a_long_one_has_the_whole_story():
    async with playing(table_of("2", variant=ROME, at=[20, 0])) as pilot:
        await until(pilot, lambda: "One summer day the" in prose(pilot, "MoveLog"))
        await pilot.resize_terminal(160, 60)
        await until(pilot, lambda: "many centuries later." in prose(pilot, "MoveLog"))


async def test_the_settings_warn_of_rules_that_cannot_be_played():
    async with playing() as pilot:
        await pilot.press("s")
        await until(pilot, "Variant")
        pilot.app.screen.form.update("rule overshoot")
        await pilot.press("left")
        await until(pilot, "a pawn on 62 could never finish")
        await pilot.press("escape")
        assert "cannot be played" in text(pilot, "GameCaption")
