"""The pawns on one square. They are painted on a copy of that square alone, and cannot leave it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import SMALL
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.pawns import pawn_sprite, small_pawn
from goose_tui.engine import HELD, SIX, Waiting
from goose_tui.table import PawnLook
from goose_tui.ui.widgets.runs import badge, chip_width

_MOST_TOKENS = 2  # a longer wait is a number
_CHIP = 3  # cells
_ROOF = 4  # the rows of a trap that its pawn leaves in view


class Crowd(NamedTuple):
    """Those on one square."""

    looks: tuple[PawnLook, ...]
    """The first is as large as if it were alone."""
    wait: Waiting
    """That of the first."""
    is_lit: bool
    """Whether it is the turn of one of them."""


def paint_on_path(square: Canvas, number: int, crowd: Crowd) -> None:
    """The square turns dark behind its pawns. A trap keeps its picture, with the pawn inside."""
    area = Rect(0, 0, square.width, square.height - 1)
    tag = f"{number}{_tokens(crowd.wait)}"
    tag = tag if len(tag) <= area.width and len(crowd.looks) == 1 else str(number)
    if crowd.is_lit:
        square.stroke(0, area.bottom, WHITE * area.width)
    if crowd.wait and area.height >= SMALL:
        _paint_trapped(square, area, crowd.looks[0])
        _paint_chips(square, crowd.looks[1:], [_beside(tag, area)])
    else:
        square.fill(area, INK)
        if crowd.is_lit and area.height > SMALL:
            square.stroke(0, 0, WHITE * area.width)
        _line_up(square, area, crowd.looks, area.height, [_beside(tag, area)], is_centred=True)
    square.write(tag, 0, area.bottom, *((INK, WHITE) if crowd.is_lit else (WHITE, INK)))


def paint_in_row(square: Canvas, crowd: Crowd, size: int) -> None:
    """On the start or in the garden, from the right. Words that they would cut are left out."""
    area = Rect(0, 0, square.width, square.height - 1)
    size = min(size, area.height)
    words = max(len(line.text.rstrip()) for line in square.lines())
    if words + len(crowd.looks) * (size + 1) > area.width:
        square.fill(area, PAINTS["lawn"])
    _line_up(square, area, crowd.looks, size, [], is_centred=False)


def _line_up(
    square: Canvas,
    area: Rect,
    looks: Sequence[PawnLook],
    size: int,
    spare: list[Rect],
    is_centred: bool,
) -> None:
    """As many pawns as leave room to name the others stand whole. `spare` is more such room."""
    width = pawn_sprite(*looks[0], size).size if size >= SMALL else min(_CHIP, area.width)
    for count in range(max(1, min(len(looks), (area.width + 1) // (width + 1))), 0, -1):
        left = area.width + 1 - count * (width + 1)
        lines = [Rect(0, y, max(0, left - 1), 2) for y in range(area.bottom - 3, -1, -2)] + spare
        if len(list(_slots(lines, chip_width(looks)))) >= len(looks) - count:
            break
    if is_centred and (count == len(looks) or left <= _CHIP):
        left, lines = (left + 1) // 2, spare
    for place, look in enumerate(reversed(looks[:count])):
        _stand(square, look, Rect(left + place * (width + 1), area.bottom - size, width, size))
    _paint_chips(square, looks[count:], lines)


def _stand(square: Canvas, look: PawnLook, place: Rect) -> None:
    colour = PAINTS[look.shape]
    if place.height < SMALL:
        square.write(badge(look, place.width), place.x, place.y, INK, colour)
    elif place.width == SMALL:
        sprite, letter = small_pawn(look.shape)
        square.draw_small(sprite, place.x, place.bottom - SMALL)
        square.write(look.letters, place.x + letter, place.bottom - 2, INK, colour)
    else:
        hedge = square.lines()[-1].lower
        pawn_sprite(*look, place.width).stand(square, place.middle, place.bottom)
        square.stroke(0, place.bottom, hedge)  # over the foot of the outline


def _paint_trapped(square: Canvas, area: Rect, look: PawnLook) -> None:
    """Small enough for the trap to show around it."""
    if area.height - _ROOF < SMALL:
        width = _CHIP if area.height == SMALL else SMALL
        x, y = (area.width - width + (area.height > SMALL)) // 2, area.bottom - 3
        square.write(badge(look, width), x, y, INK, PAINTS[look.shape])
        square.write("▐", x - 1, y, INK)
        square.write("▌", x + width, y, INK)
    else:
        pawn_sprite(*look, area.height - _ROOF, "sad").stand(square, area.middle, area.bottom - 1)


def _paint_chips(square: Canvas, looks: Sequence[PawnLook], lines: list[Rect]) -> None:
    """Letters on colours, as wide as they fit. If they do not, they are counted."""
    for width in range(_CHIP, chip_width(looks) - 2, -1) if looks else ():
        if len(slots := list(_slots(lines, width))) >= len(looks):
            for look, (x, y) in zip(looks, slots, strict=False):
                square.write(badge(look, width), x, y, INK, PAINTS[look.shape])
            return
    if looks:
        line, count = max(lines, key=lambda line: line.width), f"+{len(looks)}"
        count = count if len(count) <= line.width else "+"
        square.write(count, line.right - len(count), line.y, INK, PAINTS["yellow"])


def _slots(lines: list[Rect], width: int) -> Iterator[tuple[int, int]]:
    """The places for chips of one width, from the right of each line."""
    return ((x, line.y) for line in lines for x in range(line.right - width, line.x - 1, -width))


def _beside(tag: str, area: Rect) -> Rect:
    """The rest of a square's last line."""
    return Rect(len(tag), area.bottom - 1, area.width - len(tag), 2)


def _tokens(wait: Waiting) -> str:
    if wait == HELD:
        return "#"
    if wait == SIX:
        return " 6?"
    return "●" * wait if wait <= _MOST_TOKENS else f"●{wait}"
