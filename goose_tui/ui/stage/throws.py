"""The scenes with dice: the throw with its count, and another throw earned."""

from typing import NamedTuple

from goose_tui.art.canvas import Rect, even
from goose_tui.art.palette import PAINTS, WHITE
from goose_tui.ui.stage.backdrop import LOW, Backdrop, StageFrame, arc
from goose_tui.ui.stage.dice import dice_size, paint_dice

_LEAST_PAWN, _FINE_PAWN, _LARGE_PAWN = 7, 13, 19  # with their outlines
_LEAST_TOTAL, _BARE_DICE = 3, 15  # in width; two dice without outlines
_FULL_COLUMN = 26  # the height of the largest dice with their total beneath them


class ThrowLayout(NamedTuple):
    """Where the parts of a throw go."""

    pawn: Rect
    dice: Rect
    total: Rect


def throw(stage: Backdrop, frame: StageFrame) -> None:
    """The dice tumble and settle. Their total shows, and then the count up to it."""
    layout = _layout(stage, len(frame.dice))
    stage.stand(stage.pawn(frame.pawn, layout.pawn.width), layout.pawn.middle)
    paint_dice(stage.canvas, layout.dice, frame.dice, frame.tumble)
    if all(frame.dice) and not frame.tumble:
        total = sum(frame.dice)
        plate = stage.sign(str(frame.counted) if frame.counted else f"={total}", layout.total)
        _lay_beads(stage, frame, total, layout.total, plate.bottom + 1)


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
    layout = _layout(stage, len(frame.dice))
    pawn = stage.pawn(frame.pawn, layout.pawn.width, stage.floor - 2)
    stage.stand(pawn, layout.pawn.middle, round(4 * arc(frame.time * 2 % 1)))
    return layout


def _layout(stage: Backdrop, dice: int) -> ThrowLayout:
    """The pawn, and beside it the dice above their total. On a low stage all stand in a row."""
    span, height = stage.span, stage.height
    if height < LOW:
        width, tall = dice_size(dice, span - _LEAST_PAWN - _LEAST_TOTAL, height)
        pawn = Rect(stage.left, 0, min(height + 1, span - width - _LEAST_TOTAL), height)
        box = Rect(pawn.right, even((height - tall) // 2), width, tall)
        return ThrowLayout(pawn, box, Rect(box.right, box.y, stage.right - box.right, tall))
    least = _LARGE_PAWN if height > _FULL_COLUMN else min(_FINE_PAWN, span - _BARE_DICE)
    width, tall = dice_size(max(2, dice), span - least, max(9, height - 8))
    pawn, top = Rect(stage.left, 0, span - width, height), even(max(0, height - _FULL_COLUMN) // 2)
    total, size = (
        Rect(pawn.right, top + tall, width, height - top - tall),
        dice_size(dice, width, tall),
    )
    return ThrowLayout(pawn, Rect(total.middle - size[0] // 2, top, *size), total)


def _lay_beads(stage: Backdrop, frame: StageFrame, total: int, area: Rect, y: int) -> None:
    """One for each square of the throw, in rows of six. Those counted take the pawn's colour."""
    size, y = (area.width + 1) // 6 - 1, even(y + 1)
    if size < 2 or y + 6 > stage.height:
        return
    left = area.middle - (min(total, 6) * (size + 1) - 1) // 2
    for bead in range(total):
        colour = PAINTS[frame.pawn.shape] if bead < frame.counted else WHITE
        stage.canvas.fill(Rect(left + bead % 6 * (size + 1), y + bead // 6 * 3, size, 2), colour)
