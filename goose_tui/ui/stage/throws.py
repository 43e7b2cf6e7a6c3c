"""The scenes with dice: the throw with its count, and another throw earned."""

from typing import NamedTuple

from goose_tui.art.canvas import Rect, even
from goose_tui.art.palette import PAINTS, WHITE
from goose_tui.ui.stage.backdrop import LOW, Backdrop, StageFrame, arc
from goose_tui.ui.stage.dice import dice_size, paint_dice

_LEAST_PAWN, _FINE_PAWN, _LARGE_PAWN = 7, 13, 19  # with their outlines
_LEAST_BUBBLE, _LEAST_TOTAL, _LEAST_DICE = 9, 3, 17  # in width
_WIDEST_ROW = 56
_FULL_COLUMN = 26  # the height of the largest dice with their total beneath them
_TALL = 28  # the height of a stage for the large pawn


class ThrowLayout(NamedTuple):
    """Where the parts of a throw go."""

    pawn: Rect
    bubble: Rect
    """For the count. Above the pawn, it shares the pawn's room."""
    dice: Rect
    total: Rect


def throw(stage: Backdrop, frame: StageFrame) -> None:
    """The dice tumble and settle, and the pawn counts its squares aloud."""
    layout = _layout(stage, len(frame.dice), _LARGE_PAWN if stage.height >= _TALL else _FINE_PAWN)
    is_above = layout.bubble.x == layout.pawn.x
    headroom = stage.floor - layout.bubble.height + 2 if is_above else stage.floor
    stage.stand(stage.pawn(frame.pawn, layout.pawn.width, headroom), layout.pawn.middle)
    paint_dice(stage.canvas, layout.dice, frame.dice, frame.tumble)
    if not frame.tumble:
        total = sum(frame.dice)
        plate = stage.sign(f"={total}", layout.total, PAINTS[frame.pawn.shape])
        _lay_beads(stage, frame, total, layout.total, plate.bottom + 1)
    if frame.counted:
        stage.sign(str(frame.counted), layout.bubble)


def again(stage: Backdrop, frame: StageFrame) -> None:
    """Fresh dice drop in, and the pawn jumps for joy."""
    layout = _jump_for_joy(stage, frame)
    paint_dice(stage.canvas, layout.dice, (0,) * len(frame.dice), round(4 * (1 - frame.time)))
    stage.sign("+1", layout.total, PAINTS["lime"])


def bonus(stage: Backdrop, frame: StageFrame) -> None:
    """The lucky dice lie among stars, and the pawn jumps for joy."""
    layout = _jump_for_joy(stage, frame)
    paint_dice(stage.canvas, layout.dice, frame.dice)
    if frame.time < 1:
        stage.sparkle(layout.dice.middle, layout.dice.y + 1, layout.dice.width // 2, frame.time)
    stage.sign("+1", layout.total, PAINTS["lime"])


def _jump_for_joy(stage: Backdrop, frame: StageFrame) -> ThrowLayout:
    """Paint the pawn, and give the places of the rest."""
    layout = _layout(stage, len(frame.dice), _FINE_PAWN)
    pawn = stage.pawn(frame.pawn, layout.pawn.width, stage.floor - 2)
    stage.stand(pawn, layout.pawn.middle, round(4 * arc(frame.time * 2 % 1)))
    return layout


def _layout(stage: Backdrop, dice: int, pawn_width: int) -> ThrowLayout:
    return _in_a_row(stage, dice) if stage.height < LOW else _in_columns(stage, dice, pawn_width)


def _in_a_row(stage: Backdrop, dice: int) -> ThrowLayout:
    """The pawn, its count, the dice and their total. The count gives way to the dice."""
    span, height = min(stage.width, _WIDEST_ROW), stage.height
    left, space = (stage.width - span) // 2, span - _LEAST_PAWN - _LEAST_BUBBLE - _LEAST_TOTAL
    width, tall = dice_size(dice, space + _LEAST_BUBBLE // 3, height)
    spare = space - width
    pawn = Rect(left, 0, min(height, _LEAST_PAWN + max(0, spare) // 3), height)
    bubble = Rect(pawn.right, 0, _LEAST_BUBBLE + min(0, spare), min(height, 7))
    box = Rect(bubble.right, even((height - tall) // 2 + 1), width, tall)
    return ThrowLayout(pawn, bubble, box, Rect(box.right, box.y, left + span - box.right, tall))


def _in_columns(stage: Backdrop, dice: int, pawn_width: int) -> ThrowLayout:
    """The count above the pawn, and beside them the dice above their total."""
    span, height = stage.span, stage.height
    if min(span - _LEAST_DICE, stage.floor + 1) < pawn_width:
        pawn_width = _FINE_PAWN
    width, tall = dice_size(max(2, dice), span - pawn_width, max(9, height - 8))
    space, top = span - width, even(max(0, height - _FULL_COLUMN) // 2)
    pawn = Rect(stage.left, 0, space - max(0, space - _LARGE_PAWN) // 3, height)
    bubble = pawn._replace(y=top // 2, height=stage.sign_height)
    total = Rect(pawn.right, top + tall, width, height - top - tall)
    size = dice_size(dice, width, tall)
    return ThrowLayout(pawn, bubble, Rect(total.middle - size[0] // 2, top, *size), total)


def _lay_beads(stage: Backdrop, frame: StageFrame, total: int, area: Rect, y: int) -> None:
    """One for each square of the throw, in rows of six. Those counted take the pawn's colour."""
    size, y = (area.width + 1) // 6 - 1, even(y + 1)
    if size < 2 or y + 6 > stage.height:
        return
    left = area.middle - (min(total, 6) * (size + 1) - 1) // 2
    for bead in range(total):
        colour = PAINTS[frame.pawn.shape] if bead < frame.counted else WHITE
        stage.canvas.fill(Rect(left + bead % 6 * (size + 1), y + bead // 6 * 3, size, 2), colour)
