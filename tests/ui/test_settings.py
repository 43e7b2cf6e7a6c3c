import re
from contextlib import asynccontextmanager

import pytest

from goose_tui.storage.games import list_games
from goose_tui.storage.paths import variants_folder
from goose_tui.storage.preferences import Preferences
from goose_tui.terminal.capabilities import Capabilities
from tests.support import ENDLESS_BOARD, table_of
from tests.ui.support import click_on, go_to_row, playing, saved_game, text, until


@asynccontextmanager
async def in_settings():
    async with playing() as pilot:
        await pilot.press("s")
        await until(pilot, "Variant")
        yield pilot


async def test_players_are_edited_by_keyboard_and_remembered():
    async with in_settings() as pilot:
        await pilot.press("e", *"Quinn", "enter", "a", *"quinn", "enter")
        assert "twice" in text(pilot)
        await pilot.press(*"y", "enter", "less_than_sign", "b", "down", "x")
        await pilot.press("enter")
        await until(pilot, "Throw")
    players = [(p.name, p.bot, p.pawn) for p in Preferences().last_game().players]
    assert players == [("Quinn", False, "heart"), ("quinny", True, "star")]


async def test_changed_conventions_are_marked_and_one_key_resets_them():
    async with in_settings() as pilot:
        await until(pilot, "About 8 minutes")
        await go_to_row(pilot, "Passing home")
        await pilot.press("right")
        assert "‹ wins ›*" in text(pilot)
        assert "Goose, backwards" not in text(pilot)
        await until(pilot, "About 3 minutes, was 8.")
        await pilot.press("d")
        assert "*" not in text(pilot, "Form")


async def test_several_turns_of_one_row_are_one_change():
    async with in_settings() as pilot:
        await go_to_row(pilot, "Number of dice")
        await pilot.press("right", "right")
        await until(pilot, "‹ 1 die ›*")
        await until(pilot, ", was 8.")
        await pilot.press("right")
        await until(pilot, "About 8 minutes, at 4 throws a minute.")


async def test_the_rules_are_grouped_and_rare_ones_unfold_in_their_groups():
    async with playing(size=(100, 60)) as pilot:
        await pilot.press("s")
        await until(pilot, "Finishing")
        order = "Starting.*Who begins.*Moving.*{}The squares.*Maze.*Meeting.*Finishing.*One die"
        assert re.search(order.format(""), text(pilot, "Form"), re.S)
        assert "Extra throw" not in text(pilot, "Form")
        await go_to_row(pilot, "Rare rules")
        await pilot.press("right")
        assert re.search(order.format("Extra throw.*"), text(pilot, "Form"), re.S)


@pytest.mark.parametrize("colours", ["true", "16"])
async def test_the_preview_shows_where_the_maze_leads(colours):
    async with playing(capabilities=Capabilities(colours)) as pilot:
        await pilot.press("s")
        await until(pilot, "Variant")
        preview = pilot.app.screen.query_one("Preview")
        pictures = [preview.lines]
        await go_to_row(pilot, "Maze")
        pictures.append(preview.lines)
        await pilot.press("right")
        await until(pilot, "Land on 42 and you go to 31.")
        assert len({*map(tuple, pictures), tuple(preview.lines)}) == 3


async def test_a_table_with_many_draws_gets_a_warning():
    async with in_settings() as pilot:
        await go_to_row(pilot, "Variant")
        await pilot.press("right")
        assert "Ganzenbord" in text(pilot)
        await until(pilot, "Warning: some games end in a draw")


async def test_own_boards_are_on_offer_beside_a_broken_one():
    variants_folder().mkdir(parents=True)
    (variants_folder() / "broken.toml").write_text("finish = ")
    (variants_folder() / "tug.toml").write_text(ENDLESS_BOARD)
    async with in_settings() as pilot:
        await until(
            pilot, lambda: any("broken.toml" in n.message for n in pilot.app._notifications)
        )
        pilot.app.clear_notifications()
        await go_to_row(pilot, "Variant")
        await pilot.press("left")
        await until(pilot, "never end")
        assert "Tug of War" in text(pilot)


async def test_other_rules_begin_a_new_game_after_asking():
    table = table_of("1+1")
    async with playing(table) as pilot:
        await pilot.press("s")
        await go_to_row(pilot, "Inn")
        await pilot.press("right", "enter", "n")
        assert pilot.app.table is table
        await pilot.press("enter", "y")
        await until(pilot, lambda: pilot.app.table.setup.rules.value("inn") == "2")
        await pilot.hover(offset=pilot.app.screen.query_one("Board").region_of(19).offset)
        await until(pilot, "Inn: Miss 2 turns")
        assert pilot.app.table.game.throws == ()


async def test_speed_and_theme_apply_at_once_and_keep_the_game():
    table = table_of("1+1")
    async with playing(table) as pilot:
        await pilot.press("s", "up", "up", "up", "right", "right", "up", "left")
        assert pilot.app.theme == "day"
        await pilot.press("enter")
        await until(pilot, "Family · fast")
        assert pilot.app.table is table
        strips = pilot.app.screen._compositor.render_strips()
        papers = {segment.style.bgcolor.name for strip in strips for segment in strip}
        assert "#fdfbf3" in papers
        assert "#16191c" not in papers


async def test_the_opening_screen_offers_the_unfinished_game():
    game = saved_game("Cy,Di", 5)
    saved_game("Ed,Flo", 999)
    async with playing() as pilot:
        await until(pilot, "Cy and Di, Family, 5 throws")
        await click_on(pilot, "Press c")
        await until(pilot, "Throw")
        assert pilot.app.table.game == game


async def test_past_games_can_be_watched_deleted_and_resumed():
    game = saved_game("Cy,Di", 5)
    saved_game("Ed,Flo", 999)
    async with playing() as pilot:
        await pilot.press("p")
        assert all(words in text(pilot) for words in ("Ed  ", "Flo", " won", "unfinished"))
        await pilot.press("enter", "g", "right")
        await until(pilot, "Paused")
        await pilot.press("space")
        await until(pilot, "wins!")
        await pilot.press("b", "x", "y")
        assert len(list_games()) == 1
        await pilot.press("enter")
        await until(pilot, "your turn")
        assert pilot.app.table.game == game


async def test_enter_on_add_a_player_adds_and_a_click_on_a_name_only_selects():
    async with in_settings() as pilot:
        await pilot.press("down", "down", "enter", *"Zed", "enter")
        await click_on(pilot, "Gander")
        players = pilot.app.screen.member.room.setup.players[1:]
        assert [(each.name, each.bot, each.pawn) for each in players] == [
            ("Gander", True, "ball"),
            ("Zed", False, "star"),
        ]
        await click_on(pilot, "bot ›")
        assert not pilot.app.screen.member.room.setup.players[1].bot


@pytest.mark.parametrize("colours", ["true", "16"])
async def test_the_preview_has_the_whole_board_at_80_by_24(colours):
    async with playing(capabilities=Capabilities(colours)) as pilot:
        await pilot.press("s")
        await until(pilot, "About 8 minutes")
        assert set(map(int, re.findall(r"\d+", text(pilot, "Preview")))) == set(range(1, 64))
