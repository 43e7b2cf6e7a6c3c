"""Saved games: begin, open, read, list and delete them."""

import os
from datetime import datetime
from pathlib import Path

from goose_tui.storage.games.journal import GameFile, new_path
from goose_tui.storage.games.listing import Summary, latest_unfinished, list_games, summarise
from goose_tui.storage.games.locks import hold
from goose_tui.storage.games.saved import SavedGame, SavedGameError, read_game
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import Problem, ReadError, cause
from goose_tui.table import Setup, Table

__all__ = [
    "GameFile",
    "SavedGame",
    "SavedGameError",
    "Summary",
    "delete_game",
    "latest_unfinished",
    "list_games",
    "new_journal",
    "open_game",
    "read_game",
    "summarise",
]


def new_journal(setup: Setup, folder: Path | None = None) -> GameFile:
    """A journal for a new game. Nothing is written until it first records."""
    started = datetime.now().astimezone().replace(microsecond=0)
    return GameFile(setup, new_path(folder or games_folder()), started)


def open_game(path: str | os.PathLike[str]) -> Table:
    """A table that goes on with a saved game. No other can until this one is closed."""
    try:
        journal, saved = GameFile.resume(Path(path))
    except ReadError as error:
        raise SavedGameError(Path(path), error.problems) from error
    return Table(saved.setup, saved.game, journal)


def delete_game(path: str | os.PathLike[str]) -> None:
    """Delete a saved game, unless it is being played."""
    path = Path(path)
    try:
        if os.path.lexists(path):
            hold(path).close()  # Windows cannot delete a file that is open
            path.unlink(missing_ok=True)
    except ReadError as error:
        raise SavedGameError(path, error.problems) from error
    except OSError as error:
        problem = Problem(f"The game cannot be deleted: {cause(error)}.", "Check the permissions.")
        raise SavedGameError(path, [problem]) from error
