"""Variant files: find, read and check them."""

from goose_tui.storage.boards.lookup import (
    DEFAULT,
    BoardError,
    Catalogue,
    Entry,
    board_source,
    catalogue,
    find_board,
    load_variant,
)

__all__ = [
    "DEFAULT",
    "BoardError",
    "Catalogue",
    "Entry",
    "board_source",
    "catalogue",
    "find_board",
    "load_variant",
]
