"""Saved games: begin, open, read, list and delete them."""

from goose_tui.storage.games.format import SavedGameError, read_game
from goose_tui.storage.games.journal import delete_game, new_journal, open_game
from goose_tui.storage.games.listing import Summary, latest_unfinished, list_games, summarise

__all__ = [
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
