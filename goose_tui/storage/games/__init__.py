"""Saved games: create, open, read, list and delete them."""

from goose_tui.storage.games.format import read_game, watch_game
from goose_tui.storage.games.journal import (
    delete_game,
    file_of,
    is_saved_at,
    new_journal,
    open_game,
)
from goose_tui.storage.games.listing import Summary, game_to_resume, list_games, summarise

__all__ = [
    "Summary",
    "delete_game",
    "file_of",
    "game_to_resume",
    "is_saved_at",
    "list_games",
    "new_journal",
    "open_game",
    "read_game",
    "summarise",
    "watch_game",
]
