"""The drawn board's walls, which make the path plain."""

from collections import defaultdict
from itertools import pairwise

from goose_tui.ui.board.spiral import Spiral, Spot

_JOINTS = {
    "": " ", "u": "╵", "d": "╷", "l": "╴", "r": "╶", "du": "│", "lr": "─", "dr": "╭", "dl": "╮",
    "ru": "╰", "lu": "╯", "dru": "├", "dlu": "┤", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, -1): "▴", (0, 1): "▾"}


def draw_walls(spiral: Spiral) -> list[str]:
    """The board without its tiles: walls, and on a roomy board arrows between the squares."""
    canvas = [[" "] * spiral.width for _ in range(spiral.height)]
    joints: dict[Spot, set[str]] = defaultdict(set)
    for column in range(spiral.columns + 1):
        for row in range(spiral.rows + 1):
            (x, y), (right, below) = spiral.corner(column, row), spiral.corner(column + 1, row + 1)
            if spiral.is_walled((column, row - 1), (column, row)):
                canvas[y][x + 1 : right] = "─" * (right - x - 1)
                joints[x, y].add("r")
                joints[right, y].add("l")
            if spiral.is_walled((column - 1, row), (column, row)):
                for line in canvas[y + 1 : below]:
                    line[x] = "│"
                joints[x, y].add("d")
                joints[x, below].add("u")
    for (x, y), ways in joints.items():
        canvas[y][x] = _JOINTS["".join(sorted(ways))]

    track = list(spiral.squares)[: None if spiral.tile_height > 1 else 2]
    for one, other in pairwise(track):
        if spiral.squares[one] != spiral.squares[other]:
            x1, y1 = spiral.corner(*max(one, other))
            x2, y2 = spiral.corner(min(one, other)[0] + 1, min(one, other)[1] + 1)
            canvas[(y1 + y2) // 2][(x1 + x2) // 2] = _ARROWS[other[0] - one[0], other[1] - one[1]]
    return ["".join(line) for line in canvas]
