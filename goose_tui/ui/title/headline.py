"""Words in painted letters, with the last of them large."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import lettering
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.sprite import Sprite
from goose_tui.ui.title.enlarging import enlarged

_YELLOW, _ORANGE, _CREAM = PAINTS["yellow"], PAINTS["orange"], PAINTS["cream"]


class Headline(NamedTuple):
    """The last word, beneath the others. Those are text where their letters would not fit."""

    lead: Sprite | str
    word: Sprite

    @property
    def width(self) -> int:
        lead = len(self.lead) if isinstance(self.lead, str) else self.lead.width
        return max(lead, self.word.width)

    @property
    def height(self) -> int:
        if isinstance(self.lead, str):
            return self.word.height + (3 if self.lead else 0)
        return self.word.height + self.lead.height + 1

    def paint(self, canvas: Canvas, middle: int, top: int, ink: str) -> None:
        canvas.stand(self.word, middle, top + self.height)
        if isinstance(self.lead, str):
            canvas.write(self.lead, middle - len(self.lead) // 2, top, ink)
        else:
            canvas.stand(self.lead.recoloured(WHITE, ink), middle, top + self.lead.height)


def in_font(words: str) -> str:
    """The words without accents, or nothing if the fonts lack their alphabet."""
    parts = unicodedata.normalize("NFD", words)
    bare = "".join(each for each in parts if not unicodedata.combining(each))
    return bare if bare.isascii() else ""


def headlines(words: str) -> Iterator[Headline]:
    """The ways to paint some words that are `in_font`, from the largest down."""
    lead, _space, word = words.rpartition(" ")
    once = lettering(word, "large", _YELLOW)
    twice = enlarged(once)
    small = lettering(lead, "small", WHITE) if lead else ""
    large = lettering(lead, "large", WHITE) if lead else ""
    yield Headline(large, _gilded(_tripled(once)))
    yield from (Headline(each, _gilded(twice)) for each in (large, small, lead))
    yield from (Headline(each, _gilded(once)) for each in (small, lead))
    yield from (Headline(each, _gilded(lettering(word, "small", _YELLOW))) for each in (lead, ""))


def _tripled(sprite: Sprite) -> Sprite:
    """Three quarters of the rows and columns of a sprite that is enlarged twice."""
    large = enlarged(enlarged(sprite))
    rows = (row for y, row in enumerate(large.rows) if y % 4 != 2)
    return Sprite(tuple("".join(p for x, p in enumerate(row) if x % 4 != 2) for row in rows))


def _gilded(letters: Sprite) -> Sprite:
    """Light at the top and warm at the foot, in a dark outline."""
    light, warm = letters.height // 7, letters.height * 5 // 7
    shades = [_CREAM] * light + [_YELLOW] * (warm - light) + [_ORANGE] * (letters.height - warm)
    rows = (row.replace(_YELLOW, shade) for row, shade in zip(letters.rows, shades, strict=True))
    return Sprite(tuple(rows)).outlined(INK)
