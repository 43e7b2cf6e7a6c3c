"""The pawns on one square, as large as they fit."""

from collections.abc import Sequence
from functools import lru_cache

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.figure import Figure, figure
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.art.sprite import Sprite
from goose_tui.table import Piece
from goose_tui.ui.runs import badge, chip_width

_SIZES = (17, 11, 9, 7, 5)
_COUNTER = 3  # the height of a pawn that is too small to have its shape


def paint_crowd(
    canvas: Canvas, area: Rect, label: int, pieces: Sequence[Piece], lit: Piece | None
) -> int:
    """Stand pawns at the right of an area, and say how far left they reach.

    `label` cells of its first line are taken. The lit pawn is in front, and is never left out.
    """
    places = _side_by_side(area, label, pieces) or _counters(area, label, pieces)
    if not places:
        return _paint_chips(canvas, area, label, pieces, lit)
    in_front = [place for piece, place in zip(pieces, places, strict=True) if piece == lit]
    for pawn, middle in in_front:
        pawn.glow(canvas, middle, area.bottom)
    for pawn, middle in (*(place for place in places if place not in in_front), *in_front):
        pawn.stand(canvas, middle, area.bottom)
    return places[0][1] - places[0][0].sprite.width // 2


def lone_pawn(area: Rect, label: int, piece: Piece) -> tuple[Figure, int]:
    """A pawn that has an area to itself, and the column that it stands around."""
    places = _side_by_side(area, label, [piece]) or _counters(area, label, [piece])
    return places[0] if places else (_counter(piece, 2), area.right - 1)


def _side_by_side(area: Rect, label: int, pieces: Sequence[Piece]) -> list[tuple[Figure, int]]:
    """The largest pawns that fit in a row. They may overlap, but not each other's letters."""
    others, letters = len(pieces) - 1, chip_width(pieces) - 1
    for size in (size for size in _SIZES if size <= area.height):
        room = area.width - (label - 1 if size > area.height - 2 else 0)
        step = min(size + 2, (room - size) // max(1, others))
        if room >= size and (not others or step > size // 2 + letters):
            spare = max(0, area.width - label - size - others * step)
            last = area.right - 1 - size // 2 - min(spare // 2, 3)
            return [
                (figure(*piece, size), last - (others - n) * step) for n, piece in enumerate(pieces)
            ]
    return []


def _counters(area: Rect, label: int, pieces: Sequence[Piece]) -> list[tuple[Figure, int]]:
    """On a square of one line: a row of counters, each with its shape as a glyph."""
    room, letters = area.width - label, chip_width(pieces) - 1
    width = min(3, (room + 1) // len(pieces) - 1)
    if area.height > _COUNTER or width < min(letters + len(pieces) - 1, 2):
        return []
    first = area.x + label + min(1, room + 1 - len(pieces) * (width + 1))
    return [
        (_counter(piece, width), first + n * (width + 1) + _COUNTER // 2)
        for n, piece in enumerate(pieces)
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
