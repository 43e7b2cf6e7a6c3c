"""The first start's invitation, a table of one, and the names of new bots."""

import pytest

from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.storage.games import list_games, watch_game
from goose_tui.storage.paths import settings_file
from goose_tui.storage.preferences import Preferences
from goose_tui.table import checked_players, with_bots
from tests.rooms.support import finish
from tests.storage.support import written
from tests.ui.support import click_on, playing, text, until

INVITATION = "Hello, Player! Press n to give your name."


def names(pilot):
    return pilot.app.screen.member.room.setup.names


async def test_the_first_start_invites_a_name_wherever_the_cursor_is():
    async with playing() as pilot:
        await until(pilot, INVITATION)
        await pilot.press("right", "n", *"Ann", "enter")
        await until(pilot, lambda: names(pilot) == ("Ann", "Gander"))
        assert "Hello" not in text(pilot)


async def test_a_click_takes_up_the_invitation():
    async with playing() as pilot:
        await click_on(pilot, INVITATION)
        assert "What is this player's name?" in text(pilot)


async def test_enter_begins_at_once_and_a_remembered_game_ends_the_invitation():
    async with playing() as pilot:
        await pilot.press("down", "right", "enter")
        await until(pilot, lambda: pilot.app.table)
        assert pilot.app.table.setup.names == ("Player", "Gander")
    async with playing() as pilot:
        assert "Hello" not in text(pilot)


@pytest.mark.parametrize("rules", ["", "[rules]\ninn = 2"], ids=["ready-made", "own"])
async def test_the_last_bot_goes_before_a_person_comes(rules):
    written(settings_file(), f'variant = "family"\n{rules}')
    async with playing() as pilot:
        await pilot.press("right", "x", "x", "s", "enter", "escape", "enter")
        await until(pilot, "A game needs 2 players.")
        assert (names(pilot), pilot.app.table) == (("Player",), None)
        await pilot.press("a", *"Tot", "enter", "enter")
        await until(pilot, lambda: pilot.app.table)
        assert pilot.app.table.setup.names == ("Player", "Tot")


async def test_a_table_of_one_after_a_game_is_stored_nowhere():
    async with playing() as pilot:
        await pilot.press("n", *"Ann", "enter", "enter")
        await until(pilot, lambda: pilot.app.table)
        finish(pilot.app.table)
        await until(pilot, "Rematch")
        await pilot.press("s", "down", "x", "escape", "n")
        await until(pilot, "A game needs 2 players.")
        assert names(pilot) == ("Ann",)
    assert (Preferences().mistakes, Preferences().last_game().names) == ([], ("Ann", "Gander"))
    table = watch_game(list_games()[0])
    assert len(table.next_players or table.seated) == 2


async def test_a_bot_is_named_in_the_language_of_the_moment_and_keeps_that_name():
    async with playing() as pilot:
        pilot.app.set_language("nl")
        await until(pilot, lambda: names(pilot) == ("Speler", "Gakkie"))
        await pilot.press("left", "enter")
        pilot.app.set_language("de")
        await until(pilot, lambda: names(pilot) == ("Küken", "Ganter", "Waggel"))
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.table)
    assert Preferences().game_to_offer(translator_for("fr")).names == ("Küken", "Ganter", "Waggel")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_a_name_for_each_of_twelve_bots(language):
    bots = checked_players(with_bots([], 12, translator_for(language)))
    assert [bot.name for bot in bots if bot.name[-1].isdigit()] == []


@pytest.mark.parametrize("flags", ["--players Ann --bots 1", "--variant pond"])
def test_the_command_line_names_its_bots_in_its_language(call, flags):
    assert "Gakkie" in call(f"--language nl {flags}")[1]
