"""The spiral's geometry, computed from the number of squares and the room there is.

The painted board and the drawn one both follow it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import ceil
from typing import NamedTuple

from goose_tui.engine import START

Spot = tuple[int, int]
"""A column and a row, or a step between two."""

_WIDTHS = {1: range(4, 8), 2: range(7, 11), 3: range(8, 13), 4: range(12, 16), 5: range(14, 19)}
_WIDTHS |= {6: range(16, 22), 8: range(21, 27)}
"""For each height of a tile in lines, the widths that suit its picture."""
_START_CELLS = (0, 2, 3)
_LARGEST_GARDEN = 10  # in cells of the grid
_FINE_GARDEN = 4
_FINE_TILE = 3  # in lines; a taller one is not worth the loss of the start area or the garden


class Box(NamedTuple):
    """A rectangle of the terminal's cells."""

    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Spiral:
    """A grid of tiles with a wall's width between them.

    The track runs anticlockwise from the bottom left. The cells left over are the finish.
    """

    finish: int
    columns: int
    rows: int
    start_area: int
    """How many cells of the grid the start takes. With none, it is a lane beneath the grid."""
    width: int
    tile_height: int

    @property
    def height(self) -> int:
        return self.rows * (self.tile_height + 1) + (1 if self.start_area else 2)

    @property
    def tile_width(self) -> int:
        """The width of the narrowest tiles. Some columns are one wider, so as to fill the width."""
        return (self.width - 1) // self.columns - 1

    @property
    def garden(self) -> int:
        """How many cells of the grid the finish takes."""
        return self.columns * self.rows - self.start_area - self.finish + 1

    @property
    def cells(self) -> tuple[Spot, ...]:
        """The grid's cells in the order of the track."""
        return _spiral_order(self.columns, self.rows)

    @cached_property
    def squares(self) -> dict[Spot, int]:
        """The square of each cell, and of the cell below the first if the start is a lane."""
        numbers = enumerate(self.cells, 1 - self.start_area)
        lane = {} if self.start_area else {(0, self.rows): START}
        return lane | {cell: max(START, min(number, self.finish)) for number, cell in numbers}

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        """Where each square is drawn, from the start to the finish."""
        start_area, track, home = self.parts
        start = self._box(start_area) if start_area else Box(1, self.height - 1, self.width - 2, 1)
        return (start, *(self._box([cell]) for cell in track), self._box(home))

    @property
    def parts(self) -> tuple[list[Spot], list[Spot], list[Spot]]:
        """The cells of the start, of the squares between, and of the finish."""
        cells, home = list(self.cells), self.start_area + self.finish - 1
        return cells[: self.start_area], cells[self.start_area : home], cells[home:]

    def corner(self, column: int, row: int) -> Spot:
        """Where the walls meet at the top left of a cell."""
        return column * (self.width - 1) // self.columns, row * (self.tile_height + 1)

    def is_walled(self, one: Spot, other: Spot) -> bool:
        """Whether there is a wall between two cells that lie side by side."""
        if one not in self.squares or other not in self.squares:
            return any(
                0 <= column < self.columns and 0 <= row < self.rows for column, row in (one, other)
            )
        if self.squares[one] == self.squares[other]:
            return False
        return abs(self._order[one] - self._order[other]) > 1

    def square_at(self, x: int, y: int) -> int | None:
        """The square under a point, if there is one."""
        for square, box in enumerate(self.boxes, START):
            if 0 <= x - box.x < box.width and 0 <= y - box.y < box.height:
                return square
        return None

    @cached_property
    def _order(self) -> dict[Spot, int]:
        return {cell: number for number, cell in enumerate(self.squares)}

    def _box(self, cells: list[Spot]) -> Box:
        (left, top), (column, row) = self.corner(*min(cells)), max(cells)
        right, bottom = self.corner(column + 1, row + 1)
        return Box(left + 1, top + 1, right - left - 1, bottom - top - 1)


@lru_cache(maxsize=256)
def fit(finish: int, width: int, height: int, with_pawns: bool = True) -> Spiral:
    """The best spiral for this size. If none fits, the one that needs least scrolling."""
    label = len(f"{finish - 1}»")
    narrowest = label + 1 if with_pawns else label

    def sized(columns: int, rows: int, start_area: int) -> Spiral:
        across, down = (width - 1) // columns - 1, (height - (1 if start_area else 2)) // rows - 1
        lines = max((n for n in _WIDTHS if n <= down and _WIDTHS[n][0] <= across), default=1)
        widest, least = (columns * (tile + 1) + 1 for tile in (_WIDTHS[lines][-1], narrowest))
        return Spiral(finish, columns, rows, start_area, max(least, min(width, widest)), lines)

    def score(spiral: Spiral) -> tuple[int, ...]:
        return (
            min(0, width + 1 - spiral.width),  # the wall on the right may be cut off
            min(0, height - spiral.height),
            spiral.width <= width,
            min(spiral.tile_height, _FINE_TILE),
            min(spiral.tile_width, label + 2),
            bool(spiral.start_area) == (spiral.tile_height > 1),
            spiral.garden > 1,
            spiral.tile_height,
            min(spiral.garden, _FINE_GARDEN),
            spiral.width**2 * spiral.height,
        )

    return max((sized(*grid) for grid in _grids(finish)), key=score)


@lru_cache(maxsize=16)
def _grids(finish: int) -> list[tuple[int, int, int]]:
    """The columns, rows and start area of each grid that leaves a rectangle for the finish."""
    return [
        (columns, rows, start_area)
        for columns in range(4, 17)
        for start_area in _START_CELLS
        for rows in _rows(columns, start_area + finish - 1)
    ]


def _rows(columns: int, track: int) -> Iterator[int]:
    fewest, most = ceil((track + 1) / columns), (track + _LARGEST_GARDEN) // columns
    for rows in range(max(3, fewest), most + 1):
        home = _spiral_order(columns, rows)[track:]
        if len({x for x, _ in home}) * len({y for _, y in home}) == len(home):
            yield rows


@lru_cache(maxsize=128)
def _spiral_order(columns: int, rows: int) -> tuple[Spot, ...]:
    cells: list[Spot] = []
    x, y, dx, dy = -1, rows - 1, 1, 0
    run, next_run = columns, rows - 1
    while run:
        cells += [(x + dx * n, y + dy * n) for n in range(1, run + 1)]
        (x, y), (dx, dy) = cells[-1], (dy, -dx)
        run, next_run = next_run, run - 1
    return tuple(cells)
