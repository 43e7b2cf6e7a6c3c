"""The walls that make the path plain."""

from collections import defaultdict
from itertools import pairwise

from goose_tui.ui.board.spiral import Cell, Spiral

_JOINTS = {
    "": " ", "u": "╵", "d": "╷", "l": "╴", "r": "╶", "du": "│", "lr": "─", "dr": "╭", "dl": "╮",
    "ru": "╰", "lu": "╯", "dru": "├", "dlu": "┤", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, -1): "▴", (0, 1): "▾"}


def draw_walls(spiral: Spiral) -> list[str]:
    """The board without its tiles: walls, and on a roomy board arrows between the squares."""
    across, down = spiral.tile_width + 1, spiral.tile_height + 1
    canvas = [[" "] * spiral.width for _ in range(spiral.height)]
    joints: dict[Cell, set[str]] = defaultdict(set)
    order = {cell: number for number, cell in enumerate(spiral.cells, 1)}
    order[0, spiral.rows] = 0  # the way in

    def parted(one: Cell, other: Cell) -> bool:
        if one not in order or other not in order:
            return one in spiral.cells or other in spiral.cells
        numbers = order[one], order[other]
        return abs(numbers[0] - numbers[1]) > 1 and min(numbers) < spiral.finish

    for column in range(spiral.columns + 1):
        for row in range(spiral.rows + 1):
            x, y = column * across, row * down
            if parted((column, row - 1), (column, row)):
                canvas[y][x + 1 : x + across] = "─" * spiral.tile_width
                joints[x, y].add("r")
                joints[x + across, y].add("l")
            if parted((column - 1, row), (column, row)):
                for line in canvas[y + 1 : y + down]:
                    line[x] = "│"
                joints[x, y].add("d")
                joints[x, y + down].add("u")
    for (x, y), ways in joints.items():
        canvas[y][x] = _JOINTS["".join(sorted(ways))]

    track = spiral.cells[: spiral.finish if spiral.tile_height > 1 else 1]
    for (x1, y1), (x2, y2) in pairwise(((0, spiral.rows), *track)):
        x, y = (x1 + x2 + 1) * across // 2, (y1 + y2 + 1) * down // 2
        canvas[y][x] = _ARROWS[x2 - x1, y2 - y1]
    return ["".join(line) for line in canvas]
