"""The pawns on one square. They are painted on a copy of that square alone, and cannot leave it."""

from collections.abc import Sequence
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

    @property
    def frame(self) -> str:
        """The colour around their square, if any. A pawn in a trap is small, so it has its own."""
        return WHITE if self.is_lit else PAINTS[self.looks[0].shape] if self.wait else ""


def paint_on_path(square: Canvas, number: int, crowd: Crowd) -> None:
    """The square turns dark behind its pawns. A trap keeps its picture, with the pawn inside."""
    area = Rect(0, 0, square.width, square.height - 1)
    tag = f"{number}{_tokens(crowd.wait)}"
    tag = tag if len(tag) <= area.width and len(crowd.looks) == 1 else str(number)
    square.stroke(0, area.bottom, crowd.frame * area.width)
    first, *others = crowd.looks
    if crowd.wait and area.height >= SMALL:
        _paint_trapped(square, area, first)
    else:
        square.fill(area, INK)
        if crowd.is_lit and area.height > SMALL:
            square.stroke(0, 0, WHITE * area.width)
        width = min(_width_of(first, area.height), area.width)
        _stand(square, first, area._replace(x=(area.width - width + 1) // 2, width=width))
    _paint_chips(square, others, [Rect(len(tag), area.bottom - 1, area.width - len(tag), 2)])
    square.write(tag, 0, area.bottom, INK if crowd.frame else WHITE, crowd.frame or INK)


def paint_in_row(square: Canvas, looks: Sequence[PawnLook], height: int) -> None:
    """On the start or in the garden, from the right. Words that they would cut are left out."""
    area = Rect(0, 0, square.width, square.height - 1)
    height = min(height, area.height)
    pitch = _width_of(looks[0], height) + 1

    def beside(standing: int) -> list[Rect]:
        """The lines that are left for the others."""
        width = max(0, area.width - standing * pitch)
        return [Rect(0, y, width, 2) for y in range(area.bottom - 3, -1, -2)]

    def leaves_room(standing: int) -> bool:
        return len(_slots(beside(standing), chip_width(looks))) >= len(looks) - standing

    most = min(len(looks), (area.width + 1) // pitch)
    standing = next(filter(leaves_room, range(most, 1, -1)), 1)
    if max(len(line.text.rstrip()) for line in square.lines()) + len(looks) * pitch > area.width:
        square.fill(area, PAINTS["lawn"])
    for place, look in enumerate(looks[:standing], 1):
        x = area.width + 1 - place * pitch
        _stand(square, look, Rect(x, area.bottom - height, pitch - 1, height))
    _paint_chips(square, looks[standing:], beside(standing))


def _width_of(look: PawnLook, height: int) -> int:
    return pawn_sprite(*look, height).size if height >= SMALL else _CHIP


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
    if not looks:
        return
    for width in range(_CHIP, chip_width(looks) - 2, -1):
        if len(slots := _slots(lines, width)) >= len(looks):
            for look, (x, y) in zip(looks, slots, strict=False):
                square.write(badge(look, width), x, y, INK, PAINTS[look.shape])
            return
    line, count = max(lines, key=lambda line: line.width), f"+{len(looks)}"
    if len(count) <= line.width:
        square.write(count, line.right - len(count), line.y, WHITE, INK)
    else:  # in the corner, where the first pawn can spare a cell
        square.write("+", 0, 0, WHITE, INK)


def _slots(lines: list[Rect], width: int) -> list[tuple[int, int]]:
    """The places for chips of one width, from the right of each line."""
    return [(x, line.y) for line in lines for x in range(line.right - width, line.x - 1, -width)]


def _tokens(wait: Waiting) -> str:
    if wait == HELD:
        return "#"
    if wait == SIX:
        return " 6?"
    return "●" * wait if wait <= _MOST_TOKENS else f"●{wait}"
