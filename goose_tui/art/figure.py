"""A player's pawn, ready to be painted."""

from functools import lru_cache
from typing import NamedTuple

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import pawn_picture
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.sprite import Sprite

_BODY, _SHADE, _LETTER = "1", "2", "@"


class Figure(NamedTuple):
    """A pawn in its colour, with a dark outline that sets it off from any ground."""

    sprite: Sprite
    size: int
    """The width and height of the pawn itself. Its outlines lie outside that."""
    colour: str
    letters: str
    letters_at: tuple[int, int]
    """The upper pixel of the first letter, from the pawn's own top left corner."""

    def stand(self, canvas: Canvas, middle: int, floor: int) -> None:
        """Paint it around a column, with its feet just above a row."""
        rim = (self.sprite.width - self.size) // 2
        x, y = middle - self.size // 2, floor - self.size
        canvas.draw(self.sprite, x - rim, y - rim)
        across, down = self.letters_at
        canvas.write(self.letters, x + across, y + down, INK, self.colour)

    def spun(self, quarters: int) -> "Figure":
        """Turned clockwise. A letter cannot turn, so only an upright pawn has one."""
        sprite = self.sprite
        for _ in range(quarters % 4):
            sprite = sprite.turned
        return self._replace(sprite=sprite, letters="" if quarters % 4 else self.letters)


@lru_cache(maxsize=512)
def figure(shape: str, letters: str, room: int, lit: bool = False) -> Figure:
    """The largest pawn of at most `room` pixels, or the smallest. A lit one has a white halo."""
    grid, colour = pawn_picture(shape).nearest(room, room), PAINTS[shape]
    at = next((row.index(_LETTER), y) for y, row in enumerate(grid.rows) if _LETTER in row)
    body = grid.recoloured(_BODY + _LETTER + _SHADE, colour * 2 + PAINTS[f"{shape}-shade"])
    sprite = body.outlined(INK)
    return Figure(sprite.outlined(WHITE) if lit else sprite, grid.width, colour, letters, at)
