"""Variant files: find, read and check them."""

from goose_tui.storage.boards.lookup import (
    DEFAULT,
    SHIPPED,
    BoardError,
    Catalogue,
    Entry,
    board_source,
    catalogue,
    find_board,
    load_board,
    load_variant,
    shipped_reference,
)

__all__ = [
    "DEFAULT",
    "SHIPPED",
    "BoardError",
    "Catalogue",
    "Entry",
    "board_source",
    "catalogue",
    "find_board",
    "load_board",
    "load_variant",
    "shipped_reference",
]
