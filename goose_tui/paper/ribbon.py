"""The track on paper: a ribbon that winds anticlockwise from the bottom left. Lengths are in mm."""

from __future__ import annotations

from cmath import phase, rect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import cbrt, ceil, degrees, pi, radians
from typing import NamedTuple

Point = complex
"""x and y, with y down the page. Times `1j`, a direction turns to its right."""

WIDTH, HEIGHT = 190, 244
"""With a title, this fits within margins of 10 mm on A4 and on Letter."""
_GAP = 1.2  # between two turns
_START = 1.25  # the length of the start, in squares
_MIN_RADIUS = 0.66  # the radius of a bend, in widths of the ribbon
_BENDS = (95, 80, 65, 50, 35)  # the outermost radius, from an oval to a rounded rectangle
_WIDTHS = [quarters / 4 for quarters in range(60, 200)]
_AMPLE_COIN = 22.0  # a square of this size is not worth making larger at the cost of the oval
_MIN_GARDEN, _GARDEN_IN_WIDTHS = 28.0, 1.5
_EMBLEM = 1.5  # the height of the garden's emblem, in its own widths
_SHIFTS = [n / 40 for n in range(-6, 7)]  # of the emblem from the middle, in sizes of the garden


class Segment(NamedTuple):
    """A straight of the ribbon's middle line, and the quarter turn to the left that follows it."""

    start: Point
    direction: Point
    straight: float
    radius: float

    @property
    def length(self) -> float:
        return self.straight + self.radius * pi / 2

    def at(self, distance: float) -> tuple[Point, Point]:
        """A point along it, and the direction there."""
        if distance <= self.straight:
            return self.start + self.direction * distance, self.direction
        centre = self.start + self.direction * (self.straight - 1j * self.radius)
        direction = self.direction * rect(1, (self.straight - distance) / self.radius)
        return centre + 1j * direction * self.radius, direction


class Cell(NamedTuple):
    """One square's piece of the ribbon."""

    outline: list[Point]
    """As many points along the outer edge as back along the inner."""
    middle: Point
    angle: float
    """In degrees. It stands a picture on the outer edge, facing forwards."""

    @property
    def corner(self) -> tuple[Point, float]:
        """Where the outer edge begins, and the angle of its first few millimetres."""
        return self.outline[0], degrees(phase(self.outline[5] - self.outline[0]))

    def depth(self, width: float) -> float:
        """How far from the middle a line of this width can lie, before the outer edge cuts it."""
        outer, turn = self.outline[: len(self.outline) // 2], rect(1, -radians(self.angle))
        upright = ((point - self.middle) * turn for point in outer)
        return min(point.imag for point in upright if abs(point.real) <= width / 2 + 2)


@dataclass(frozen=True)
class Ribbon:
    """The start and the squares before the finish, around a garden that is the finish."""

    finish: int
    width: float
    sides: int
    """How many sides of the sheet it runs along before it turns into the garden."""
    bend: float

    @classmethod
    def of(cls, finish: int) -> Ribbon:
        """The roundest ribbon with ample squares, or else the one with the largest."""
        best = [max(_ribbons(finish, bend), key=lambda each: each.coin) for bend in _BENDS]
        return max(best, key=lambda each: min(each.coin, _AMPLE_COIN))

    @property
    def step(self) -> float:
        """The length of a square, along the middle."""
        return self._length / (self.finish - 1 + _START)

    @property
    def coin(self) -> float:
        """About the diameter of a coin that lies within any square."""
        return min(self.width, self.step)

    @property
    def _free_area(self) -> tuple[Point, Point]:
        """The middle and the size of the rectangle that the ribbon leaves free."""
        bottom, right, top, left = (
            len(range(side, self.sides, 4)) * self._pitch for side in range(4)
        )
        size = complex(WIDTH - left - right, HEIGHT - top - bottom)
        return complex(left, top) + size / 2, size

    def cell(self, square: int) -> Cell:
        end = (square + _START) * self.step
        begin = end - self.step if square else 0
        middle, direction = self._at((begin + end) / 2)
        inner, outer = (self._edge(begin, end, side * self.width / 2) for side in (-1, 1))
        return Cell([*outer, *reversed(inner)], middle, degrees(phase(direction)))

    def edge(self, side: int) -> list[Point]:
        """The whole inner (-1) or outer (1) edge."""
        return self._edge(0, self._length, side * self.width / 2)

    def garden(self) -> list[Point]:
        """What the last turn encloses. The ribbon lies over some of it."""
        last_turn, end = self._segments[-4:], self._at(self._length)[0]
        abreast = ((end - last_turn[0].start) / last_turn[0].direction).real
        around = sum(each.length for each in last_turn) - min(abreast, last_turn[0].straight)
        return self._edge(self._length - around, self._length, 0)

    def emblem_area(self) -> tuple[Point, float]:
        """The middle and the width of the largest emblem (number, goose and name) that fits."""
        (middle, size), border = self._free_area, self.edge(-1)[::2]

        def width_at(spot: Point) -> float:
            """The cubes make a superellipse, between an oval and a rectangle."""
            gaps = (point - spot for point in border)
            return 2 * cbrt(min(abs(gap.real) ** 3 + abs(gap.imag / _EMBLEM) ** 3 for gap in gaps))

        spots = (middle + complex(x * size.real, y * size.imag) for x in _SHIFTS for y in _SHIFTS)
        spot = max(spots, key=lambda each: width_at(each) - abs(each - middle) / 4)
        return spot, width_at(spot)

    @property
    def _pitch(self) -> float:
        return self.width + _GAP

    @cached_property
    def _length(self) -> float:
        return sum(each.length for each in self._segments)

    @cached_property
    def _segments(self) -> list[Segment]:
        half, segments = self.width / 2, []
        start, direction = complex(0, HEIGHT - half), 1 + 0j
        for side in range(self.sides):
            inset = half + (side + 1) // 4 * self._pitch  # of the side that comes next
            reach = (
                WIDTH - inset - start.real,
                start.imag - inset,
                start.real - inset,
                HEIGHT - inset - start.imag,
            )[side % 4]
            radius = max(self.bend - half - side // 4 * self._pitch, _MIN_RADIUS * self.width)
            segments.append(Segment(start, direction, reach - radius, radius))
            start, direction = start + direction * (reach - 1j * radius), direction * -1j
        return segments

    def _fits(self) -> bool:
        size, least = self._free_area[1], max(_MIN_GARDEN, _GARDEN_IN_WIDTHS * self.width)
        has_garden = min(size.real, size.imag) >= least
        return has_garden and all(each.straight > -1e-6 for each in self._segments)

    def _at(self, distance: float) -> tuple[Point, Point]:
        for segment in self._segments[:-1]:
            if distance <= segment.length:
                return segment.at(distance)
            distance -= segment.length
        return self._segments[-1].at(distance)

    def _edge(self, begin: float, end: float, offset: float) -> list[Point]:
        """Points about 1.5 mm apart, `offset` to the right of the middle line."""
        count = ceil((end - begin) / 1.5)
        places = (self._at(begin + (end - begin) * n / count) for n in range(count + 1))
        return [point + 1j * direction * offset for point, direction in places]


def _ribbons(finish: int, bend: float) -> Iterator[Ribbon]:
    for width in _WIDTHS:
        sides = 4
        while (ribbon := Ribbon(finish, width, sides, bend))._fits():
            yield ribbon
            sides += 1
