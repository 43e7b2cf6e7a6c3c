"""The dice. Each face has a colour of its own, so that they differ at a glance."""

from typing import Final

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import prop
from goose_tui.art.palette import INK, WHITE
from goose_tui.engine import Dice

PIPS: Final = {
    0: ("     ", "  ?  ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_TEXT_WIDTH, _TEXT_HEIGHT = 5, 6  # of a die whose pips are letters
_SMALLEST = 7


def dice_size(count: int, width: int, height: int) -> tuple[int, int]:
    """The room that the largest dice take within this. The smallest can do without outlines."""
    if die := prop("die-1").within((width - 1) // count - 1, height - 2):
        return count * (die.width + 1) + 1, die.height + 2
    if die := prop("die-1").within((width + 1) // count - 1, min(height, _SMALLEST)):
        return count * (die.width + 1) - 1, die.height
    return count * (_TEXT_WIDTH + 1) - 1, _TEXT_HEIGHT


def paint_dice(canvas: Canvas, area: Rect, dice: Dice, tumble: int = 0) -> None:
    """Fill an area of `dice_size`. While they tumble, each in turn stands on its corner."""
    for place, face in enumerate(dice):
        if area.height == _TEXT_HEIGHT:
            _write_die(canvas, face, area.x + place * (_TEXT_WIDTH + 1), area.y)
            continue
        side, is_rolling = max(_SMALLEST, area.height - 2), tumble and (tumble + place) % 2
        die = prop("die-rolling" if is_rolling else f"die-{face}").nearest(side, side)
        drop = tumble * (place + 1) % 3 * side // 5
        x = area.x + place * (side + 1) - tumble * side // 8
        canvas.draw(die.outlined(INK) if area.height > side else die, x, area.y + drop)


def write_throw(canvas: Canvas, dice: Dice) -> None:
    """The dice and their total as text, in the bottom right corner."""
    words = "+".join(map(str, dice)) + (f"={sum(dice)}" if dice[1:] else "")
    canvas.write(f" {words} ", canvas.width - len(words) - 2, canvas.height - 1, INK, WHITE)


def _write_die(canvas: Canvas, face: int, x: int, y: int) -> None:
    ground = prop(f"die-{face}").sizes[0].rows[0][1]
    for line, pips in enumerate(PIPS[face]):
        canvas.write(pips, x, y + line * 2, INK, ground)
