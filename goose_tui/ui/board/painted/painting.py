"""The painted board: a pure function from a frame to pixels."""

from functools import lru_cache
from math import hypot

from goose_tui.art.canvas import Canvas, PixelLine, Rect, even
from goose_tui.art.confetti import scatter_confetti
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.engine import Jump, Rules
from goose_tui.i18n.messages import Translator
from goose_tui.table import PawnLook
from goose_tui.ui.board.frame import BoardFrame, Leap
from goose_tui.ui.board.painted.background import PATH, TRAIL, Background
from goose_tui.ui.board.painted.crowd import PawnPlacement, lone_pawn
from goose_tui.ui.board.painted.pawns import stand_pawns
from goose_tui.ui.board.spiral import Spiral

_DOT_SPACING = 2
_GREENERY = PAINTS["hedge"] + PAINTS["leaf"] + PAINTS["lawn"]  # where confetti stays


class Painting:
    """One board at one size. What never changes is painted once, and shared by all who see it."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self._rules, self._spiral = rules, spiral
        self._background = Background(rules, spiral, translate)
        self._areas = self._background.areas
        self.lines = lru_cache(maxsize=48)(self._lines)

    def _lines(self, frame: BoardFrame) -> list[PixelLine]:
        canvas = self._background.canvas.copy()
        for square in frame.trail:
            canvas.tint(self._areas[square].ground, PATH, TRAIL)
        for leap in frame.leaps:
            self._dot_the_way(canvas, leap, PAINTS[f"{leap.look.shape}-shade"])
        if frame.pointed is not None:
            self._point_out(canvas, frame.pointed, frame.pawns[0][1])
        stand_pawns(canvas, self._background, frame)
        for leap in frame.leaps:
            if 0 < leap.part < 1:
                self._paint_in_the_air(canvas, leap)
        if frame.hop:
            self._paint_in_the_air(canvas, frame.hop)
        if frame.party is not None:
            whole, has_settled = Rect(0, 0, canvas.width, canvas.height), frame.party == 1
            scatter_confetti(canvas, whole, frame.party, 24, _GREENERY if has_settled else "")
        return canvas.lines()

    def _alone_on(self, square: int, look: PawnLook) -> PawnPlacement:
        return lone_pawn(self._background.pawn_areas[square], look)

    def _on_the_way(self, leap: Leap, part: float) -> tuple[int, int]:
        """The middle and the floor of a pawn at a point of its arc."""
        _pawn, x1, y1 = self._alone_on(leap.origin, leap.look)
        _pawn, x2, y2 = self._alone_on(leap.target, leap.look)
        lift = min(2 + abs(x2 - x1) // 6, max(2, min(y1, y2) - self._areas[1].area.height))
        y = y1 + (y2 - y1) * part - 4 * lift * part * (1 - part)
        return round(x1 + (x2 - x1) * part), round(y)

    def _paint_in_the_air(self, canvas: Canvas, leap: Leap) -> None:
        size_of = max(1, min(leap.origin, self._rules.variant.finish - 1))
        middle, floor = self._on_the_way(leap, leap.part)
        self._alone_on(size_of, leap.look).pawn.stand(canvas, middle, even(floor))

    def _dot_the_way(self, canvas: Canvas, leap: Leap, pixel: str) -> None:
        (x1, y1), (x2, y2) = self._on_the_way(leap, 0), self._on_the_way(leap, 1)
        dots = max(2, round(hypot(x2 - x1, y2 - y1) / _DOT_SPACING))
        for dot in range(round(dots * leap.part) + 1):
            x, floor = self._on_the_way(leap, dot / dots)
            canvas.dot(x, floor - 1 - self._spiral.tile_height, pixel)

    def _point_out(self, canvas: Canvas, at: int, any_look: PawnLook) -> None:
        """Frame a square, and the one that it leads to."""
        square, framed = self._rules.squares.get(at), [at]
        if square and isinstance(jump := square.effect.move, Jump):
            framed.append(jump.to)
            self._dot_the_way(canvas, Leap(any_look, at, jump.to, 1), INK)
        for x, y, width, height in (self._areas[each].area for each in framed):
            canvas.stroke(x - 1, y - 1, WHITE * (width + 1))
            canvas.stroke(x - 1, y + height, WHITE * (width + 1))
            canvas.fill(Rect(x - 1, y, 1, height), WHITE)


@lru_cache(maxsize=32)
def painting(rules: Rules, spiral: Spiral, translate: Translator) -> Painting:
    """The shared painting of a board."""
    return Painting(rules, spiral, translate)
