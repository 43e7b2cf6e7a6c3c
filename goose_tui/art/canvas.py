"""Pixels and letters. A cell of the terminal shows two pixels, one above the other, or a letter."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from goose_tui.art.palette import CLEAR
from goose_tui.art.sprite import Sprite

QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""A character's index has one bit for each quarter of the cell that it fills."""


def even(row: int) -> int:
    """The upper pixel of the cell that holds a row. A pawn's letter fits best on an even row."""
    return row - row % 2


class Rect(NamedTuple):
    """A rectangle of pixels."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


class PixelLine(NamedTuple):
    """One line of cells. Where `text` has a letter, `upper` is its colour, on `lower`."""

    upper: str
    lower: str
    text: str


class Canvas:
    """What is drawn later covers what was there. Whatever falls outside is dropped."""

    def __init__(self, width: int, lines: int, ground: str) -> None:
        self.width, self.height = width, lines * 2
        self._pixels = [ground * width] * self.height
        self._text = [" " * width] * lines

    def copy(self) -> Canvas:
        copy = Canvas(self.width, len(self._text), "")
        copy._pixels, copy._text = self._pixels.copy(), self._text.copy()
        return copy

    def part(self, area: Rect) -> Canvas:
        """A copy of the cells that hold an area."""
        part, lines = Canvas(area.width, 0, ""), slice(area.y // 2, (area.bottom + 1) // 2)
        part._text = [text[area.x : area.right] for text in self._text[lines]]
        rows = self._pixels[lines.start * 2 : lines.stop * 2]
        part._pixels, part.height = [row[area.x : area.right] for row in rows], len(rows)
        return part

    def lines(self) -> list[PixelLine]:
        return list(map(PixelLine, self._pixels[::2], self._pixels[1::2], self._text))

    def is_solid(self, area: Rect, pixel: str) -> bool:
        """Whether an area is all of one colour."""
        rows = self._pixels[area.y : area.bottom]
        return all(row[area.x : area.right] == pixel * area.width for row in rows)

    def stroke(self, x: int, y: int, pixels: str) -> None:
        """Draw pixels from a point to the right. A letter that is touched is erased."""
        pixels, x = pixels[max(0, -x) : max(0, self.width - x)], max(0, x)
        if pixels and 0 <= y < self.height:
            line, end = y // 2, x + len(pixels)
            if not self._text[line][x:end].isspace():
                self._erase_text(line, x, end)
            self._pixels[y] = _spliced(self._pixels[y], x, pixels)

    def dot(self, x: int, y: int, pixel: str) -> None:
        """Draw one pixel, unless it would erase a letter."""
        if 0 <= x < self.width and 0 <= y < self.height and self._text[y // 2][x] == " ":
            self._pixels[y] = _spliced(self._pixels[y], x, pixel)

    def fill(self, area: Rect, pixel: str) -> None:
        for y in range(area.y, area.bottom):
            self.stroke(area.x, y, pixel * area.width)

    def fill_rounded(self, area: Rect, pixel: str) -> None:
        """Fill all of an area but its four corners."""
        for y in range(area.y, area.bottom):
            inset = 1 if y in (area.y, area.bottom - 1) else 0
            self.stroke(area.x + inset, y, pixel * (area.width - 2 * inset))

    def oval(self, area: Rect, pixel: str) -> None:
        """Fill the oval that just fits an area."""
        for row in range(area.height):
            height = (2 * row + 1) / area.height - 1
            inset = round(area.width / 2 * (1 - (1 - height**2) ** 0.5))
            self.stroke(area.x + inset, area.y + row, pixel * (area.width - 2 * inset))

    def tint(self, area: Rect, old: str, new: str) -> None:
        """Within an area, replace each pixel of `old` by the one at its place in `new`."""
        table = str.maketrans(old, new)
        for y in range(max(0, area.y), min(area.bottom, self.height)):
            row = self._pixels[y]
            self._pixels[y] = _spliced(row, area.x, row[area.x : area.right].translate(table))

    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite with its top left corner at a point."""
        for across, down, pixels in sprite.strokes:
            self.stroke(x + across, y + down, pixels)

    def draw_small(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a picture's `small` form, from an even row. Its last row has whole pixels."""
        self.paste(_in_quadrants(sprite), x, y // 2)
        self.stroke(x, y + sprite.height - 1, sprite.rows[-1][::2])

    def draw_behind_text(self, sprite: Sprite, x: int, y: int) -> None:
        """Like `draw`, but it leaves letters as they are."""
        for across, down, pixels in sprite.strokes:
            for column, pixel in enumerate(pixels, x + across):
                self.dot(column, y + down, pixel)

    def paste(self, other: Canvas, x: int, line: int) -> None:
        """Lay a smaller canvas over this one, which it must fit."""
        for y, row in enumerate(other._pixels, line * 2):
            self._pixels[y] = _spliced(self._pixels[y], x, row)
        for y, text in enumerate(other._text, line):
            self._text[y] = _spliced(self._text[y], x, text)

    def stand(self, sprite: Sprite, middle: int, floor: int) -> None:
        """Draw a sprite centred on column `middle`, with its bottom just above row `floor`."""
        self.draw(sprite, middle - sprite.width // 2, floor - sprite.height)

    def write(self, text: str, x: int, y: int, ink: str, ground: str = "") -> None:
        """Write in the cells that hold row `y`, on a ground or else on their lower pixels.

        Each character must take one cell, so check a user's text before writing it.
        """
        text, x, line = text[max(0, -x) : max(0, self.width - x)], max(0, x), y // 2
        if text and 0 <= line < len(self._text):
            lower = ground * len(text) or self._pixels[line * 2 + 1][x : x + len(text)]
            upper = "".join(ink if c != " " else each for c, each in zip(text, lower, strict=True))
            self._pixels[line * 2] = _spliced(self._pixels[line * 2], x, upper)
            self._pixels[line * 2 + 1] = _spliced(self._pixels[line * 2 + 1], x, lower)
            self._text[line] = _spliced(self._text[line], x, text)

    def _erase_text(self, line: int, start: int, end: int) -> None:
        upper, lower, text = self._pixels[line * 2], self._pixels[line * 2 + 1], self._text[line]
        bare = "".join(upper[x] if text[x] == " " else lower[x] for x in range(start, end))
        self._pixels[line * 2] = _spliced(upper, start, bare)
        self._text[line] = _spliced(text, start, " " * (end - start))


@lru_cache(maxsize=256)
def _in_quadrants(sprite: Sprite) -> Canvas:
    """An opaque sprite whose pixels are half as wide, without its last row.

    A cell shows four such pixels, in at most two colours.
    """
    canvas = Canvas(sprite.width // 2, sprite.height // 2, CLEAR)
    for y, x in product(range(0, canvas.height, 2), range(canvas.width)):
        cell = sprite.rows[y][x * 2 :][:2] + sprite.rows[y + 1][x * 2 :][:2]
        ink, ground = min(cell), max(cell)
        quarters = sum(1 << n for n, pixel in enumerate(cell) if pixel != ground)
        canvas.write(QUADRANTS[quarters], x, y, ink, ground)
    return canvas


def _spliced(row: str, x: int, part: str) -> str:
    return row[:x] + part + row[x + len(part) :]
