"""The scenes with dice: the throw with its count, and another throw earned."""

from typing import NamedTuple

from goose_tui.art.canvas import Rect
from goose_tui.art.palette import PAINTS, WHITE
from goose_tui.ui.stage.dice import dice_size, paint_dice
from goose_tui.ui.stage.set import Set, arc
from goose_tui.ui.stage.shot import Shot

_LEAST_PAWN, _FINE_PAWN, _LARGE_PAWN = 7, 13, 19  # with their outlines
_LEAST_BUBBLE, _LEAST_TOTAL = 9, 3  # in width


class Places(NamedTuple):
    """Where the parts of a throw go."""

    pawn: Rect
    bubble: Rect
    """For the count. Above the pawn, it shares the pawn's room."""
    dice: Rect
    total: Rect


def throw(stage: Set, shot: Shot) -> None:
    """The dice tumble and settle, and the pawn counts its squares aloud."""
    places = _places(stage, len(shot.dice), _LARGE_PAWN if stage.height >= 28 else _FINE_PAWN)
    is_above = places.bubble.x == places.pawn.x
    headroom = stage.floor - places.bubble.height + 2 if is_above else stage.floor
    stage.stand(stage.pawn(shot.piece, places.pawn.width, headroom), places.pawn.middle)
    paint_dice(stage.canvas, places.dice, shot.dice, shot.tumble)
    if not shot.tumble:
        total = sum(shot.dice)
        plate = stage.sign(f"={total}", places.total, PAINTS[shot.piece.shape])
        _lay_beads(stage, shot, total, places.total, plate.bottom + 1)
    if shot.counted:
        stage.sign(str(shot.counted), places.bubble)


def again(stage: Set, shot: Shot) -> None:
    """Fresh dice drop in, and the pawn jumps for joy."""
    places = _places(stage, len(shot.dice), _FINE_PAWN)
    pawn = stage.pawn(shot.piece, places.pawn.width, stage.floor - 2)
    stage.stand(pawn, places.pawn.middle, round(4 * arc(shot.time * 2 % 1)))
    paint_dice(stage.canvas, places.dice, (0,) * len(shot.dice), round(4 * (1 - shot.time)))
    stage.sign("+1", places.total, PAINTS["lime"])


def _places(stage: Set, dice: int, pawn_width: int) -> Places:
    """Dice over their total and beside the pawn, or on a low stage all in one row."""
    left, span, height = stage.left, stage.span, stage.height
    if height < 14:
        left, span = max(0, stage.width - 56) // 2, min(stage.width, 56)
        spare = span - _LEAST_PAWN - _LEAST_BUBBLE - _LEAST_TOTAL
        width, tall = dice_size(dice, spare + 3, height)
        pawn = Rect(left, 0, min(height, _LEAST_PAWN + max(0, spare - width) // 3), height)
        bubble = Rect(pawn.right, 0, _LEAST_BUBBLE + min(0, spare - width), min(height, 7))
        box = Rect(bubble.right, (height - tall + 2) // 4 * 2, width, tall)
        return Places(pawn, bubble, box, Rect(box.right, box.y, left + span - box.right, tall))
    pawn_width = pawn_width if min(span - 17, stage.floor + 1) >= pawn_width else _FINE_PAWN
    width, tall = dice_size(max(2, dice), span - pawn_width, max(9, height - 8))
    spare, top = span - width, max(0, height - 26) // 4 * 2
    pawn = Rect(left, 0, spare - max(0, spare - _LARGE_PAWN) // 3, height)
    bubble = pawn._replace(y=top // 2, height=9 if height >= 22 else 7)
    total = Rect(pawn.right, top + tall, width, height - top - tall)
    own = dice_size(dice, width, tall)
    return Places(pawn, bubble, Rect(total.middle - own[0] // 2, top, *own), total)


def _lay_beads(stage: Set, shot: Shot, total: int, area: Rect, y: int) -> None:
    """One for each square of the throw, in rows of six. Those counted take the pawn's colour."""
    size, y = (area.width + 1) // 6 - 1, y + y % 2
    if size < 2 or y + 6 > stage.height:
        return
    left = area.middle - (min(total, 6) * (size + 1) - 1) // 2
    for bead in range(total):
        colour = PAINTS[shot.piece.shape] if bead < shot.counted else WHITE
        stage.canvas.fill(Rect(left + bead % 6 * (size + 1), y + bead // 6 * 3, size, 2), colour)
