"""What a player at one keyboard is told when writes fail."""

import pytest

from goose_tui.storage.games import file_of, list_games, open_game, read_game
from goose_tui.storage.paths import settings_file
from goose_tui.ui.app import GameChosen
from tests.storage.support import Disk, play, saved_game, written
from tests.support import eventually, game_in_terminal
from tests.ui.support import playing, until


@pytest.mark.parametrize("what", ["game is not being saved", "settings cannot be saved"])
async def test_each_spell_of_failed_writes_is_told_and_made_up_for(monkeypatch, what):
    disk, path = Disk(monkeypatch), saved_game(1)
    async with playing(table := open_game(path)) as pilot:
        for is_broken in (True, False, True):
            await pilot.press("escape")
            disk.is_broken = is_broken
            await pilot.press("1", "2", "o")
            told = " ".join(each.message for each in pilot.app._notifications)
            assert (what in told) == is_broken
        disk.is_broken = False
    assert open_game(path).game == table.game
    assert "odds = true" in settings_file().read_text()


async def test_a_new_game_on_a_full_disk_is_not_said_to_be_saved(monkeypatch):
    disk = Disk(monkeypatch)
    async with playing(table := open_game(saved_game(1))) as pilot:
        disk.is_broken = True
        await pilot.press("1", "2", "n", "y")
        assert pilot.app.table is not table
        assert not any("works again" in each.message for each in pilot.app._notifications)
        assert pilot.app.screen.save_error


async def test_a_game_that_is_not_saved_outlives_the_rematch_and_is_written_by_itself(monkeypatch):
    disk = Disk(monkeypatch)
    async with playing(first := open_game(path := saved_game(1))) as pilot:
        disk.is_broken = True
        play(first)
        await until(pilot, "n plays again")
        await pilot.press("n", "1", "2")
        disk.is_broken = False
        await until(pilot, lambda: not pilot.app.room.save_error)
        games = [read_game(each).game for each in list_games()]
        assert games == [pilot.app.table.game, first.game]
    open_game(path).close()


@pytest.mark.parametrize("goes_back", [True, False])
async def test_a_game_that_is_not_saved_outlives_resuming_another(monkeypatch, goes_back):
    disk, other, path = Disk(monkeypatch), saved_game(2), saved_game(1)
    async with playing(table := open_game(path)) as pilot:
        disk.is_broken = True
        play(table, 3)
        pilot.app.post_message(GameChosen(other, watch=False))
        await eventually(lambda: pilot.app.table is not table)
        assert "An earlier game has not been saved" in str(pilot.app.room.save_error)
        if goes_back:
            pilot.app.post_message(GameChosen(path, watch=False))
            await eventually(lambda: pilot.app.table is table)
            await pilot.press("1", "2")
        disk.is_broken = False
    assert len(read_game(path).game.throws) == 4 + goes_back


@pytest.mark.parametrize("leave", ["q", "SIGTERM"])
def test_whoever_leaves_with_a_game_unsaved_is_told(tmp_path, leave):
    written(tmp_path / "data", "a file where the folder should be")
    with game_in_terminal("--bots", "2", "--speed", "instant") as terminal:
        terminal.until("NOT SAVED")
        terminal.send(b"q") if leave == "q" else terminal.process.terminate()
        terminal.status()
        assert b"Your game could not be saved in full." in terminal.output


async def test_past_games_has_the_games_in_hand_and_not_their_stale_files(monkeypatch):
    disk = Disk(monkeypatch)
    async with playing(first := open_game(saved_game(1))) as pilot:
        disk.is_broken = True
        play(first)
        await until(pilot, "n plays again")
        await pilot.press("n", "1", "2", "escape", "s", "p")
        await until(pilot, f"{len(first.game.race)} throws")
        assert pilot.app.screen.games.paths == (file_of(pilot.app.table), file_of(first))
        await pilot.press("down", "x")
        await until(pilot, "not saved yet")
        await pilot.press("w")
        await until(pilot, "Replay")
        assert pilot.app.screen.moment.game is first.game
