"""Tells the game's own words in a board, which have translations, from an author's.

A shipped board's words are messages whose context is its short name. So they are found in a saved
game too, and a line that someone has changed in their own copy is not.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from goose_tui.bundled_files import bundled
from goose_tui.engine import Square, Variant
from goose_tui.square_names import usual_name
from goose_tui.wording import Stock, Words


def with_stock_words(variant: Variant) -> Variant:
    """The variant with its words marked for translation, if it has a shipped board's short name."""
    if variant.key not in _shipped_keys():
        return variant

    def marked(text: str) -> str:
        return text if isinstance(text, Stock) else text and Stock(Words(text, context=variant.key))

    return _reworded(variant, marked)


def without_stock_words(variant: Variant) -> Variant:
    """A copy for programs, since some serialisers refuse a subclass of `str`."""
    return _reworded(variant, str)


def with_usual_names(variant: Variant) -> Variant:
    """A saved game spells out every name. One like `Goose` on a goose is taken for the game's."""

    def named(square: Square) -> Square:
        usual = usual_name(square.kind)
        is_usual = isinstance(usual, Stock) and usual == square.name
        return replace(square, name=usual) if is_usual else square

    return replace(variant, squares=tuple(map(named, variant.squares)))


def _reworded(variant: Variant, reword: Callable[[str], str]) -> Variant:
    squares = (replace(s, name=reword(s.name), story=reword(s.story)) for s in variant.squares)
    name, about, home = map(reword, (variant.name, variant.about, variant.home))
    return replace(variant, name=name, about=about, home=home, squares=tuple(squares))


@cache
def _shipped_keys() -> set[str]:
    return {path.stem for path in bundled("variants").iterdir()}
