"""Variant files: find, read and check them."""

from goose_tui.storage.variants.lookup import (
    DEFAULT,
    SHIPPED,
    Catalogue,
    Entry,
    VariantError,
    catalogue,
    find_variant,
    load_board,
    load_variant,
    shipped_reference,
    variant_source,
)

__all__ = [
    "DEFAULT",
    "SHIPPED",
    "Catalogue",
    "Entry",
    "VariantError",
    "catalogue",
    "find_variant",
    "load_board",
    "load_variant",
    "shipped_reference",
    "variant_source",
]
