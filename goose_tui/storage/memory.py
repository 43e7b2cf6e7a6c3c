"""The settings of one run: what the file remembers, and what the flags say for this run only."""

from dataclasses import replace
from typing import Any

from goose_tui.engine import Rules
from goose_tui.storage.games import new_journal
from goose_tui.storage.settings import SettingsFile
from goose_tui.storage.variants import Entry, find_variant
from goose_tui.table import SaveError, Setup, Speed, Table


class Memory:
    """Reads the settings file once, and writes back only what the players change."""

    def __init__(self, speed: Speed | None = None) -> None:
        self._file = SettingsFile()
        self._stored, self.mistakes = self._file.load()
        self.settings = replace(self._stored, speed=speed or self._stored.speed)
        """What this run begins with."""
        self._complained = False

    def last_game(self) -> tuple[Setup, Entry]:
        """The players and rules of the last game."""
        stored, entry = self._stored, find_variant(self._stored.variant)
        return Setup(Rules.of(entry.variant, stored.rules), stored.players, stored.own_dice), entry

    def remember_game(self, setup: Setup, entry: Entry) -> str | None:
        """Remember a game's players and rules. A board that has no file cannot be remembered."""
        board = (
            {"variant": entry.reference, "rules": setup.rules.changes} if entry.reference else {}
        )
        return self.remember(bool(board), players=setup.seats, own_dice=setup.own_dice, **board)

    def remember(self, board_chosen: bool = False, /, **changes: Any) -> str | None:
        """Store some settings. The first time that this fails, the reason is returned."""
        self._stored = replace(self._stored, **changes)
        try:
            self._file.save(self._stored, board_chosen)
        except SaveError as error:
            complained, self._complained = self._complained, True
            return None if complained else str(error)
        return None


def new_table(setup: Setup) -> Table:
    """A table for a new game, which saves itself."""
    return Table(setup, journal=new_journal(setup))
