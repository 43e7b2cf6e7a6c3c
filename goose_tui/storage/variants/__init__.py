"""Variant files: find, read and check them."""

from goose_tui.storage.variants.file import VariantError
from goose_tui.storage.variants.lookup import (
    Catalogue,
    Entry,
    catalogue,
    find_variant,
    load_variant,
    variant_source,
)

__all__ = [
    "Catalogue",
    "Entry",
    "VariantError",
    "catalogue",
    "find_variant",
    "load_variant",
    "variant_source",
]
