"""A small grid of pixels."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from goose_tui.art.palette import CLEAR

_OPAQUE = re.compile(f"[^{CLEAR}]+")


@dataclass(frozen=True)
class Sprite:
    """Rows of equal length, from the top down."""

    rows: tuple[str, ...]

    @classmethod
    def parse(cls, grid: str) -> Sprite:
        return cls(tuple(grid.split()))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def strokes(self) -> tuple[tuple[int, int, str], ...]:
        """Each run of pixels that are not clear, with its x and y."""
        rows = enumerate(self.rows)
        return tuple((m.start(), y, m[0]) for y, row in rows for m in _OPAQUE.finditer(row))

    @cached_property
    def mirrored(self) -> Sprite:
        return Sprite(tuple(row[::-1] for row in self.rows))

    @cached_property
    def turned(self) -> Sprite:
        """A quarter turn clockwise."""
        return Sprite(tuple(map("".join, zip(*reversed(self.rows), strict=True))))

    @cached_property
    def enlarged(self) -> Sprite:
        """Twice the size, with its slopes kept smooth. This is the method known as Scale2x."""
        border = CLEAR * (self.width + 2)
        grid = [border, *(CLEAR + row + CLEAR for row in self.rows), border]

        def quarter(x: int, y: int, across: int, down: int) -> str:
            beside, beyond = grid[y][x + across], grid[y + down][x]
            is_slope = beside == beyond and beside not in (grid[y][x - across], grid[y - down][x])
            return beside if is_slope else grid[y][x]

        columns = [(x + 1, across) for x in range(self.width) for across in (-1, 1)]
        rows = [(y + 1, down) for y in range(self.height) for down in (-1, 1)]
        return Sprite(
            tuple("".join(quarter(x, y, across, down) for x, across in columns) for y, down in rows)
        )

    def shrunk(self, width: int, height: int) -> Sprite:
        """Scaled down to fit. Each new pixel has the commonest colour of those that it covers."""
        scale = max(1, self.width / width, self.height / height)
        columns, rows = (_spans(side, scale) for side in (self.width, self.height))

        def pixel(across: slice, down: slice) -> str:
            covered = "".join(row[across] for row in self.rows[down])
            paints = Counter(covered.replace(CLEAR, ""))
            return paints.most_common(1)[0][0] if paints.total() * 3 >= len(covered) else CLEAR

        return Sprite(tuple("".join(pixel(across, down) for across in columns) for down in rows))

    def below(self, y: int) -> Sprite:
        """The part from a row down."""
        return Sprite(self.rows[y:])

    def recoloured(self, old: str, new: str) -> Sprite:
        """With each pixel of `old` replaced by the one at its place in `new`."""
        table = str.maketrans(old, new)
        return Sprite(tuple(row.translate(table) for row in self.rows))

    def outlined(self, pixel: str) -> Sprite:
        """With a line around the shape, which makes it one pixel larger on every side."""
        return _outlined(self, pixel)

    def top_at(self, x: int) -> int:
        """The first row in which a column is not clear, or else the height."""
        column = (row[x] if 0 <= x < self.width else CLEAR for row in self.rows)
        return next((y for y, pixel in enumerate(column) if pixel != CLEAR), self.height)


def _spans(length: int, scale: float) -> list[slice]:
    """The old pixels that each new one covers."""
    count = max(1, round(length / scale))
    edges = [round(length * n / count) for n in range(count + 1)]
    return [slice(*pair) for pair in pairwise(edges)]


@lru_cache(maxsize=512)
def _outlined(sprite: Sprite, pixel: str) -> Sprite:
    grid = [[CLEAR] * (sprite.width + 2) for _ in range(sprite.height + 2)]
    for x, y, stroke in sprite.strokes:
        grid[y][x + 1 : x + 1 + len(stroke)] = pixel * len(stroke)
        grid[y + 1][x : x + 2 + len(stroke)] = pixel * (len(stroke) + 2)
        grid[y + 2][x + 1 : x + 1 + len(stroke)] = pixel * len(stroke)
    for x, y, stroke in sprite.strokes:
        grid[y + 1][x + 1 : x + 1 + len(stroke)] = stroke
    return Sprite(tuple(map("".join, grid)))
