"""What a player at one keyboard is told when writes fail."""

import pytest

from goose_tui.storage.games import open_game
from goose_tui.storage.paths import settings_file
from tests.storage.support import Disk, saved_game
from tests.ui.support import playing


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
        assert pilot.app.screen.save_trouble
