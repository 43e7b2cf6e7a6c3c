"""A player's pawn, ready to be painted."""

from functools import cache, lru_cache
from typing import NamedTuple

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import Mood, pawn_picture
from goose_tui.art.palette import CLEAR, INK, PAINTS
from goose_tui.art.sprite import Sprite

PAWN_SIZES = (17, 11, 9, 7, 5)
"""The width and the height of each drawing of a pawn, from the largest down."""
_BODY, _SHADE, _LETTER = "1", "2", "@"


class PawnSprite(NamedTuple):
    """A pawn in its colour, with a dark outline that sets it off from any ground."""

    sprite: Sprite
    colour: str
    letters: str
    letters_at: tuple[int, int]
    """The upper pixel of the first letter, from the top left corner inside the outline."""

    @property
    def size(self) -> int:
        """The width and the height inside the outline."""
        return self.sprite.height - 2

    def stand(self, canvas: Canvas, middle: int, floor: int) -> None:
        """Paint it centred on column `middle`, with the bottom of its outline in row `floor`."""
        canvas.stand(self.sprite, middle, floor + 1)
        across, down = self.letters_at
        x, y = middle - self.size // 2 + across, floor - self.size + down
        if y % 2 and down + 2 < self.size:  # no cell begins in that row, so keep clear of the face
            y += 1
        canvas.write(self.letters, x, y, INK, self.colour)

    def spun(self, quarters: int) -> "PawnSprite":
        """Turned clockwise. A letter cannot turn, so only an upright pawn has one."""
        sprite = self.sprite
        for _ in range(quarters % 4):
            sprite = sprite.turned
        return self._replace(sprite=sprite, letters="" if quarters % 4 else self.letters)


@lru_cache(maxsize=512)
def pawn_sprite(shape: str, letters: str, space: int, mood: Mood = "glad") -> PawnSprite:
    """The largest pawn of at most `space` pixels, or else the smallest."""
    grid, colour = pawn_picture(shape, mood).nearest(space, space), PAINTS[shape]
    at = next((row.index(_LETTER), y) for y, row in enumerate(grid.rows) if _LETTER in row)
    return PawnSprite(_painted(grid, shape).outlined(INK), colour, letters, at)


@cache
def small_pawn(shape: str) -> tuple[Sprite, int]:
    """A pawn for the smallest painted board, on ink, and the column of its letter."""
    grid = pawn_picture(shape).small
    assert grid
    return _painted(grid, shape).recoloured(CLEAR, INK), grid.rows[2].index(_LETTER) // 2


def painted_pawn(shape: str) -> Sprite:
    """The largest pawn in its colour, with no outline and no letter."""
    return _painted(pawn_picture(shape).sizes[-1], shape)


def _painted(grid: Sprite, shape: str) -> Sprite:
    return grid.recoloured(_BODY + _LETTER + _SHADE, PAINTS[shape] * 2 + PAINTS[f"{shape}-shade"])
