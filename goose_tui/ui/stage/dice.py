"""The dice. Each face has a colour of its own, so that they differ at a glance."""

from itertools import product
from typing import Final

from textual.geometry import clamp

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import prop
from goose_tui.art.palette import INK, WHITE
from goose_tui.art.sprite import Sprite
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
_TEXT_WIDTH, LOWEST_DIE = 5, 6  # of a die whose pips are letters
_SMALLEST = 7


def dice_size(count: int, width: int, height: int) -> tuple[int, int]:
    """The room that the largest dice take within this. The smallest can do without outlines."""
    if die := prop("die-1").within((width - 1) // count - 1, height - 2):
        return count * (die.width + 1) + 1, die.height + 2
    if die := prop("die-1").within((width + 1) // count - 1, min(height, _SMALLEST)):
        return count * (die.width + 1) - 1, die.height
    return count * (_TEXT_WIDTH + 1) - 1, LOWEST_DIE


def paint_dice(
    canvas: Canvas, area: Rect, dice: Dice, tumble: int = 0, pips: int | None = None
) -> None:
    """Fill an area of `dice_size`. While they tumble, each in turn stands on its corner.

    With `pips`, only so many are lit.
    """
    for place, (face, lit) in enumerate(lit_dice(dice, pips)):
        if area.height == LOWEST_DIE:
            pitch = (area.width + 1) // len(dice)
            _write_die(canvas, face, lit, area._replace(x=area.x + place * pitch, width=pitch - 1))
            continue
        side, is_rolling = max(_SMALLEST, area.height - 2), tumble and (tumble + place) % 2
        die = prop("die-rolling" if is_rolling else f"die-{face}").nearest(side, side)
        die = _with_pips(die, lit) if lit < face else die
        drop = tumble * (place + 1) % 3 * side // 5
        x = area.x + place * (side + 1) - tumble * side // 8
        canvas.draw(die.outlined(INK) if area.height > side else die, x, area.y + drop)


def lit_dice(dice: Dice, pips: int | None) -> list[tuple[int, int]]:
    """Each face with its share of the pips that are lit: by default all. The last go out first."""
    pips = sum(dice) if pips is None else pips
    return [(face, clamp(pips - sum(dice[:n]), 0, face)) for n, face in enumerate(dice)]


def pips_as_text(dice: Dice, pips: int | None) -> list[str]:
    """Each die as a row of its pips, of which so many are lit in all."""
    return [("●" * lit).ljust(face, "·") for face, lit in lit_dice(dice, pips)]


def write_throw(canvas: Canvas, dice: Dice) -> None:
    """The dice and their total as text, in the bottom right corner."""
    words = "+".join(map(str, dice)) + (f"={sum(dice)}" if dice[1:] else "")
    canvas.write(f" {words} ", canvas.width - len(words) - 2, canvas.height - 1, INK, WHITE)


def _with_pips(die: Sprite, lit: int) -> Sprite:
    """Only its first pips. Each of several lies within one ninth of the face."""
    ground, kept, rows = die.rows[0][1], list[tuple[int, int]](), list(map(list, die.rows))
    for y, x in product(range(die.height), range(die.width)):
        ninth = (6 * y + 3) // (2 * die.height), (6 * x + 3) // (2 * die.width)
        if rows[y][x] != ground and ninth not in kept:
            if len(kept) < lit:
                kept.append(ninth)
            else:
                rows[y][x] = ground
    return Sprite(tuple(map("".join, rows)))


def _write_die(canvas: Canvas, face: int, lit: int, area: Rect) -> None:
    ground = prop(f"die-{face}").sizes[0].rows[0][1]
    pips = "\n".join(PIPS[face])[::-1].replace("●", " ", face - lit)[::-1]
    for line, text in enumerate(pips.splitlines()):
        canvas.write(text.center(area.width), area.x, area.y + line * 2, INK, ground)
