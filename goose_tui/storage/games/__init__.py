"""Saved games: begin, open, read, list and delete them."""

from goose_tui.storage.games.format import SavedGameError, read_game
from goose_tui.storage.games.journal import (
    GameInUseError,
    UnsavedGames,
    delete_game,
    file_of,
    is_kept_in,
    new_journal,
    open_game,
    watch_game,
)
from goose_tui.storage.games.listing import (
    Summary,
    latest_game,
    latest_unfinished,
    list_games,
    maybe_unfinished,
    summarise,
    to_carry_on,
)

__all__ = [
    "GameInUseError",
    "SavedGameError",
    "Summary",
    "UnsavedGames",
    "delete_game",
    "file_of",
    "is_kept_in",
    "latest_game",
    "latest_unfinished",
    "list_games",
    "maybe_unfinished",
    "new_journal",
    "open_game",
    "read_game",
    "summarise",
    "to_carry_on",
    "watch_game",
]
