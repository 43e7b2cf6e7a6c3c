"""Screens leave out the words that players do not need."""

import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest

from goose_tui.engine import RuleError, check_finishable
from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.i18n.messages import ENGLISH
from goose_tui.paper.pages import whole_page
from goose_tui.rooms import Guest
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.dialogs.rule_sheet import rule_pages
from goose_tui.ui.guest import GuestApp
from tests.server.support import new_lobby
from tests.support import rules_of, table_of
from tests.ui.support import click_on, playing, text, until

WORD = "pemefusuvu"
CARDS, ROWS = ("New table", "Code", "Bots"), ("New table", "Join by code", "Quick game")


@asynccontextmanager
async def in_lobby(size=(80, 24), theme="auto"):
    async def no_odds(rules, states):
        for nothing in ():
            yield nothing

    instructions = SimpleNamespace(
        link=lambda code: None, invitation=lambda code: code, way_back=lambda code, word: word
    )
    guest, odds = Guest("ann", "", word=WORD), SimpleNamespace(ask=no_odds)
    app = GuestApp(new_lobby(), guest, instructions, Capabilities(), ENGLISH, odds)
    async with app.run_test(size=size) as pilot:
        app.change_settings(theme=theme)
        await until(pilot, "? Help")
        yield pilot


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", ["family", "royal"])
def test_no_sheet_or_page_has_a_convention_as_it_is_typed(board, language):
    rules, translate = rules_of(board, collision="share"), translator_for(language)
    lines = rule_pages(rules, True, 200, False, None, translate)
    assert "=" not in "".join(run.text for line in lines for run in line)
    assert "=" not in re.sub(r"(?s)<style.*</style>|<.*?>", "", whole_page(rules, True, translate))


def test_nor_has_the_refusal_of_rules_that_cannot_be_played():
    with pytest.raises(RuleError, match="needs a throw of 1") as refusal:
        check_finishable(rules_of(overshoot="stay"))
    assert "=" not in str(refusal.value)


async def test_the_rejoin_word_is_in_the_help_and_not_in_the_banner():
    async with in_lobby((200, 50)) as pilot:
        await pilot.press("b")
        await until(pilot, "space Throw")
        assert WORD not in text(pilot)
        await pilot.press("f1")
        await until(pilot, WORD)


@pytest.mark.parametrize(
    ("size", "theme", "ways"),
    [
        ((80, 24), "auto", CARDS),
        ((44, 40), "auto", CARDS),
        ((80, 14), "auto", ROWS),
        ((80, 24), "terminal", ROWS),
    ],
)
async def test_the_lobby_shows_each_way_to_play_once_for_keys_and_clicks(size, theme, ways):
    async with in_lobby(size, theme) as pilot:
        above_footer = text(pilot).rpartition("\n")[0]
        assert re.findall("|".join(CARDS + ROWS), above_footer) == list(ways)
        for choose, question in (
            (lambda: pilot.press("down", "enter"), "What is the table's code?"),
            (lambda: click_on(pilot, "Name"), "What is your name?"),
            (lambda: click_on(pilot, ways[1]), "What is the table's code?"),
        ):
            await choose()
            await until(pilot, question)
            await pilot.press("escape")


async def test_the_lobby_opens_on_the_table_that_a_guest_has_left():
    async with in_lobby() as pilot:
        await pilot.press("b")
        await until(pilot, "space Throw")
        room = pilot.app.member.room
        await pilot.press("n", "y")
        await until(pilot, "Your tables")
        await pilot.press("enter")
        assert pilot.app.member.room is room


@pytest.mark.parametrize("speed", ["slow", "instant"])
async def test_the_settings_have_minutes_and_percentages_only_with_odds_on(speed):
    async with playing(table_of(variant="dutch"), speed=speed) as pilot:
        await pilot.press("s")
        await until(pilot, "About 7 minutes, at 4 throws a minute.")
        assert "some games end in a draw" in text(pilot)
        assert "%" not in text(pilot)
        pilot.app.change_settings(odds=True)
        await until(pilot, "Warning: 22%")
        assert "Whoever begins wins" in text(pilot)


async def test_the_help_has_the_main_keys_first_and_no_aliases():
    async with playing(table_of(), size=(100, 50)) as pilot:
        await pilot.press("f1")
        rows = [
            re.split("  +", row.strip()) for row in text(pilot, "ActionList").strip().split("\n")
        ]
        keys = [row[0] for row in rows]
        assert (keys[:3], keys[-2:]) == (["space", "←", "→"], ["pgup", "pgdn"])
        assert keys.index("r") < keys.index("home")
        assert not any(" " in key for key in keys)
