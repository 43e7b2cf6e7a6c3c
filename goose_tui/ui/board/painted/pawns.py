"""The pawns that stand on the board, and the numbers and signs that make way for them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from goose_tui.art.canvas import Canvas, Rect, even
from goose_tui.art.figure import PAWN_SIZES
from goose_tui.art.library import prop
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.engine import HELD, SIX, START
from goose_tui.engine.state import Waiting
from goose_tui.table import Piece
from goose_tui.ui.board.painted.crowd import (
    Stance,
    StandingRoom,
    lone_pawn,
    paint_chips,
    stances_in,
)
from goose_tui.ui.board.painted.scenery import PATH, TRAIL, Label, Scenery
from goose_tui.ui.board.tableau import Tableau

_MOST_TOKENS = 3  # a longer wait is a number


def stand_pawns(canvas: Canvas, scenery: Scenery, tableau: Tableau) -> None:
    """Light first, then pawns from the back to the front, and last all that must stay legible."""
    crowds, waits = _crowds(tableau), dict(tableau.waits)
    rooms = _rooms(scenery, crowds.keys())
    stances = {at: stances_in(rooms[at], crowd, waits) for at, crowd in crowds.items()}
    for square, room in rooms.items():
        if room.is_covered_by(len(crowds[square])):
            canvas.fill(room.area, scenery.numbers[square].ground)
    before_pawns = canvas.copy()
    lit = _stance_of(tableau.lit, crowds, stances)
    if lit and START < lit[0] < len(scenery.rooms) - 1:
        _shine(canvas, rooms[lit[0]].area, lit[1])
    standing = sorted((stance for row in stances.values() for stance in row), key=lambda p: p.floor)
    for pawn, middle, floor in standing:
        pawn.stand(canvas, middle, floor)
    if lit:
        _single_out(canvas, lit[1], tableau)
    for square, crowd in crowds.items():
        if square in scenery.fronts and all(piece in waits for piece in crowd):
            canvas.draw(*scenery.fronts[square])
        if not stances[square]:
            paint_chips(canvas, rooms[square], crowd, tableau.lit)
    for square, sign in scenery.signs:  # whole or not at all
        area = Rect(sign.x, even(sign.y), len(sign.text), 2)
        if square not in crowds and canvas.is_like(before_pawns, area):
            canvas.write(*sign)
    for label in _labels(scenery, tableau, crowds, rooms):
        if not canvas.shows(label.text, label.x, label.y):
            canvas.write(*label)
    for pawn, middle, floor in standing:
        pawn.write_letters(canvas, middle, floor)


def _crowds(tableau: Tableau) -> dict[int, list[Piece]]:
    """The pawns on each square, without those in the air."""
    squares = {piece: square for square, piece in tableau.pawns}
    for piece, _origin, target, part in filter(None, (*tableau.leaps, tableau.hop)):
        if part == 1:
            squares[piece] = target
        elif part:
            del squares[piece]
    crowds = defaultdict(list)
    for piece, square in squares.items():
        crowds[square].append(piece)
    return crowds


def _rooms(scenery: Scenery, taken: Collection[int]) -> dict[int, StandingRoom]:
    """A square has no headroom while pawns stand on the one above it."""
    rooms = {square: scenery.rooms[square] for square in taken}
    beneath = {(room.area.x, room.area.bottom + 1) for room in rooms.values()}
    return {
        square: room._replace(has_headroom=False) if room.area[:2] in beneath else room
        for square, room in rooms.items()
    }


def _stance_of(
    piece: Piece | None, crowds: Mapping[int, list[Piece]], stances: Mapping[int, Sequence[Stance]]
) -> tuple[int, Stance] | None:
    for square, crowd in crowds.items():
        if piece in crowd and stances[square]:
            return square, stances[square][crowd.index(piece)]
    return None


def _shine(canvas: Canvas, area: Rect, stance: Stance) -> None:
    """Light up the ground around a pawn, within its square."""
    reach = stance.pawn.size // 2 + 4
    left, right = max(area.x, stance.middle - reach), min(area.right, stance.middle + reach + 1)
    top = max(area.y, stance.floor - stance.pawn.size - 2)
    canvas.fill(Rect(left, top, right - left, stance.floor - top), WHITE)


def _single_out(canvas: Canvas, stance: Stance, tableau: Tableau) -> None:
    """Bring a pawn to the front, with a crown or a halo. One that walks catches the eye anyway."""
    pawn, middle, floor = stance
    if pawn.size < PAWN_SIZES[-1]:  # a counter has no room around it
        pawn = pawn._replace(sprite=pawn.sprite.recoloured(INK, WHITE))
    elif tableau.party is not None:
        crown = prop("crown").nearest(pawn.size, pawn.size // 3).outlined(INK)
        canvas.stand(crown, middle, floor - pawn.size + 1)
    elif not tableau.is_walking:
        canvas.stand(pawn.sprite.outlined(WHITE), middle, floor + 2)
    pawn.stand(canvas, middle, floor)


def _labels(
    scenery: Scenery,
    tableau: Tableau,
    crowds: Mapping[int, list[Piece]],
    rooms: Mapping[int, StandingRoom],
) -> list[Label]:
    """Every number, and the tokens of pawns that wait alone. A covered square's go beneath it."""
    numbers, tags, waits = scenery.numbers.copy(), [], dict(tableau.waits)
    for square in tableau.trail:
        if (ground := numbers[square].ground) in PATH:
            numbers[square] = numbers[square]._replace(ground=TRAIL[PATH.index(ground)])
    for square, crowd in crowds.items():
        if square == START:
            continue
        room, number = rooms[square], str(square)
        tokens = _tokens(waits.get(crowd[0], 0)) if len(crowd) == 1 else ""
        if room.is_covered_by(len(crowd)):
            text = f"{number} {tokens}" if tokens[:1].isdigit() else number + tokens
            x = lone_pawn(room, crowd[0]).middle - len(text) // 2
            colours = (INK, WHITE) if crowd[0] == tableau.lit else (WHITE, INK)
            numbers[square] = Label(text, x, room.area.bottom, *colours)
            continue
        numbers[square] = numbers[square]._replace(text=number)
        if tableau.lit in crowd and scenery.rooms[square].has_headroom:
            numbers[square] = numbers[square]._replace(ink=INK, ground=WHITE)
        if tokens and room.area.height > 3:
            tags.append(Label(tokens, room.area.x, room.area.bottom - 2, PAINTS["red"], WHITE))
    return numbers + tags


def _tokens(wait: Waiting) -> str:
    if wait == HELD:
        return "#"
    if wait == SIX:
        return "6?"
    return "●" * wait if wait <= _MOST_TOKENS else f"●{wait}"
