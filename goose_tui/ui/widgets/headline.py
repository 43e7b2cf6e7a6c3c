"""Words in painted letters, with the last of them large."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import Font, has_letter, lettering
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.art.sprite import Sprite
from goose_tui.i18n.text import unaccented

_YELLOW, _ORANGE, _CREAM = PAINTS["yellow"], PAINTS["orange"], PAINTS["cream"]
_FONTS: tuple[Font, ...] = ("large", "small")
_STYLES: tuple[tuple[Font, int, tuple[str, ...]], ...] = (
    ("large", 3, ("large",)),
    ("large", 2, ("large", "small", "text")),
    ("large", 1, ("small", "text")),
    ("small", 1, ("text", "none")),
)
"""The last word's font and scale, and the forms of the other words that go with it."""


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
        return self.word.height + self.lead.height

    def paint(self, canvas: Canvas, middle: int, top: int, ink: str) -> None:
        canvas.stand(self.word, middle, top + self.height)
        if isinstance(self.lead, str):
            canvas.write(self.lead, middle - len(self.lead) // 2, top, ink)
        else:
            lead_top = top - 1 if top > 1 else top  # a gap above the word, if there is room
            canvas.stand(self.lead.recoloured(WHITE, ink), middle, lead_top + self.lead.height)


def in_font(words: str) -> str:
    """The words without the accents that the fonts lack, or nothing if they lack the alphabet."""
    kept = "".join(each if has_letter(each) else unaccented(each) for each in words)
    return kept if all(map(has_letter, kept)) else ""


def headlines(words: str, height: int) -> Iterator[Headline]:
    """The ways to paint some words that are `in_font` within a height, from the largest down."""
    lead, _space, word = words.rpartition(" ")
    is_code = word == word.upper()
    leads: dict[str, Sprite | str] = {"text": lead, "none": ""}
    leads |= {font: lettering(lead, font, WHITE) if lead else "" for font in _FONTS}
    for font, scale, choices in _STYLES:
        letters = lettering(word, font, _YELLOW)
        if letters.height * scale + 2 < height:  # larger ones take too long to make for nothing
            scaled, is_plain = _scaled(letters, scale), font == "small" or (is_code and scale == 1)
            word_of_gold = _on_plate(scaled) if is_plain else _gilded(scaled)
            made = (Headline(leads[choice], word_of_gold) for choice in choices)
            yield from (each for each in made if each.height < height)


def _scaled(letters: Sprite, scale: int) -> Sprite:
    """Larger, with round corners: each pixel takes after most of its neighbours."""
    if scale == 1:
        return letters
    pixels = {
        (x * scale + across, y * scale + down)
        for x, y, stroke in letters.strokes
        for across, down in product(range(len(stroke) * scale), range(scale))
    }
    votes = Counter((x + a, y + b) for x, y in pixels for a, b in product((-1, 0, 1), repeat=2))
    rows = (
        "".join(_YELLOW if votes[x, y] > 4 else CLEAR for x in range(letters.width * scale))
        for y in range(letters.height * scale)
    )
    return Sprite(tuple(rows))


def _on_plate(letters: Sprite) -> Sprite:
    """In one colour on a dark plate, so that small letters and codes are not misread."""
    return letters.recoloured(CLEAR, INK).outlined(INK)


def _gilded(letters: Sprite) -> Sprite:
    """Light at the top and warm at the foot, in a dark outline."""
    light, warm = letters.height // 7, letters.height * 5 // 7
    shades = [_CREAM] * light + [_YELLOW] * (warm - light) + [_ORANGE] * (letters.height - warm)
    rows = (row.replace(_YELLOW, shade) for row, shade in zip(letters.rows, shades, strict=True))
    return Sprite(tuple(rows)).outlined(INK)
