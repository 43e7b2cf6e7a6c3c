"""Where each square lies in pixels. A hedge is the upper pixel of a wall's cell."""

from itertools import pairwise
from typing import NamedTuple

from goose_tui.art.canvas import Rect
from goose_tui.engine import START
from goose_tui.ui.board.spiral import Box, Spiral, Spot


class Plot(NamedTuple):
    """One square's patch of the path."""

    ground: Rect
    """With any gap to the square on its right or above it."""
    area: Rect
    """The part for its number, its picture and its pawns."""
    way: Spot
    """The direction in which the path leaves it."""
    faces_left: bool
    """The way of travel, which on an upright stretch is that of the next bend."""
    is_open_on_the_right: bool
    """Whether the path goes on there, with no hedge."""

    @property
    def top(self) -> int:
        """The row of pixels at which its first line of text begins."""
        return self.area.y + 1


def plots_of(spiral: Spiral) -> list[Plot]:
    """From the start to the finish."""
    ways = {
        spiral.squares[one]: (other[0] - one[0], other[1] - one[1])
        for one, other in pairwise(spiral.squares)
        if spiral.squares[one] != spiral.squares[other]
    }
    ways[spiral.finish] = ways[spiral.finish - 1]
    plots = []
    for square, box in enumerate(spiral.boxes):
        way, way_in = ways[square], ways.get(square - 1)
        gap_right = way == (1, 0) or way_in == (-1, 0)
        gap_above = way == (0, -1) or way_in == (0, 1)
        if square == spiral.finish or (square == START and not spiral.yard):
            gap_right = gap_above = False
        plots.append(_plot(box, way, gap_right, gap_above))
    return plots


def _plot(box: Box, way: Spot, gap_right: bool, gap_above: bool) -> Plot:
    wider, higher = (1 if gap else 0 for gap in (gap_right, gap_above))
    area = Rect(box.x, box.y * 2 - 1, box.width + wider, box.height * 2 + 1)
    ground = area._replace(y=area.y - higher, height=area.height + higher)
    return Plot(ground, area, way, way in ((-1, 0), (0, -1)), gap_right)
