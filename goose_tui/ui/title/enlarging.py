"""Pictures for more room than they were drawn for."""

from functools import lru_cache

from goose_tui.art.library import Picture
from goose_tui.art.palette import CLEAR
from goose_tui.art.sprite import Sprite


@lru_cache(maxsize=64)
def enlarged(sprite: Sprite) -> Sprite:
    """Twice the size, with its slopes kept smooth. This is the method known as Scale2x."""
    border = CLEAR * (sprite.width + 2)
    grid = [border, *(CLEAR + row + CLEAR for row in sprite.rows), border]

    def quarter(x: int, y: int, across: int, down: int) -> str:
        beside, beyond = grid[y][x + across], grid[y + down][x]
        is_slope = beside == beyond and beside not in (grid[y][x - across], grid[y - down][x])
        return beside if is_slope else grid[y][x]

    columns = [(x + 1, across) for x in range(sprite.width) for across in (-1, 1)]
    rows = [(y + 1, down) for y in range(sprite.height) for down in (-1, 1)]
    return Sprite(
        tuple("".join(quarter(x, y, across, down) for x, across in columns) for y, down in rows)
    )


def filling(picture: Picture, width: int, height: int) -> Sprite | None:
    """The largest size that fits, or a small one enlarged if that is far larger."""
    drawn, half = picture.within(width, height), picture.within(width // 2, height // 2)
    if drawn and half and half.height * 2 > drawn.height * 1.4:
        return enlarged(half)
    return drawn
