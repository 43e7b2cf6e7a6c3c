"""The pawns on one square, as large as they fit."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.figure import Figure, figure
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.art.sprite import Sprite
from goose_tui.table import Piece
from goose_tui.ui.runs import badge, chip_width

_SIZES = (17, 11, 9, 7, 5)
_RANK_DEPTH = 4
_COUNTER = 3  # the height of a pawn that is too small to have its shape


class Place(NamedTuple):
    """A pawn, the column that it stands around, and the row beneath its feet."""

    pawn: Figure
    middle: int
    floor: int


def paint_crowd(
    canvas: Canvas, area: Rect, label: int, pieces: Sequence[Piece], lit: Piece | None
) -> int:
    """Stand pawns at the right of an area, and say how far left they reach.

    `label` cells of its first line are taken. The lit pawn is in front, and is never left out.
    """
    places = _in_ranks(area, label, pieces) or _counters(area, label, pieces)
    if not places:
        return _paint_chips(canvas, area, label, pieces, lit)
    in_front = [place for piece, place in zip(pieces, places, strict=True) if piece == lit]
    for pawn, middle, floor in in_front:
        pawn.glow(canvas, middle, floor)
    for pawn, middle, floor in sorted(places, key=lambda each: (each.floor, each in in_front)):
        pawn.stand(canvas, middle, floor)
    for pawn, middle, floor in places:
        pawn.write_letters(canvas, middle, floor)
    return min(middle - pawn.sprite.width // 2 for pawn, middle, _floor in places)


def lone_pawn(area: Rect, label: int, piece: Piece) -> Place:
    """A pawn that has an area to itself."""
    places = _in_ranks(area, label, [piece]) or _counters(area, label, [piece])
    return places[0] if places else Place(_counter(piece, 2), area.right - 1, area.bottom)


def _in_ranks(area: Rect, label: int, pieces: Sequence[Piece]) -> list[Place]:
    """The largest pawns that fit in a row, or else the smallest in several. They may overlap."""
    several = [(_SIZES[-1], ranks) for ranks in range(2, len(pieces) + 1)]
    for size, ranks in (*((size, 1) for size in _SIZES), *several):
        height, abreast = size + (ranks - 1) * _RANK_DEPTH, ceil(len(pieces) / ranks)
        room = area.width - (label - 1 if height > area.height - 2 else 0)
        step = min(size + 2, (room - size) // max(1, abreast - 1))
        if height <= area.height and room >= size and (abreast == 1 or step >= size * 3 // 4):
            spare = max(0, area.width - label - size - (abreast - 1) * step)
            first = area.right - 1 - size // 2 - min(spare // 2, 3) - (abreast - 1) * step
            back = area.bottom - (ranks - 1) * _RANK_DEPTH
            spots = (divmod(place, abreast) for place in range(len(pieces)))
            return [
                Place(figure(*piece, size), first + file * step, back + rank * _RANK_DEPTH)
                for piece, (rank, file) in zip(pieces, spots, strict=True)
            ]
    return []


def _counters(area: Rect, label: int, pieces: Sequence[Piece]) -> list[Place]:
    """On a square of one line: a row of counters, each with its shape as a glyph."""
    room, letters = area.width - label, chip_width(pieces) - 1
    width = min(3, (room + 1) // len(pieces) - 1)
    if area.height > _COUNTER or width < min(letters + len(pieces) - 1, 2):
        return []
    first = area.x + label + min(1, room + 1 - len(pieces) * (width + 1)) + _COUNTER // 2
    return [
        Place(_counter(piece, width), first + place * (width + 1), area.bottom)
        for place, piece in enumerate(pieces)
    ]


@lru_cache(maxsize=256)
def _counter(piece: Piece, width: int) -> Figure:
    colour = PAINTS[piece.shape]
    body = (colour * width).ljust(_COUNTER, CLEAR)
    head = colour.center(_COUNTER, CLEAR) if width == _COUNTER else body
    return Figure(Sprite((head, body, body)).outlined(INK), colour, badge(piece, width), (0, 1))


def _paint_chips(
    canvas: Canvas, area: Rect, label: int, pieces: Sequence[Piece], lit: Piece | None
) -> int:
    """Letters on colours, line by line. Those that find no room are counted, and shown as dots."""
    lines = [(area.x, y, area.width) for y in range(area.bottom - 2, area.y + 1, -2)]
    lines.append((area.x + label, area.y + 1, area.width - label))
    letters = chip_width(pieces) - 1
    for width in range(letters + 1, letters - 1, -1):
        slots = [(x + n * width, y) for x, y, room in lines for n in range(room // width)]
        if len(slots) >= len(pieces):
            for piece, (x, y) in zip(pieces, slots, strict=False):
                _paint_chip(canvas, piece, width, x, y, piece == lit, area)
            return area.x
    x, y, room = lines[0]
    count, first = f"+{len(pieces) - 1}", lit if lit and lit in pieces else pieces[0]
    dots = "".join(PAINTS[piece.shape] for piece in pieces)
    canvas.stroke(area.x, area.y - 1, dots[: area.width + 1])
    canvas.stroke(area.x, area.y, dots[area.width + 1 :] or dots[: area.width + 1])
    if len(first.letters + count) > room + 1:
        canvas.write(f"×{len(pieces)}", x, y, WHITE, INK)
    else:
        canvas.write(first.letters, x, y, INK, PAINTS[first.shape])
        canvas.write(count, x + len(first.letters), y, WHITE, INK)
    return area.x


def _paint_chip(
    canvas: Canvas, piece: Piece, width: int, x: int, y: int, lit: bool, area: Rect
) -> None:
    colour = PAINTS[piece.shape]
    if y == area.y + 1:
        canvas.stroke(x, y - 1, (WHITE if lit else INK) * width)
    if y == area.bottom - 2:
        canvas.stroke(x, y + 2, (WHITE if lit else INK) * width)
    canvas.write(badge(piece, width), x, y, *((colour, INK) if lit else (INK, colour)))
