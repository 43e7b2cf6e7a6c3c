"""The scenes with dice: whose turn it is, the throw with its count, and another throw earned."""

from typing import NamedTuple

from goose_tui.art.canvas import Rect
from goose_tui.art.library import gallery
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.ui.runs import badge
from goose_tui.ui.stage.dice import dice_size, paint_dice
from goose_tui.ui.stage.set import Set, arc
from goose_tui.ui.stage.shot import Shot

_LEAST_PAWN, _FINE_PAWN, _LARGE_PAWN = 7, 13, 19  # with their outlines
_LEAST_BUBBLE, _LEAST_TOTAL = 9, 4  # in width


class Places(NamedTuple):
    """Where the parts of a throw go."""

    pawn: Rect
    bubble: Rect
    """For the count. Above the pawn, it shares the pawn's room."""
    dice: Rect
    total: Rect


def turn(stage: Set, shot: Shot) -> None:
    """The next pawn, large and in the spotlight, and a card with what the last throw did."""
    places = _places(stage, len(shot.dice), _LARGE_PAWN)
    is_row = places.bubble.x > places.pawn.x
    room = places.pawn._replace(width=places.dice.x - places.pawn.x) if is_row else places.pawn
    pawn = stage.pawn(shot.piece, room.width)
    floor = stage.floor - 2 if stage.floor > pawn.size + 4 else stage.floor
    _shine(stage, room, PAINTS[shot.piece.shape], floor)
    pawn.stand(stage.canvas, room.middle, floor)
    paint_dice(stage.canvas, places.dice, shot.dice)
    if shot.others:
        _remind(stage, shot, places.total)


def throw(stage: Set, shot: Shot) -> None:
    """The dice tumble and settle, and the pawn counts its squares aloud."""
    places = _places(stage, len(shot.dice), _LARGE_PAWN if stage.height >= 28 else _FINE_PAWN)
    is_above = places.bubble.x == places.pawn.x
    headroom = stage.floor - places.bubble.height + 2 if is_above else stage.floor
    stage.stand(stage.pawn(shot.piece, places.pawn.width, headroom), places.pawn.middle)
    paint_dice(stage.canvas, places.dice, shot.dice, shot.tumble)
    if not shot.tumble:
        total = sum(shot.dice)
        plate = stage.sign(f"={total}", places.total, PAINTS["cream"])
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
        width, tall = dice_size(dice, spare, height)
        pawn = Rect(left, 0, min(height, _LEAST_PAWN + max(0, spare - width) // 3), height)
        bubble = Rect(pawn.right, 0, _LEAST_BUBBLE + min(0, spare - width), min(height, 7))
        box = Rect(bubble.right, (height - tall + 2) // 4 * 2, width, tall)
        return Places(
            pawn, bubble, box, Rect(box.right + 1, box.y, left + span - box.right - 1, tall)
        )
    pawn_width = pawn_width if min(span - 17, stage.floor + 1) >= pawn_width else _FINE_PAWN
    width, tall = dice_size(max(2, dice), span - pawn_width, max(9, height - 8))
    spare, top = span - width, max(0, height - 26) // 4 * 2
    pawn = Rect(left, 0, spare - max(0, spare - _LARGE_PAWN) // 3, height)
    bubble = pawn._replace(y=top // 2, height=9 if height >= 22 else 7)
    total = Rect(pawn.right, top + tall, width, height - top - tall)
    own = dice_size(dice, width, tall)
    return Places(pawn, bubble, Rect(total.middle - own[0] // 2, top, *own), total)


def _shine(stage: Set, room: Rect, colour: str, floor: int) -> None:
    """A disc of light, and a platform in the pawn's colour."""
    widest = min(room.width, stage.height + 4)
    disc = Rect(room.middle - widest // 2 - 2, floor - widest - 1, widest + 4, widest + 4)
    stage.canvas.oval(disc, PAINTS["beam"])
    stage.canvas.plate(Rect(room.middle - widest // 2, floor, widest, 4), colour)


def _lay_beads(stage: Set, shot: Shot, total: int, area: Rect, y: int) -> None:
    """One for each square of the throw, in rows of six. Those counted take the pawn's colour."""
    size, y = (area.width + 1) // 6 - 1, y + y % 2
    if size < 2 or y + 6 > stage.height:
        return
    left = area.middle - (min(total, 6) * (size + 1) - 1) // 2
    for bead in range(total):
        colour = PAINTS[shot.piece.shape] if bead < shot.counted else WHITE
        stage.canvas.fill(Rect(left + bead % 6 * (size + 1), y + bead // 6 * 3, size, 2), colour)


def _remind(stage: Set, shot: Shot, area: Rect) -> None:
    """Who threw last, their total, and the square that acted: as much of it as fits."""
    thrower, total, canvas = shot.others[0], str(sum(shot.dice)), stage.canvas
    card = area._replace(height=min(area.height, 13))
    if card.width < 15 or card.height < 6:
        x, y = card.x + max(0, card.width - 6) // 2, card.y + card.y % 2
        canvas.write(badge(thrower, 3), x, y, INK, PAINTS[thrower.shape])
        at = (x, y + 2) if card.height >= 6 else (x + 3, y)
        canvas.write(f"={total}".ljust(3), *at, INK, PAINTS["cream"])
        return
    canvas.plate(card, WHITE)
    pawn = stage.pawn(thrower, card.width * 2 // 5 + 1, card.height - 1)
    floor = card.bottom - (card.height - pawn.size) // 2
    rest = Rect(card.x + pawn.size + 2, card.y, card.width - pawn.size - 2, card.height)
    if shot.picture:
        picture = gallery(shot.picture)
        sprite = picture.nearest(rest.width - 2, rest.height)
        canvas.plate(rest, PAINTS[picture.ground])
        canvas.draw(sprite, rest.right - sprite.width, rest.y + (rest.height - sprite.height) // 2)
        canvas.write(total, rest.x, rest.y + 1, INK, WHITE)
    else:
        stage.sign(total, rest._replace(y=rest.y + max(0, rest.height - 8) // 2))
    pawn.stand(canvas, card.x + pawn.size // 2 + 1, floor - floor % 2)
