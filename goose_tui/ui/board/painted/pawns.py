"""The pawns that stand on the board, and the numbers and signs that make way for them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from goose_tui.art.canvas import Canvas, Rect, even
from goose_tui.art.library import prop
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.pawns import PAWN_SIZES
from goose_tui.engine import HELD, SIX, START, Waiting
from goose_tui.table import PawnLook
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.painted.background import PATH, TRAIL, Background, Label
from goose_tui.ui.board.painted.crowd import (
    PawnArea,
    PawnPlacement,
    lone_pawn,
    paint_chips,
    placements_in,
)

_MOST_TOKENS = 3  # a longer wait is a number


def stand_pawns(canvas: Canvas, background: Background, frame: BoardFrame) -> None:
    """Light first, then pawns from the back to the front, and last all that must stay legible."""
    crowds, waits = _crowds(frame), dict(frame.waits)
    pawn_areas = _pawn_areas(background, crowds.keys())
    placements = {at: placements_in(pawn_areas[at], crowd, waits) for at, crowd in crowds.items()}
    for square, space in pawn_areas.items():
        if space.is_covered_by(len(crowds[square])):
            canvas.fill(space.area, background.numbers[square].ground)
    before_pawns = canvas.copy()
    active = _placement_of(frame.active, crowds, placements)
    if active and START < active[0] < len(background.pawn_areas) - 1:
        _light_ground(canvas, pawn_areas[active[0]].area, active[1])
    standing = sorted(
        (placement for row in placements.values() for placement in row), key=lambda p: p.floor
    )
    for pawn, middle, floor in standing:
        pawn.stand(canvas, middle, floor)
    if active:
        _highlight(canvas, active[1], frame)
    for square, crowd in crowds.items():
        if square in background.fronts and all(look in waits for look in crowd):
            canvas.draw(*background.fronts[square])
        if not placements[square]:
            paint_chips(canvas, pawn_areas[square], crowd, frame.active)
    for square, sign in background.signs:  # whole or not at all
        area = Rect(sign.x, even(sign.y), len(sign.text), 2)
        if square not in crowds and canvas.matches(before_pawns, area):
            canvas.write(*sign)
    for label in _labels(background, frame, crowds, pawn_areas):
        if not canvas.shows(label.text, label.x, label.y):
            canvas.write(*label)
    for pawn, middle, floor in standing:
        pawn.write_letters(canvas, middle, floor)


def _crowds(frame: BoardFrame) -> dict[int, list[PawnLook]]:
    """The pawns on each square, without those in the air."""
    squares = {look: square for square, look in frame.pawns}
    for look, _origin, target, part in filter(None, (*frame.leaps, frame.hop)):
        if part == 1:
            squares[look] = target
        elif part:
            del squares[look]
    crowds = defaultdict(list)
    for look, square in squares.items():
        crowds[square].append(look)
    return crowds


def _pawn_areas(background: Background, taken: Collection[int]) -> dict[int, PawnArea]:
    """A square has no headroom while pawns stand on the one above it."""
    pawn_areas = {square: background.pawn_areas[square] for square in taken}
    beneath = {(space.area.x, space.area.bottom + 1) for space in pawn_areas.values()}
    return {
        square: space._replace(has_headroom=False) if space.area[:2] in beneath else space
        for square, space in pawn_areas.items()
    }


def _placement_of(
    look: PawnLook | None,
    crowds: Mapping[int, list[PawnLook]],
    placements: Mapping[int, Sequence[PawnPlacement]],
) -> tuple[int, PawnPlacement] | None:
    for square, crowd in crowds.items():
        if look in crowd and placements[square]:
            return square, placements[square][crowd.index(look)]
    return None


def _light_ground(canvas: Canvas, area: Rect, placement: PawnPlacement) -> None:
    """Light up the ground around a pawn, within its square."""
    reach = placement.pawn.size // 2 + 4
    left, right = (
        max(area.x, placement.middle - reach),
        min(area.right, placement.middle + reach + 1),
    )
    top = max(area.y, placement.floor - placement.pawn.size - 2)
    canvas.fill(Rect(left, top, right - left, placement.floor - top), WHITE)


def _highlight(canvas: Canvas, placement: PawnPlacement, frame: BoardFrame) -> None:
    """Bring a pawn to the front, with a crown or a halo. One that walks catches the eye anyway."""
    pawn, middle, floor = placement
    if pawn.size < PAWN_SIZES[-1]:  # a peg has no space around it
        pawn = pawn._replace(sprite=pawn.sprite.recoloured(INK, WHITE))
    elif frame.party is not None:
        crown = prop("crown").nearest(pawn.size, pawn.size // 3).outlined(INK)
        canvas.stand(crown, middle, floor - pawn.size + 1)
    elif not frame.is_walking:
        canvas.stand(pawn.sprite.outlined(WHITE), middle, floor + 2)
    pawn.stand(canvas, middle, floor)


def _labels(
    background: Background,
    frame: BoardFrame,
    crowds: Mapping[int, list[PawnLook]],
    pawn_areas: Mapping[int, PawnArea],
) -> list[Label]:
    """Every number, and the tokens of pawns that wait alone. A covered square's go beneath it."""
    numbers, tags, waits = background.numbers.copy(), [], dict(frame.waits)
    for square in frame.trail:
        if (ground := numbers[square].ground) in PATH:
            numbers[square] = numbers[square]._replace(ground=TRAIL[PATH.index(ground)])
    for square, crowd in crowds.items():
        if square == START:
            continue
        space, number = pawn_areas[square], str(square)
        tokens = _tokens(waits.get(crowd[0], 0)) if len(crowd) == 1 else ""
        if space.is_covered_by(len(crowd)):
            text = f"{number} {tokens}" if tokens[:1].isdigit() else number + tokens
            x = lone_pawn(space, crowd[0]).middle - len(text) // 2
            colours = (INK, WHITE) if crowd[0] == frame.active else (WHITE, INK)
            numbers[square] = Label(text, x, space.area.bottom, *colours)
            continue
        numbers[square] = numbers[square]._replace(text=number)
        if frame.active in crowd and background.pawn_areas[square].has_headroom:
            numbers[square] = numbers[square]._replace(ink=INK, ground=WHITE)
        if tokens and space.area.height > 3:
            tags.append(Label(tokens, space.area.x, space.area.bottom - 2, PAINTS["red"], WHITE))
    return numbers + tags


def _tokens(wait: Waiting) -> str:
    if wait == HELD:
        return "#"
    if wait == SIX:
        return "6?"
    return "●" * wait if wait <= _MOST_TOKENS else f"●{wait}"
