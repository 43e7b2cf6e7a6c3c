"""A very long game opens once, leaves the keys alive, and is quick to step through."""

from threading import Event

import pytest

from benchmarks.local import save, unfinished_game
from goose_tui.engine import game as engine_game
from goose_tui.storage.games import open_game
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError
from goose_tui.ui.game import log
from tests.storage.support import saved_game
from tests.support import PATIENCE, eventually, table_of
from tests.ui.support import click_on, playing, text, until


@pytest.mark.parametrize("in_game", [False, True])
async def test_a_game_from_the_list_is_replayed_once(monkeypatch, in_game):
    saved_game(5)
    replayed, throw = [], engine_game.throw
    monkeypatch.setattr(engine_game, "throw", lambda *a: replayed.append(a) or throw(*a))
    async with playing(table_of() if in_game else None) as pilot:
        await (pilot.press("s") if in_game else until(pilot, "carry on"))
        await pilot.press("p", "enter")
        await until(pilot, lambda: pilot.app.table and len(pilot.app.table.game.throws) == 5)
    assert len(replayed) == 5


async def test_q_answers_while_a_game_is_opening_and_calls_that_off(monkeypatch):
    path, replayed, go_on, throw = saved_game(5), [], Event(), engine_game.throw

    def slow_throw(*arguments):
        replayed.append(arguments)
        go_on.wait(PATIENCE)
        return throw(*arguments)

    def is_free():
        try:
            return open_game(path).close() is None
        except FileError:
            return False

    async with playing(table_of()) as pilot:
        monkeypatch.setattr(engine_game, "throw", slow_throw)
        await pilot.press("s", "p", "enter")
        await until(pilot, "Opening the game")
        pilot.app.simulate_key("q")
        await eventually(lambda: pilot.app.return_code == 0)
    monkeypatch.setattr(engine_game, "throw", throw)
    go_on.set()
    await eventually(is_free)
    assert len(replayed) == 1


async def test_the_log_words_only_the_steps_near_the_cursor(monkeypatch):
    table = open_game(save(unfinished_game(200), games_folder()))
    worded, happened = [], log.happened
    monkeypatch.setattr(log, "_STEPS_KEPT", 30)
    monkeypatch.setattr(log, "happened", lambda *a: worded.append(a) or happened(*a))
    async with playing(table, size=(120, 36)) as pilot:
        assert len(set(map(id, (beat for (beat,) in worded)))) == 31
        for keys in ("g", "]" * 20, "G", "[" * 20, "h", "G"):
            await pilot.press(*keys)
            moment = pilot.app.screen.moment
            words = str(happened(moment.beat))[:20]
            await until(pilot, lambda words=words: words in text(pilot, "MoveLog"))
        await click_on(pilot, " throws ")
        assert table.timeline.last - 20 < pilot.app.screen.moment.index < table.timeline.last
