"""The output for each square of a walk. The app runs in this process, which sees what it shows."""

import asyncio
from collections import Counter
from math import ceil

from benchmarks.recorder import recording_driver
from goose_tui.engine import steps
from goose_tui.i18n.messages import ENGLISH
from goose_tui.storage.preferences import Preferences
from goose_tui.table import Setup, Table
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.game.screen import GameScreen
from goose_tui.ui.local import LocalApp

THROWS = 8


async def bytes_for_each_square(setup: Setup, size: tuple[int, int]) -> list[int]:
    """All that is written from a pawn's leaving one square until it leaves the next."""
    table, squares = Table(setup, setup.new_game()), Counter[tuple[int, int]]()
    app = LocalApp(lambda app: app.resume(table), Preferences("normal"), Capabilities(), ENGLISH)

    def record(output: str) -> None:
        if app.screen_stack and isinstance(app.screen, GameScreen):
            now = app.screen.viewer.moment
            square = ceil((now.progress or 0) + now.part)
            if isinstance(now.beat.step, steps.Walk) and square > 0:
                squares[now.index, square] += len(output.encode())

    app.driver_class = recording_driver(record)
    async with app.run_test(headless=False, size=size) as pilot:
        for _ in range(THROWS):
            await pilot.pause(0.3)
            await pilot.press("space")
            while app.screen.viewer.moment.playing:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    return list(squares.values())
