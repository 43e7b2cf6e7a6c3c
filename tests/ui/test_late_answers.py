"""Textual removes a closing widget's children before it cancels the widget's workers.

An answer that comes between the two must do no harm.
"""

import asyncio
import threading

from goose_tui.storage.games import game_to_resume
from goose_tui.ui.title import screen as title
from tests.storage.support import saved_game
from tests.ui.support import playing, until


async def test_odds_may_come_while_the_settings_close(monkeypatch):
    async with playing() as pilot:
        ask, may_answer = pilot.app.odds.ask, asyncio.Event()

        async def ask_slowly(*question):
            await may_answer.wait()
            async for answer in ask(*question):
                yield answer

        monkeypatch.setattr(pilot.app.odds, "ask", ask_slowly)
        await pilot.press("s")
        await until(pilot, "Variant")
        outlook = pilot.app.screen.query_one("OddsSummary")
        await outlook.remove_children()
        may_answer.set()
        await pilot.app.workers.wait_for_complete()
        assert outlook.odds.exact


async def test_the_last_game_may_be_found_while_the_title_closes(monkeypatch):
    saved_game(throws=2)
    may_answer = threading.Event()
    monkeypatch.setattr(title, "game_to_resume", lambda: may_answer.wait() and game_to_resume())
    async with playing() as pilot:
        offer = pilot.app.screen.query_one("UnfinishedGame")
        await offer.remove()
        may_answer.set()
        await pilot.app.workers.wait_for_complete()
        assert "carry on with your last game" in pilot.app.translate(offer.words)


async def test_a_footer_that_outlives_its_screen_asks_it_for_no_keys():
    async with playing() as pilot:
        title = pilot.app.screen
        footer = title.query_one("LazyFooter")
        await title.query_one("PlayerRow").remove()
        pilot.app.pop_screen()
        await footer.recompose()
        assert title not in pilot.app.screen_stack
