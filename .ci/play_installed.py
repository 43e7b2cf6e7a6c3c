"""Proves that an installed copy finds its files: it shows the last game to its end."""

import asyncio
import sys
from pathlib import Path

import goose_tui
from goose_tui.storage.games import list_games, open_game
from goose_tui.storage.preferences import Preferences
from goose_tui.ui.local import LocalApp
from goose_tui.ui.terminal.abilities import Abilities
from goose_tui.wording import ENGLISH


async def main() -> None:
    assert Path(goose_tui.__file__).is_relative_to(sys.prefix), "this is not the installed copy"
    table = open_game(list_games()[0])
    app = LocalApp(lambda app: app.resume(table), Preferences(), Abilities(), ENGLISH)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        assert app.screen.query_one("MoveLog").styles.border_top[0], "no stylesheet"
        assert "▀" in app.export_screenshot(), "no pictures"
        assert "wins" in app.export_screenshot()
    print("The installed copy finds its styles, pictures and variants.")


asyncio.run(main())
