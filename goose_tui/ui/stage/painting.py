"""The painted stage: a pure function from a frame to pixels."""

from functools import lru_cache

from goose_tui.art.canvas import Canvas, PixelLine, Rect, even
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.pawns import pawn_sprite
from goose_tui.engine import Dice
from goose_tui.table import PawnLook
from goose_tui.ui.stage import throws
from goose_tui.ui.stage.backdrop import LOW, Backdrop, StageFrame
from goose_tui.ui.stage.dice import dice_size, paint_dice
from goose_tui.ui.widgets.runs import badge

NARROWEST = 28

_LEAST_CARD = 17  # in width, which two dice need
_THROWER = 13  # the height that the pawn beneath the dice would like
_SCENE_LINES = 8  # what a scene needs beneath the dice


@lru_cache(maxsize=512)
def paint_stage(frame: StageFrame, width: int, lines: int) -> list[PixelLine]:
    """A stage that is narrower than any scene gets more than it can show."""
    return _painted(frame, max(width, NARROWEST), lines).lines()


def _painted(frame: StageFrame, width: int, lines: int) -> Canvas:
    if frame.scene is None:
        return _paint_turn(frame, width, lines)
    stage = Backdrop(width, lines)
    frame.scene(stage, frame)
    return stage.canvas


def _paint_turn(frame: StageFrame, width: int, lines: int) -> Canvas:
    """Two panels: who throws next, and how the last throw ended."""
    canvas = Canvas(width, lines, INK)
    space = width - _LEAST_CARD - 1 if lines < 14 and width < 40 else width * 9 // 20 + 1
    pawn = pawn_sprite(*frame.pawn, min(space - 2, lines * 2 - 1, 11 if width < 40 else 17))
    left = max(pawn.size + 2, min(space, width // 3))
    canvas.paste(_portrait(frame.pawn, pawn.size, left, lines), 0, 0)
    canvas.paste(_card(frame, width - left - 1, lines), left + 1, 0)
    return canvas


@lru_cache(maxsize=64)
def _portrait(look: PawnLook, size: int, width: int, lines: int) -> Canvas:
    """The next pawn, large, in a round light and on a platform of its colour."""
    canvas, area = Canvas(width, lines, PAINTS["lemon"]), Rect(0, 0, width, lines * 2)
    floor = min(area.bottom, max(area.bottom - 4, even((area.bottom + size) // 2 + 2)))
    glow = size * 3 // 2 + 4
    canvas.oval(Rect(area.middle - glow // 2, floor - (size + glow) // 2, glow, glow), WHITE)
    canvas.fill(Rect(0, floor, area.width, area.bottom - floor), PAINTS[look.shape])
    pawn_sprite(*look, size).stand(canvas, area.middle, floor)
    return canvas


def _card(frame: StageFrame, width: int, lines: int) -> Canvas:
    """The last scene, beneath its dice if there is room. After a plain throw, only the dice."""
    before, card = frame.before, Backdrop(width, lines)
    if before is None or before.scene is throws.throw:
        lay_out = _lay_in_a_row if card.height < LOW else _lay_in_a_column
        lay_out(card, frame.dice, before.pawn if before else None)
        return card.canvas
    if not frame.dice:  # the table has changed
        return _painted(before, width, lines)
    dice = dice_size(len(frame.dice), width, 9)
    above = (dice[1] + 1) // 2
    if lines < above + _SCENE_LINES - 1:
        return _painted(before, width, lines)
    card.canvas.fill(Rect(0, 0, width, above * 2), PAINTS[before.pawn.shape])
    paint_dice(card.canvas, Rect(0, 0, *dice), frame.dice)
    card.sign(str(sum(frame.dice)), Rect(dice[0], 1, width - dice[0], 7))
    card.canvas.paste(_painted(before, width, lines - above), 0, above)
    return card.canvas


def _lay_in_a_row(card: Backdrop, dice: Dice, thrower: PawnLook | None) -> None:
    """The dice, and beside them the letters of the pawn that threw them, above their total."""
    width, height = dice_size(len(dice), card.width - 2, card.height)
    top, beside = even((card.height - height) // 2), min(3, card.width - width)
    paint_dice(card.canvas, Rect(0, top, width, height), dice)
    if thrower and beside > 0:
        card.canvas.write(badge(thrower, beside), width, top, INK, PAINTS[thrower.shape])
        card.canvas.write(str(sum(dice)).center(beside), width, top + 2, INK, WHITE)


def _lay_in_a_column(card: Backdrop, dice: Dice, thrower: PawnLook | None) -> None:
    """The dice, and beneath them the pawn that threw them, beside their total."""
    width, height = dice_size(len(dice), card.width, max(9, card.height - 9))
    top = even(max(0, card.height - height - _THROWER) // 2)
    paint_dice(card.canvas, Rect((card.width - width) // 2, top, width, height), dice)
    if thrower is None:
        return
    below = card.height - top - height
    pawn = card.pawn(thrower, card.width // 2, below - 1)
    floor = card.floor if below > pawn.size + 3 else card.height
    pawn.stand(card.canvas, max(pawn.size // 2 + 1, card.width // 4 - 1), floor)
    x = card.width // 2 - 1
    area = Rect(x, max(top + height, floor - 9), card.width - x, below)
    card.sign(str(sum(dice)), area)
