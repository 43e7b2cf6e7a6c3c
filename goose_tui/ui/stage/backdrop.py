"""The empty stage, and what many scenes do on it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect, even
from goose_tui.art.library import Mood, Picture, Subject, gallery, lettering, prop
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.art.pawns import PawnSprite, pawn_sprite
from goose_tui.art.sprite import Sprite
from goose_tui.engine import Dice, Waiting
from goose_tui.table import PawnLook

LOW, LARGE = 14, 22
"""Heights in pixels: below one, things stand in a row, and from the other they are large."""
_LEAST_STEP = 6  # from one pawn in a row to the next
_LOWEST_LANDSCAPE = 10  # a lower stage has no room for grass and hills


class StageFrame(NamedTuple):
    """All that the stage shows of a moment. Equal frames give equal pixels, which are shared."""

    scene: Scene
    pawn: PawnLook
    """The pawn that the scene is about."""
    others: tuple[PawnLook, ...] = ()
    picture: Subject = ""
    """The picture of the square that caused the step."""
    time: float = 1
    """From 0 to 1."""
    dice: Dice = ()
    """0 stands for a face that is not known."""
    tumble: int = 0
    """How many random faces the dice have still to show."""
    counted: int = 0
    """The squares counted so far."""
    pips: int | None = None
    """How many pips of the dice are lit, in a count by hand."""
    target: int = 0
    """The square that the pawn goes to, or the place that it takes."""
    backwards: bool = False
    wait: Waiting = 0
    is_bot: bool = False
    thrown: Dice = ()
    """The throw that led to a scene which has no dice of its own."""


class Backdrop:
    """A landscape for one picture. Scenes suit every size by taking the sprites that fit."""

    def __init__(self, width: int, lines: int) -> None:
        self.canvas = _landscape(width, lines).copy()
        self.width, self.height = width, lines * 2
        self.floor = _floor(self.height)
        self.span = min(width, 2 * self.height + 16)
        """The width of the action, which keeps to the middle of a very wide stage."""
        self.left = (width - self.span) // 2
        self.right = self.left + self.span
        self.sign_height = 9 if self.height >= LARGE else 7

    def pawn(self, look: PawnLook, width: int, height: int = 0, mood: Mood = "glad") -> PawnSprite:
        """The largest pawn that fits this room with its outline. By default it has all the sky."""
        return pawn_sprite(*look, min(width - 2, (height or self.floor) - 1), mood)

    def fitting(self, picture: Picture, width: int = 0) -> Sprite:
        """A picture that leaves room for a pawn beside it."""
        return picture.filling(width or self.span * 6 // 11, self.floor) or picture.sizes[0]

    def landmark(self, subject: Subject, on_the_left: bool = False) -> Rect:
        """Stand a square's picture at one side, or else the start's flag. Give the room left."""
        picture = gallery(subject) if subject else prop("flag")
        sprite = self.fitting(picture)
        if picture.is_see_through:
            sprite = sprite.recoloured(CLEAR, PAINTS["cream"])
        x = self.left + 1 if on_the_left else self.right - sprite.width - 1
        self.canvas.draw(sprite, x, self.floor - sprite.height + 1)
        space = self.span - sprite.width - 1
        return Rect(self.right - space if on_the_left else self.left, 0, space, self.floor)

    def leap(self, pawn: PawnSprite, start: int, end: int, time: float) -> None:
        """Paint a pawn on its way through the air between two columns."""
        lift = max(2, self.floor - pawn.size - 2) * arc(time)
        self.stand(pawn, between(start, end, time), round(lift))

    def stand(self, pawn: PawnSprite, middle: int, lift: int = 0) -> None:
        pawn.stand(self.canvas, middle, self.floor - even(lift))

    def line_up(
        self, looks: Sequence[PawnLook], area: Rect, bouncing: float = 0, mood: Mood = "glad"
    ) -> None:
        """Pawns in a row, as large as they fit. While `bouncing` runs to 1 they hop in turns.

        Those for which there is no room are counted.
        """
        most = max(1, area.width // _LEAST_STEP)
        looks, more = looks[:most], len(looks[most:])
        step = area.width // len(looks)
        first = area.middle - step * (len(looks) - 1) // 2
        for place, look in enumerate(looks):
            pawn = self.pawn(look, step + 1, area.height, mood)
            is_up = 0 < bouncing < 1 and (int(bouncing * 6) + place) % 2
            self.stand(pawn, first + place * step, 2 if is_up else 0)
        if more:
            self.canvas.write(f"+{more}", self.right - len(f"+{more}"), 0, INK, WHITE)

    def sign(self, words: str, area: Rect, ground: str = WHITE, may_enlarge: bool = False) -> Rect:
        """Write digits on a plate at the top of an area, in pixels if they fit. Give the plate."""
        large, small = lettering(words, "large", INK), lettering(words, "small", INK)
        for digits in (large.enlarged, large, small) if may_enlarge else (large, small):
            if digits.width + 2 <= area.width and digits.height + 1 <= area.height:
                width = min(area.width, max(digits.width + 4, digits.height + 2))
                plate = Rect(area.middle - width // 2, area.y, width, digits.height + 2)
                self.canvas.fill_rounded(plate, ground)
                self.canvas.draw(digits, plate.x + (width - digits.width) // 2, plate.y + 1)
                return plate
        words = words.center(min(area.width, len(words) + 2))
        plate = Rect(area.middle - len(words) // 2, area.y + area.y % 2, len(words), 2)
        self.canvas.write(words, plate.x, plate.y, INK, ground)
        return plate

    def sparkle(self, middle: int, y: int, reach: int, time: float) -> None:
        """Three stars that circle a point."""
        star = prop("sparkle").nearest(self.height // 6, self.height // 6)
        for third in range(3):
            angle = time * 9 + third * tau / 3
            x, down = middle + round(reach * cos(angle)), -round(sin(angle))
            self.canvas.draw_behind_text(star, x - star.width // 2, y - star.height // 2 + down)

    def darken(self) -> None:
        """Let night fall on all that has been painted of the landscape."""
        day = "".join(PAINTS[name] for name in ("sky", "horizon", "cloud", "hill", "grass"))
        night = PAINTS["dusk"] * 3 + PAINTS["navy"] + PAINTS["dark-green"]
        self.canvas.tint(Rect(0, 0, self.width, self.height), day, night)


Scene = Callable[[Backdrop, StageFrame], None]
"""Paints one picture of a scene."""


def between(start: int, end: int, time: float) -> int:
    return round(start + (end - start) * time)


def arc(time: float) -> float:
    """0 at both ends, and 1 halfway."""
    return 4 * time * (1 - time)


def during(time: float, start: float, end: float) -> float:
    """The time within one part of a scene: 0 before it, and 1 after it."""
    return max(0, min(1, (time - start) / (end - start)))


def _floor(height: int) -> int:
    return height if height < _LOWEST_LANDSCAPE else height - 2


@lru_cache(maxsize=32)
def _landscape(width: int, lines: int) -> Canvas:
    canvas, height = Canvas(width, lines, PAINTS["sky"]), lines * 2
    floor = _floor(height)
    if floor == height:
        return canvas
    canvas.fill(Rect(0, floor * 3 // 10 * 2, width, floor), PAINTS["horizon"])
    for x, rise in ((-width // 4, floor // 4), (width * 2 // 5, floor // 3)):
        canvas.oval(Rect(x, floor - rise, width * 4 // 5, rise * 2), PAINTS["hill"])
    canvas.fill(Rect(0, floor, width, height - floor), PAINTS["grass"])
    cloud = prop("cloud").nearest(width // 4, height // 7).recoloured(WHITE, PAINTS["cloud"])
    canvas.draw(cloud, width // 3, 1)
    canvas.draw(cloud, width - cloud.width + 1, height // 5)
    return canvas
