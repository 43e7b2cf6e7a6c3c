"""The scenes of a count by hand. Neither shows the total, or where the move ends."""

from goose_tui.art.canvas import Rect, even
from goose_tui.art.library import gallery, prop
from goose_tui.art.palette import INK, PAINTS
from goose_tui.ui.stage.backdrop import Backdrop, StageFrame
from goose_tui.ui.stage.dice import LOWEST_DIE, dice_size, lit_dice, paint_dice, pips_as_text

_LEAST_NUMBER = 13  # the width of two large digits on their plate
_LEAST_PAWN = 5
_GAP, _LOW_DIE_WIDTH = 2, 7


def waiting(stage: Backdrop, frame: StageFrame) -> None:
    """The dice, as large as they fit, so that their pips can be counted."""
    width, height = dice_size(len(frame.dice), stage.span, stage.height)
    area = Rect(stage.right - width, even((stage.height - height) // 2), width, height)
    if (room := stage.span - width) > _LEAST_PAWN + 1:
        stage.stand(stage.pawn(frame.pawn, room), stage.left + room // 2)
    else:
        area = area._replace(x=(stage.width - width) // 2)
    paint_dice(stage.canvas, area, frame.dice, pips=frame.pips)


def hop(stage: Backdrop, frame: StageFrame) -> None:
    """The number of the pawn's square, beside dice with a pip for each hop that is left."""
    if stage.height + _GAP < (LOWEST_DIE + _GAP) * len(frame.dice):
        area = Rect(stage.left, 0, stage.span, stage.height - 2)
        stage.sign(str(frame.target), area)
        pips = " ".join(pips_as_text(frame.dice, frame.pips))
        stage.canvas.write(pips.center(stage.width), 0, area.bottom, INK, PAINTS["cream"])
        return
    space = Rect(stage.left, 0, _stack_dice(stage, frame) - stage.left, stage.height)
    plate = stage.sign(str(frame.target), space, may_enlarge=True)
    if (room := space.bottom - plate.bottom) < _LEAST_PAWN:
        return
    pawn, middle = stage.pawn(frame.pawn, space.width // 2 + 1, room - 2), space.middle
    floor = min(space.bottom, max(stage.floor, plate.bottom + pawn.size + 1))
    if frame.picture or frame.backwards:
        picture = gallery(frame.picture) if frame.picture else prop("arrow")
        sprite = picture.nearest(space.width // 2 - 2, room - 1).outlined(PAINTS["blue"])
        away = space.width // 4 * (-1 if frame.backwards else 1)
        stage.canvas.stand(sprite.mirrored if frame.backwards else sprite, middle + away, floor + 1)
        middle -= away
    pawn.stand(stage.canvas, middle, floor)
    stage.sign(str(frame.target), space, may_enlarge=True)  # over the pawn's outline


def _stack_dice(stage: Backdrop, frame: StageFrame) -> int:
    """Paint them above one another at the right edge, and give the column where they begin."""
    dice = frame.dice
    width, height = dice_size(1, stage.span - _LEAST_NUMBER, stage.height // len(dice))
    pitch = height
    if dice[1:] and height <= _LOW_DIE_WIDTH:  # with no outlines, they need a gap between them
        width, height, pitch = _LOW_DIE_WIDTH, LOWEST_DIE, LOWEST_DIE + _GAP
    top = even((stage.height - height - pitch * (len(dice) - 1)) // 2)
    left = stage.right - width - (1 if dice[1:] else 0)
    for place, (face, lit) in enumerate(lit_dice(dice, frame.pips)):
        area = Rect(left, top + place * pitch, width, height)
        paint_dice(stage.canvas, area, (face,), pips=lit)
    return left
