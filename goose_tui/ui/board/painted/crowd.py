"""The pawns on one square, as large as they fit."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE
from goose_tui.art.pawns import PAWN_SIZES, PawnSprite, pawn_sprite
from goose_tui.art.sprite import Sprite
from goose_tui.table import PawnLook
from goose_tui.ui.widgets.runs import badge, chip_width

_RANK_DEPTH = 4
_PEG = 3  # the height of a pawn that is too small to have its shape


class PawnArea(NamedTuple):
    """Where a square's pawns may stand."""

    area: Rect
    label: int
    """How many cells of its first line the square's number takes."""
    has_headroom: bool = False
    """Whether a pawn may reach over the hedge above."""

    def is_covered_by(self, pawns: int) -> bool:
        """A pawn that is alone on a square of one line stands over all of it."""
        return self.has_headroom and pawns == 1 and self.area.height == _PEG


class PawnPlacement(NamedTuple):
    """A pawn, the column that it stands around, and the row beneath its feet."""

    pawn: PawnSprite
    middle: int
    floor: int


def placements_in(
    space: PawnArea, looks: Sequence[PawnLook], sad: Collection[PawnLook] = ()
) -> list[PawnPlacement]:
    """At the right of the space, as large as they fit. If they do not fit, there are none."""
    if space.is_covered_by(len(looks)):
        pawn = pawn_sprite(*looks[0], PAWN_SIZES[-1])
        pawn = pawn.crouched() if space.area.bottom < pawn.size else pawn
        return [
            PawnPlacement(pawn, space.area.x + min(space.area.width + 1, 6) // 2, space.area.bottom)
        ]
    return _in_a_row(space, looks, sad) or _pegs(space, looks)


def lone_pawn(space: PawnArea, look: PawnLook) -> PawnPlacement:
    fallback = PawnPlacement(_peg(look, 2), space.area.right - 1, space.area.bottom)
    return next(iter(placements_in(space, [look])), fallback)


def _in_a_row(
    space: PawnArea, looks: Sequence[PawnLook], sad: Collection[PawnLook]
) -> list[PawnPlacement]:
    """Pawns with their shapes, which may overlap a little."""
    (area, label, _headroom), others = space, len(looks) - 1
    for size in (size for size in PAWN_SIZES if size <= area.height):
        width = area.width - (label - 1 if size > area.height - 2 else 0)
        step = min(size + 2, (width - size) // max(1, others))
        if width >= size and (not others or step >= size * 3 // 4 + 1):
            spare = max(0, area.width - label - size - others * step)
            first = area.right - 1 - size // 2 - min(spare // 2, 3) - others * step
            pawns = (pawn_sprite(*look, size, "sad" if look in sad else "glad") for look in looks)
            return [
                PawnPlacement(pawn, first + n * step, area.bottom) for n, pawn in enumerate(pawns)
            ]
    return []


def _pegs(space: PawnArea, looks: Sequence[PawnLook]) -> list[PawnPlacement]:
    """Pegs in ranks, each with its shape as a glyph."""
    area, letters = space.area, chip_width(looks) - 1
    ranks = min(len(looks), (area.height + 1) // _RANK_DEPTH)
    abreast, free = ceil(len(looks) / ranks), area.width - space.label + 1
    width = min(_PEG, free // abreast - 1)  # neighbours share an outline
    if width < (letters if len(looks) == 1 else 2):
        return []
    gap = min(1, free - abreast * (width + 1))
    first = area.x + space.label + gap + _PEG // 2
    back = area.bottom - (ceil(len(looks) / abreast) - 1) * _RANK_DEPTH
    spots = (divmod(number, abreast) for number in range(len(looks)))
    return [
        PawnPlacement(_peg(look, width), first + file * (width + 1), back + rank * _RANK_DEPTH)
        for look, (rank, file) in zip(looks, spots, strict=True)
    ]


@lru_cache(maxsize=256)
def _peg(look: PawnLook, width: int) -> PawnSprite:
    colour = PAINTS[look.shape]
    body = (colour * width).ljust(_PEG, CLEAR)
    return PawnSprite(Sprite((body,) * _PEG).outlined(INK), colour, badge(look, width), (0, 1))


def paint_chips(
    canvas: Canvas, space: PawnArea, looks: Sequence[PawnLook], active: PawnLook | None
) -> None:
    """Letters on colours, line by line. Those that find no room are counted, and shown as dots."""
    area, label, _headroom = space
    lines = [(area.x, y, area.width) for y in range(area.bottom - 2, area.y + 1, -2)]
    lines.append((area.x + label, area.y + 1, area.width - label))
    letters = chip_width(looks) - 1
    for width in range(letters + 1, letters - 1, -1):
        slots = [(x + n * width, y) for x, y, cells in lines for n in range(cells // width)]
        if len(slots) >= len(looks):
            for look, (x, y) in zip(looks, slots, strict=False):
                _paint_chip(canvas, look, Rect(x, y, width, 2), look == active, area)
            return
    x, y, cells = lines[0]
    count, first = f"+{len(looks) - 1}", active if active and active in looks else looks[0]
    dots = "".join(PAINTS[look.shape] for look in looks)
    canvas.stroke(area.x, area.y - 1, dots[: area.width + 1])
    canvas.stroke(area.x, area.y, dots[area.width + 1 :] or dots[: area.width + 1])
    if len(first.letters + count) > cells:
        canvas.write(f"×{len(looks)}", x, y, WHITE, INK)
    else:
        canvas.write(first.letters, x, y, INK, PAINTS[first.shape])
        canvas.write(count, x + len(first.letters), y, WHITE, INK)


def _paint_chip(canvas: Canvas, look: PawnLook, chip: Rect, is_active: bool, area: Rect) -> None:
    colour, edge = PAINTS[look.shape], (WHITE if is_active else INK) * chip.width
    if chip.y == area.y + 1:
        canvas.stroke(chip.x, chip.y - 1, edge)
    if chip.bottom == area.bottom:
        canvas.stroke(chip.x, chip.bottom, edge)
    ink, ground = (colour, INK) if is_active else (INK, colour)
    canvas.write(badge(look, chip.width), chip.x, chip.y, ink, ground)
