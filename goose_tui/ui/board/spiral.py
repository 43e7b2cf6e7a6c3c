"""The spiral's geometry, computed from the number of squares and the room there is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from goose_tui.engine import START

Cell = tuple[int, int]
NARROWEST_TILE = 5
_LARGEST_TILE = (15, 4)


class Box(NamedTuple):
    """A rectangle of the terminal's cells."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Spiral:
    """A grid of tiles with a wall's width between them, and the start on a line beneath.

    The track runs anticlockwise from the bottom left. The cells left over are the finish.
    """

    finish: int
    columns: int
    rows: int
    tile_width: int
    tile_height: int

    @property
    def width(self) -> int:
        return self.columns * (self.tile_width + 1) + 1

    @property
    def height(self) -> int:
        return self.rows * (self.tile_height + 1) + 2

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The grid's cells in the order of the track."""
        return _wind(self.columns, self.rows)

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        """Where each square is drawn, from the start to the finish."""
        track = [self._box(cell, cell) for cell in self.cells[: self.finish - 1]]
        home = self.cells[self.finish - 1 :]
        start = Box(1, self.height - 1, self.width - 2, 1)
        return (start, *track, self._box(min(home), max(home)))

    def square_at(self, x: int, y: int) -> int | None:
        """The square under a point, if there is one."""
        for square, box in enumerate(self.boxes, START):
            if 0 <= x - box.x < box.width and 0 <= y - box.y < box.height:
                return square
        return None

    def _box(self, first: Cell, last: Cell) -> Box:
        across, down = self.tile_width + 1, self.tile_height + 1
        columns, rows = last[0] - first[0] + 1, last[1] - first[1] + 1
        return Box(
            first[0] * across + 1, first[1] * down + 1, columns * across - 1, rows * down - 1
        )


@lru_cache(maxsize=64)
def fit(finish: int, width: int, height: int, narrowest: int = NARROWEST_TILE) -> Spiral:
    """The handsomest spiral for this room. If none fits, the one that needs least scrolling."""

    def sized(columns: int, rows: int) -> Spiral:
        across = min((width - 1) // columns - 1, _LARGEST_TILE[0])
        down = max(1, min((height - 2) // rows - 1, (across - 1) // 3, _LARGEST_TILE[1]))
        return Spiral(finish, columns, rows, max(narrowest, min(across, down * 4 + 3)), down)

    def merit(spiral: Spiral) -> tuple[int, ...]:
        home = spiral.boxes[-1]
        return (
            min(0, width - spiral.width),
            min(0, height - spiral.height),
            spiral.tile_height,
            min(spiral.tile_width, spiral.tile_height * 3 + 2),
            home.width > spiral.tile_width,
            -abs(spiral.columns - spiral.rows - 1),
            -spiral.rows,
        )

    return max((sized(*grid) for grid in _grids(finish)), key=merit)


def _grids(finish: int) -> Iterator[Cell]:
    """The shapes of grid in which the cells left for the finish make a rectangle."""
    for columns in range(3, 17):
        for rows in {ceil((finish + spare) / columns) for spare in (0, 1)}:
            home = _wind(columns, rows)[finish - 1 :]
            spread = len({x for x, _ in home}) * len({y for _, y in home})
            if rows >= 3 and spread == len(home):
                yield columns, rows


@lru_cache(maxsize=128)
def _wind(columns: int, rows: int) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    x, y, dx, dy = -1, rows - 1, 1, 0
    run, next_run = columns, rows - 1
    while run:
        cells += [(x + dx * n, y + dy * n) for n in range(1, run + 1)]
        (x, y), (dx, dy) = cells[-1], (dy, -dx)
        run, next_run = next_run, run - 1
    return tuple(cells)
