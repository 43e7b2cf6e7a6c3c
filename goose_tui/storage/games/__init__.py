"""Saved games: create, open, read, list and delete them."""

from goose_tui.storage.games.format import read_game, watch_game
from goose_tui.storage.games.journal import delete_game, file_of, is_kept_in, new_journal, open_game
from goose_tui.storage.games.listing import Summary, list_games, summarise, to_carry_on

__all__ = [
    "Summary",
    "delete_game",
    "file_of",
    "is_kept_in",
    "list_games",
    "new_journal",
    "open_game",
    "read_game",
    "summarise",
    "to_carry_on",
    "watch_game",
]
