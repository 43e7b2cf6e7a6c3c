"""The drawn board as styled lines: walls, tiles and pawns."""

from collections.abc import Mapping
from functools import lru_cache

from goose_tui.engine import Rules
from goose_tui.ui.board.drawn.tiles import Pawns, Tiles
from goose_tui.ui.board.drawn.walls import draw_walls
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.tableau import Tableau
from goose_tui.ui.runs import Run, Runs
from goose_tui.wording import Translator


class Drawing:
    """One board at one size. What never changes is drawn once, and shared by all who see it."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self.spiral = spiral
        self._tile = lru_cache(maxsize=512)(Tiles(rules, spiral, translate).draw)
        self._walls = draw_walls(spiral)
        self._tiles = [self._tile(square) for square in range(spiral.finish + 1)]
        self._crossings: list[list[int]] = [[] for _ in self._walls]
        for square, box in sorted(enumerate(spiral.boxes), key=lambda each: each[1].x):
            for y in range(box.y, box.y + box.height):
                self._crossings[y].append(square)
        self._empty = [self._line(y, {}) for y in range(spiral.height)]
        self.lines = lru_cache(maxsize=48)(self._lines)

    def _lines(self, tableau: Tableau) -> list[Runs]:
        trail, pointed = tableau.trail, tableau.pointed
        crowds: dict[int, Pawns] = dict.fromkeys(trail, ())
        for square, piece in sorted(tableau.pawns, key=lambda pawn: pawn[1] != tableau.lit):
            crowds[square] = (*crowds.get(square, ()), piece)
        tiles = {at: self._tile(at, crowd, at in trail) for at, crowd in crowds.items()}
        if pointed is not None:
            tiles[pointed] = [
                tuple(Run(run.text, f"{run.style} reverse") for run in line)
                for line in tiles.get(pointed, self._tiles[pointed])
            ]
        lines = self._empty.copy()
        boxes = (self.spiral.boxes[square] for square in tiles)
        for y in {y for box in boxes for y in range(box.y, box.y + box.height)}:
            lines[y] = self._line(y, tiles)
        return lines

    def _line(self, y: int, tiles: Mapping[int, list[Runs]]) -> Runs:
        runs: list[Run] = []
        x = 0
        for square in self._crossings[y]:
            box = self.spiral.boxes[square]
            runs.append(Run(self._walls[y][x : box.x], "$wall"))
            runs += tiles.get(square, self._tiles[square])[y - box.y]
            x = box.x + box.width
        return (*runs, Run(self._walls[y][x:], "$wall"))


@lru_cache(maxsize=32)
def drawing(rules: Rules, spiral: Spiral, translate: Translator) -> Drawing:
    """The shared drawing of a board."""
    return Drawing(rules, spiral, translate)
