"""Sprites as SVG paths, for the printed board and the web page."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from goose_tui.art.palette import CLEAR, INK, RGB
from goose_tui.art.sprite import Sprite

_SMOOTH_SIZE = 48  # pixels


class SvgPicture(NamedTuple):
    width: int
    height: int
    paths: dict[str, str]
    """By colour."""


def smooth_svg(sprite: Sprite) -> SvgPicture:
    """Smoothed and outlined, since a white goose would not show on white paper."""
    while max(sprite.width, sprite.height) < _SMOOTH_SIZE:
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
