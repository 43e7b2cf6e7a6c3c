"""The painted board: a pure function from a frame to pixels."""

from collections import defaultdict
from functools import lru_cache
from math import hypot

from goose_tui.art.canvas import Canvas, PixelLine, Rect, even
from goose_tui.art.confetti import scatter_confetti
from goose_tui.art.library import SMALL
from goose_tui.art.palette import INK, PAINTS, WHITE, ink_on
from goose_tui.art.pawns import pawn_sprite
from goose_tui.engine import START, Jump, Rules
from goose_tui.i18n.messages import Translator
from goose_tui.narration.chances import percent
from goose_tui.table import PawnLook
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.painted.background import PATH, Background, gap_of
from goose_tui.ui.board.painted.pawns import Crowd, paint_in_row, paint_on_path
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.board.square_styles import heat_label, heat_of

_DOT_SPACING = 2
_ARROWS = {(1, 0): "►", (-1, 0): "◄", (0, -1): "▲", (0, 1): "▼"}


class Painting:
    """One board at one size. What never changes is painted once, and shared by all who see it."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        background = Background(rules, spiral, translate)
        self._rules, self._spiral = rules, spiral
        self._empty, self._areas = background.canvas, background.areas
        self._size = max(SMALL, self._areas[1].height)
        """The height of a pawn."""
        self._occupied = lru_cache(maxsize=512)(self._paint_occupied)
        self.lines = lru_cache(maxsize=48)(self._lines)

    def _lines(self, frame: BoardFrame) -> list[PixelLine]:
        canvas = self._empty.copy()
        crowds = _crowds(frame)
        for square, share in enumerate(frame.shares[1:-1], 1):
            self._tint(canvas, square, share)
        for square, crowd in crowds.items():
            if crowd.frame and self._is_on_path(square):
                x, y, width, height = self._areas[square]
                canvas.fill(Rect(x - 1, y, width + 2, height + 1), crowd.frame)
        if frame.subject and frame.trail:
            self._mark_trail(canvas, frame.trail, PAINTS[frame.subject.shape])
        for leap in frame.leaps:
            self._dot_the_way(canvas, leap.origin, leap.target, PAINTS[leap.look.shape], leap.part)
        if frame.pointed is not None:
            self._point_out(canvas, frame.pointed)
        for square, sign in frame.marks:
            area = self._areas[square]
            canvas.write(sign.center(area.width), area.x, area.y, WHITE, PAINTS["red"])
        for square, crowd in crowds.items():
            area = self._areas[square]
            canvas.paste(self._occupied(square, crowd), area.x, area.y // 2)
        for look, origin, target, part in filter(None, (*frame.leaps, frame.hop)):
            if 0 < part < 1:
                x, y = self._on_the_way(origin, target, part)
                pawn_sprite(*look, self._size).stand(canvas, x, even(y + self._size // 2))
        if frame.party is not None:
            only_on = PAINTS["hedge"] if frame.party == 1 else ""
            scatter_confetti(
                canvas, Rect(0, 0, canvas.width, canvas.height), frame.party, 24, only_on
            )
        return canvas.lines()

    def _tint(self, canvas: Canvas, square: int, share: float) -> None:
        area, ground = self._areas[square], PAINTS[heat_of(share).paint]
        canvas.fill(area, ground)
        texts = [heat_label(self._rules, square), percent(share)][: area.height // 2]
        for line, text in enumerate(texts, (area.height // 2 - len(texts)) // 2):
            y = area.y + line * 2
            canvas.write(text[: area.width].center(area.width), area.x, y, ink_on(ground), ground)

    def _is_on_path(self, square: int) -> bool:
        """Whether a square is no larger than a step of the path, as even the finish may be."""
        return square != START and self._areas[square].width == self._spiral.tile_width

    def _paint_occupied(self, square: int, crowd: Crowd) -> Canvas:
        part = self._empty.part(self._areas[square])
        if self._is_on_path(square):
            paint_on_path(part, square, crowd)
        else:
            paint_in_row(part, crowd.looks, self._size)
        return part

    def _mark_trail(self, canvas: Canvas, trail: tuple[int, ...], colour: str) -> None:
        """A ring where the pawn came from, and an arrow on each edge that it crossed."""
        for square in trail:
            canvas.tint(self._areas[square], PATH, PAINTS["trail"])
        for gap, way in self._spiral.arrows(trail):
            edge = gap_of(gap)
            canvas.fill(edge, colour)
            canvas.write(_ARROWS[way], edge.middle, edge.y + edge.height // 2, INK, colour)
        origin = self._areas[trail[0]]
        canvas.write("○", origin.right - 1, max(origin.y + 2, origin.bottom - 3), INK, colour)

    def _on_the_way(self, origin: int, target: int, part: float) -> tuple[int, int]:
        """A point of the arc between the middles of two squares, clear of the panels."""
        (x1, y1), (x2, y2) = (
            (area.right - min(area.width, self._size + 2) // 2 - 1, area.y + area.height // 2)
            for area in (self._areas[origin], self._areas[target])
        )
        lift = min(2 + abs(x2 - x1) // 6, y1, y2)
        y = y1 + (y2 - y1) * part - 4 * lift * part * (1 - part)
        return max(round(x1 + (x2 - x1) * part), self._spiral.porch + 1), round(y)

    def _dot_the_way(
        self, canvas: Canvas, origin: int, target: int, pixel: str, part: float = 1
    ) -> None:
        (x1, y1), (x2, y2) = (self._on_the_way(origin, target, end) for end in (0, 1))
        dots = max(2, round(hypot(x2 - x1, y2 - y1) / _DOT_SPACING))
        for dot in range(round(dots * part) + 1):
            canvas.dot(*self._on_the_way(origin, target, dot / dots), pixel)

    def _point_out(self, canvas: Canvas, at: int) -> None:
        """Frame a square, and the one that it leads to."""
        square = self._rules.squares.get(at)
        if square and isinstance(jump := square.effect.move, Jump):
            self._frame(canvas, jump.to, PAINTS["blue"])
            if self._areas[at].height >= SMALL:  # in a smaller one, numbers would hide most dots
                self._dot_the_way(canvas, at, jump.to, INK)
        self._frame(canvas, at, PAINTS["orange"])

    def _frame(self, canvas: Canvas, at: int, pixel: str) -> None:
        x, y, width, height = self._areas[at]
        for row in (y - 1, y + height):
            canvas.stroke(x, row, pixel * width)
        for column in (x - 1, x + width):
            canvas.fill(Rect(column, y - 1, 1, height + 2), pixel)


def _crowds(frame: BoardFrame) -> dict[int, Crowd]:
    """The pawns on each square, without those in the air."""
    squares, waits = {look: square for square, look in frame.foremost_first}, dict(frame.waits)
    for look, _origin, target, part in filter(None, (*frame.leaps, frame.hop)):
        if part == 1:
            squares[look] = target
        elif part:
            del squares[look]
    crowds = defaultdict[int, list[PawnLook]](list)
    for look, square in squares.items():
        crowds[square].append(look)
    return {
        square: Crowd(tuple(looks), waits.get(looks[0], 0), frame.active in looks)
        for square, looks in crowds.items()
    }


@lru_cache(maxsize=32)
def painting(rules: Rules, spiral: Spiral, translate: Translator) -> Painting:
    """The shared painting of a board."""
    return Painting(rules, spiral, translate)
