"""All of a painted board that never moves: hedges, the path, pictures and numbers."""

from random import Random
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, prop
from goose_tui.art.palette import INK, PAINTS, WHITE, ink_on
from goose_tui.engine import START, Jump, Square, Variant
from goose_tui.ui.board.looks import ground_of, looks, picture_of
from goose_tui.ui.board.painted.garden import BLOOMS, paint_garden
from goose_tui.ui.board.painted.plots import Plot, plots_of
from goose_tui.ui.board.spiral import Spiral
from goose_tui.wording import Translator, _

PATH = PAINTS["path"] + PAINTS["paving"]
"""The grounds of plain squares, which take turns."""
_BLOSSOM_SHARE = 0.12


class Label(NamedTuple):
    """Text on the board, in the order of `Canvas.write`'s arguments."""

    text: str
    x: int
    y: int
    ink: str
    ground: str


class Scenery:
    """One empty board at one size, on a canvas that is copied for each moment."""

    def __init__(self, variant: Variant, spiral: Spiral, translate: Translator) -> None:
        self.plots = plots_of(spiral)
        self.canvas = Canvas(spiral.width, spiral.height, PAINTS["hedge"])
        self.numbers: list[Label] = []
        """Each square's, which is written again over any pawn that stands too near."""
        self.signs: dict[int, Label] = {}
        """The garden's name, and where a jump leads or comes from. A pawn there takes its place."""
        self._variant, self._looks = variant, looks(variant)
        self._is_small = spiral.tile_height == 1
        self._chance = Random(variant.finish)
        self._grow_leaves()
        self.sign = translate(_("Start"))
        self._paint_start(self.plots[START], is_lane=not spiral.yard)
        for at, plot in enumerate(self.plots[1:-1], 1):
            if square := variant.special.get(at):
                self._paint_special(square, plot)
            else:
                self._paint_plain(at, plot)
        self._paint_finish(self.plots[-1], translate(_("HOME")))
        if not self._is_small:
            self._mark_targets()
        for number in self.numbers:
            self.canvas.write(*number)

    def _grow_leaves(self) -> None:
        canvas, chance = self.canvas, self._chance
        for y in range(canvas.height):
            for x in range(y * 3 % 5, canvas.width, 5):
                roll = chance.random()
                if roll < _BLOSSOM_SHARE and not self._is_small:
                    canvas.stroke(x, y, PAINTS["leaf"] + BLOOMS[(x + y) % 2 + 1] + PAINTS["leaf"])
                elif roll < 0.6:
                    canvas.stroke(x, y, PAINTS["leaf"] * 2)

    def _paint_start(self, plot: Plot, is_lane: bool) -> None:
        canvas, area, lawn = self.canvas, plot.area, PAINTS["lawn"]
        if is_lane:
            first = self.plots[1].area
            canvas.fill(area._replace(x=0, width=canvas.width), lawn)
            canvas.stroke(first.x, first.bottom, lawn * (first.width - 1))
            self.numbers.append(Label(f"▴{self.sign}", area.x, plot.top, INK, lawn))
            return
        canvas.fill(area, lawn)
        for y in range(area.y, area.bottom):
            canvas.stroke(area.right - 1, y, WHITE if y % 2 else INK)
        if flag := prop("flag").within(area.width // 3, area.height - 3):
            canvas.draw(flag, area.x + 1, area.bottom - flag.height)
        self.numbers.append(Label(str(START), area.x, plot.top, INK, lawn))

    def _paint_plain(self, at: int, plot: Plot) -> None:
        ground = PATH[at % 2]
        self.canvas.fill(plot.ground, ground)
        self.numbers.append(Label(str(at), plot.area.x, plot.top, INK, ground))
        if not self._is_small:
            self._strew(plot.area)

    def _strew(self, area: Rect) -> None:
        """A pebble, and a tuft or a flower at the foot of the hedge."""
        canvas, chance = self.canvas, self._chance

        def column() -> int:
            return area.x + 3 + int(chance.random() * (area.width - 5))

        if area.height > 5:
            row = area.y + 1 + int(chance.random() * (area.height - 5))
            canvas.stroke(column(), row, PAINTS["pebble"] * (1 + area.height // 9))
        x, roll = column(), chance.random()
        if roll < 0.3:
            tulip = prop("tulip").nearest(3, area.height // 3)
            bloom = BLOOMS[int(roll * 10) * 2]
            canvas.stand(tulip.recoloured(PAINTS["red"], bloom), x, area.bottom)
        elif roll < 0.7:
            canvas.stroke(x - 1, area.bottom - 1, PAINTS["lime"] * 3)
            canvas.stroke(x, area.bottom - 2, PAINTS["lime"])
        else:
            canvas.stroke(x, area.bottom - 2, PAINTS["pebble"] * 2)

    def _paint_special(self, square: Square, plot: Plot) -> None:
        area, ground, number = plot.area, ground_of(square), str(square.at)
        ink, target = ink_on(ground), square.effect.to if isinstance(square.effect, Jump) else None
        self.canvas.fill(plot.ground, ground)
        label, picture = number, gallery(picture_of(square))
        sprite = picture.within(area.width - (len(number) if self._is_small else 1), area.height)
        if sprite is None or (self._is_small and target is not None):
            label += self._looks[square.kind].glyph
        else:
            spare = max(0, area.width - len(number) - sprite.width)
            x = area.right - sprite.width - (spare + 1) // 2
            y = area.bottom - sprite.height - (area.height - sprite.height) // 2
            self.canvas.draw(sprite.mirrored if plot.faces_left else sprite, x, y)
        self.numbers.append(Label(label, area.x, plot.top, ink, ground))
        if target is None:
            return
        if not self._is_small:
            self.signs[square.at] = Label(f"→{target}", area.x, area.bottom - 2, ink, ground)
        elif len(label + str(target)) <= area.width - plot.is_open_on_the_right:
            self.signs[square.at] = Label(str(target), area.x + len(label), plot.top, ink, ground)

    def _paint_finish(self, plot: Plot, title: str) -> None:
        area, gold, number = plot.area, PAINTS["yellow"], str(self._variant.finish)
        paint_garden(self.canvas, area)
        self._open_gate(self.plots[-2], gold)
        self.numbers.append(Label(number, area.x, plot.top, INK, gold))
        if area.width > len(number) + len(title) + (6 if area.height < 5 else 14):
            x = area.middle - len(title) // 2 - 1 if area.height >= 5 else area.x + len(number)
            self.signs[self._variant.finish] = Label(f" {title} ", x, plot.top, INK, gold)

    def _open_gate(self, last: Plot, pixel: str) -> None:
        """Fill the gap between the last square and the garden."""
        x, y, width, height = last.area
        if last.way == (-1, 0):
            self.canvas.fill(Rect(x - 1, y, 1, height), pixel)
        elif last.way == (0, 1):
            self.canvas.fill(Rect(x, y + height, width, 1), pixel)

    def _mark_targets(self) -> None:
        """Put a sign in a jump's own colour on the plain square that it leads to."""
        for square in self._variant.squares:
            to = square.effect.to if isinstance(square.effect, Jump) else START
            if START < to < self._variant.finish and to not in self._variant.special:
                area, ground = self.plots[to].area, ground_of(square)
                sign = f"{square.at}→"
                self.signs[to] = Label(sign, area.x, area.bottom - 2, ink_on(ground), ground)
