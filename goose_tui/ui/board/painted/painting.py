"""The painted board: a pure function from a tableau to pixels."""

from collections import defaultdict
from functools import lru_cache
from math import hypot

from goose_tui.art.canvas import Canvas, PixelLine, Rect
from goose_tui.art.confetti import scatter_confetti
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.engine import START, Jump, Variant
from goose_tui.table import Piece
from goose_tui.ui.board.painted.crowd import Place, lone_pawn, paint_crowd
from goose_tui.ui.board.painted.scenery import PATH, Scenery
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.tableau import Leap, Tableau
from goose_tui.wording import Translator

_DOT_SPACING = 2
_REACH = 4  # pixels by which a pawn and its halo may pass its square


class Painting:
    """One board at one size. What never changes is painted once, and shared by all who see it."""

    def __init__(self, variant: Variant, spiral: Spiral, translate: Translator) -> None:
        self._variant, self._spiral = variant, spiral
        self._scenery = Scenery(variant, spiral, translate)
        self._plots = self._scenery.plots
        self.lines = lru_cache(maxsize=48)(self._lines)

    def _lines(self, tableau: Tableau) -> list[PixelLine]:
        canvas = self._scenery.canvas.copy()
        for square in tableau.trail:
            canvas.tint(self._plots[square].ground, PATH, PAINTS["trail"] * len(PATH))
        for leap in tableau.leaps:
            self._dot_the_way(canvas, leap, PAINTS[f"{leap.piece.shape}-shade"])
        if tableau.pointed is not None:
            self._point_out(canvas, tableau.pointed, tableau.pawns[0][1])
        self._stand_pawns(canvas, tableau)
        for leap in tableau.leaps:
            if 0 < leap.part < 1:
                self._paint_in_the_air(canvas, leap)
        if tableau.hop:
            self._paint_in_the_air(canvas, tableau.hop)
        if tableau.party is not None and tableau.party < 1:
            scatter_confetti(canvas, Rect(0, 0, canvas.width, canvas.height), tableau.party, 90)
        return canvas.lines()

    def _stand_pawns(self, canvas: Canvas, tableau: Tableau) -> None:
        squares = {piece: square for square, piece in tableau.pawns}
        for piece, _origin, target, part in filter(None, (*tableau.leaps, tableau.hop)):
            if part == 1:
                squares[piece] = target
            elif part:
                del squares[piece]
        crowds: dict[int, list[Piece]] = defaultdict(list)
        for piece, square in squares.items():
            crowds[square].append(piece)
        for square in self._scenery.signs.keys() - crowds.keys():
            canvas.write(*self._scenery.signs[square])
        reach = self._plots[START].area.right
        for square, pieces in sorted(crowds.items(), key=lambda crowd: tableau.lit not in crowd[1]):
            left = paint_crowd(canvas, *self._standing_room(square), pieces, tableau.lit)
            reach = left if square == START else reach
        for square in crowds:
            self._write_numbers_near(canvas, self._plots[square].area, tableau.trail)
        start, sign = self._plots[START], self._scenery.sign
        if self._spiral.yard and reach >= start.area.x + len(sign) + 2:
            canvas.write(sign, start.area.x + 2, start.top, INK)

    def _standing_room(self, square: int) -> tuple[Rect, int]:
        """The area for a square's pawns, and how many cells of its first line its number takes."""
        area = self._plots[square].area
        if square == START:
            return area._replace(width=area.width - 1), len(self._scenery.numbers[START].text) + 1
        if square == self._variant.finish and area.height > 3:
            width, height = min(area.width, area.height + 2), min(area.height, 17)
            area = Rect(area.middle - width // 2, area.bottom - height, width, height)
        return area, len(str(square))

    def _write_numbers_near(self, canvas: Canvas, area: Rect, trail: tuple[int, ...]) -> None:
        left, right = area.x - _REACH - 3, area.right + _REACH
        for square, (text, x, y, ink, ground) in enumerate(self._scenery.numbers):
            if left < x < right and area.y - _REACH < y < area.bottom + _REACH:
                is_here = x == area.x and area.y <= y < area.bottom and square != START
                ground = PAINTS["trail"] if square in trail and ground in PATH else ground
                canvas.write(str(square) if is_here else text, x, y, ink, ground)

    def _alone_on(self, square: int, piece: Piece) -> Place:
        return lone_pawn(*self._standing_room(square), piece)

    def _on_the_way(self, leap: Leap, part: float) -> tuple[int, int]:
        """The middle and the floor of a pawn at a point of its arc."""
        _pawn, x1, y1 = self._alone_on(leap.origin, leap.piece)
        _pawn, x2, y2 = self._alone_on(leap.target, leap.piece)
        lift = min(2 + abs(x2 - x1) // 6, max(2, min(y1, y2) - self._plots[1].area.height))
        y = y1 + (y2 - y1) * part - 4 * lift * part * (1 - part)
        return round(x1 + (x2 - x1) * part), round(y)

    def _paint_in_the_air(self, canvas: Canvas, leap: Leap) -> None:
        size_of = max(1, min(leap.origin, self._variant.finish - 1))
        middle, floor = self._on_the_way(leap, leap.part)
        self._alone_on(size_of, leap.piece).pawn.stand(canvas, middle, floor - floor % 2)

    def _dot_the_way(self, canvas: Canvas, leap: Leap, pixel: str) -> None:
        (x1, y1), (x2, y2) = self._on_the_way(leap, 0), self._on_the_way(leap, 1)
        dots = max(2, round(hypot(x2 - x1, y2 - y1) / _DOT_SPACING))
        for dot in range(round(dots * leap.part) + 1):
            x, floor = self._on_the_way(leap, dot / dots)
            canvas.dot(x, floor - 1 - self._spiral.tile_height, pixel)

    def _point_out(self, canvas: Canvas, at: int, any_piece: Piece) -> None:
        """Frame a square, and the one that it leads to."""
        square, framed = self._variant.special.get(at), [at]
        if square and isinstance(square.effect, Jump):
            framed.append(square.effect.to)
            self._dot_the_way(canvas, Leap(any_piece, at, square.effect.to, 1), INK)
        for x, y, width, height in (self._plots[each].area for each in framed):
            canvas.stroke(x - 1, y - 1, WHITE * (width + 1))
            canvas.stroke(x - 1, y + height, WHITE * (width + 1))
            canvas.fill(Rect(x - 1, y, 1, height), WHITE)


@lru_cache(maxsize=32)
def painting(variant: Variant, spiral: Spiral, translate: Translator) -> Painting:
    """The shared painting of a board."""
    return Painting(variant, spiral, translate)
