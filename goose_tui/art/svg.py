"""Pictures as outlines that a printer or a browser can fill."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from goose_tui.art.palette import CLEAR, INK, RGB
from goose_tui.art.sprite import Sprite

_FINE = 48  # pixels


class SvgPicture(NamedTuple):
    """A picture as SVG paths."""

    width: int
    height: int
    paths: dict[str, str]
    """By colour."""


def smooth_svg(sprite: Sprite) -> SvgPicture:
    """Smoothed, and with a fine line around it, without which a white goose is lost on paper."""
    while max(sprite.width, sprite.height) < _FINE:
        sprite = sprite.enlarged
    return pixel_svg(sprite.outlined(INK))


def pixel_svg(sprite: Sprite, palette: str = "day") -> SvgPicture:
    """Pixel for pixel."""
    paths = defaultdict[str, str](str)
    for y, row in enumerate(sprite.rows):
        x = 0
        for pixel, alike in groupby(row):
            length = len(list(alike))
            if pixel != CLEAR:
                paths[RGB[palette][pixel]] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    return SvgPicture(sprite.width, sprite.height, dict(paths))
