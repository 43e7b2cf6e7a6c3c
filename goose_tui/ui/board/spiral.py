"""The spiral's geometry, computed from the number of squares and the room there is.

The painted board and the drawn one both follow it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from textual.geometry import clamp

from goose_tui.engine import START

Spot = tuple[int, int]
"""A column and a row, or a step between two."""

_WIDTHS = {1: range(3, 8), 2: range(5, 9), 3: range(7, 13), 4: range(9, 16), 5: range(11, 19)}
_WIDTHS |= {6: range(13, 22), 8: range(17, 27)}
"""For each height of a tile in lines, the widths that suit its picture."""
_STARTS, _LARGEST_GARDEN = (2, 3, 4), 10  # in cells of the grid
_FINE_START, _FINE_GARDEN = 3, 4
_PORCH_HEIGHT = 3  # in lines
_LONGEST_FOR_CHILDREN = 30
_FOR_NUMERALS = 9  # the width of a tile with two painted digits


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
    """How many cells of the grid the start takes. With none, the start is the porch."""
    tile_width: int
    tile_height: int
    porch: int = 0
    """The columns on the left of the grid, of which only the last lines can be seen."""

    @property
    def width(self) -> int:
        return self.porch + self.columns * (self.tile_width + 1) + 1

    @property
    def height(self) -> int:
        return self.rows * (self.tile_height + 1) + 1

    @property
    def is_for_children(self) -> bool:
        """Whether the board is so short that large numerals come before the garden's shape."""
        return self.finish <= _LONGEST_FOR_CHILDREN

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
        """The square of each cell, and of the cell before the first if the start is the porch."""
        numbers = enumerate(self.cells, 1 - self.start_area)
        porch = {} if self.start_area else {(-1, self.rows - 1): START}
        return porch | {cell: max(START, min(number, self.finish)) for number, cell in numbers}

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        """Where each square is drawn, from the start to the finish."""
        cells, first, last = self.cells, self.start_area, self.start_area + self.finish - 1
        start_area, track, home = cells[:first], cells[first:last], cells[last:]
        wall = min(1, self.porch)
        porch = Box(wall, self.height - _PORCH_HEIGHT, self.porch - wall, _PORCH_HEIGHT - 1)
        start = self._box(start_area) if start_area else porch
        return (start, *(self._box([cell]) for cell in track), self._box(home))

    def corner(self, column: int, row: int) -> Spot:
        """Where the walls meet at the top left of a cell."""
        return self.porch + column * (self.tile_width + 1), row * (self.tile_height + 1)

    @cached_property
    def gates(self) -> tuple[tuple[Box, Spot], ...]:
        """For each square but the finish: the gap to the next one, and the way through it."""
        gates = []
        for one, other in pairwise(self.squares):
            if self.squares[one] != self.squares[other]:
                way = other[0] - one[0], other[1] - one[1]
                x, y, width, height = self._box([max(one, other)])
                gap = Box(x - 1, y, 1, height) if way[0] else Box(x, y - 1, width, 1)
                gates.append((gap, way))
        return tuple(gates)

    def arrows(self, walk: Sequence[int]) -> Iterator[tuple[Box, Spot]]:
        """The gaps that a pawn passes on its way over these squares, and how it passes them."""
        for here, there in pairwise(walk):
            if abs(there - here) == 1:
                gap, (across, down) = self.gates[min(here, there)]
                yield gap, (across * (there - here), down * (there - here))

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
        """The square under a point, with the walls on its right and beneath it."""
        for square, box in enumerate(self.boxes, START):
            if 0 <= x - box.x <= box.width and 0 <= y - box.y <= box.height:
                return square
        return None

    @cached_property
    def _order(self) -> dict[Spot, int]:
        return {cell: number for number, cell in enumerate(self.squares)}

    def _box(self, cells: Sequence[Spot]) -> Box:
        (left, top), (column, row) = self.corner(*min(cells)), max(cells)
        right, bottom = self.corner(column + 1, row + 1)
        return Box(left + 1, top + 1, right - left - 1, bottom - top - 1)


@lru_cache(maxsize=256)
def fit(finish: int, width: int, height: int, porch: int | None = None) -> Spiral:
    """The best spiral for this size. If none fits, the one that needs least scrolling.

    With a `porch`, the start is outside the grid. One of 0 leaves only the starting line.
    """

    def sized(columns: int, rows: int, start_area: int) -> Spiral:
        across, down = (width - (porch or 0) - 1) // columns - 1, (height - 1) // rows - 1
        lines = max((n for n in _WIDTHS if n <= down and _WIDTHS[n][0] <= across), default=1)
        tile = clamp(across, _WIDTHS[lines][0], _WIDTHS[lines][-1])
        beside = max(porch, width - columns * (tile + 1) - 1) if porch else 0
        return Spiral(finish, columns, rows, start_area, tile, lines, beside)

    def score(spiral: Spiral) -> tuple[int, ...]:
        return (
            min(0, width - spiral.width),
            min(0, height - spiral.height),
            spiral.tile_height,
            min(spiral.tile_width, _FOR_NUMERALS if spiral.is_for_children else _WIDTHS[2][0]),
            min(spiral.garden, _FINE_GARDEN),
            min(spiral.start_area, _FINE_START),
            spiral.columns >= spiral.rows,
            spiral.width * spiral.height,
        )

    return max((sized(*grid) for grid in _grids(finish, porch is not None)), key=score)


@lru_cache(maxsize=16)
def _grids(finish: int, has_porch: bool) -> list[tuple[int, int, int]]:
    """The columns, rows and start area of each grid that leaves a rectangle for the finish."""
    return [
        (columns, rows, start_area)
        for columns in range(4, 17)
        for start_area in ([0] if has_porch else _STARTS)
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
