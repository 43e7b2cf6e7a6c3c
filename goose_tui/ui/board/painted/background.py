"""All of a painted board that never moves: hedges, the path, pictures and numbers."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, ground_of, picture_of, prop
from goose_tui.art.palette import INK, PAINTS, WHITE, ink_on
from goose_tui.art.sprite import Sprite
from goose_tui.engine import START, Rules, Square
from goose_tui.i18n.messages import Translator, _
from goose_tui.narration.squares import jump_targets
from goose_tui.terminal.cells import wrapped
from goose_tui.terminal.widths import has_ambiguous_width
from goose_tui.ui.board.painted.crowd import PawnArea
from goose_tui.ui.board.painted.garden import paint_garden
from goose_tui.ui.board.spiral import Box, Spiral, Spot
from goose_tui.ui.board.square_styles import square_styles

PATH = PAINTS["path"] + PAINTS["paving"]
"""The grounds of plain squares, which take turns."""
TRAIL = PAINTS["trail"] + PAINTS["trodden"]
"""The same on the way of the step shown."""
_PICTURED_WIDTH, _TREE_AND_GOOSE = 5, 14
_LARGE = 7  # the height of a square that has space for ornaments
_BLOSSOM_SHARE, _BARE_SHARE = 0.1, 0.4
_WAYSIDE = ("tuft", "tuft", "daisy", "stones")
_MOST_SMALL_SIGNS = 6  # more would hide the hedges of a small board


class SquareArea(NamedTuple):
    """One square's patch of the path."""

    ground: Rect
    """With any gap to the square on its right or above it."""
    area: Rect
    """The part for its number, its picture and its pawns."""
    way: Spot
    """The direction in which the path leaves it."""
    faces_left: bool
    """The way of travel, which on an upright stretch is that of the next bend."""
    is_open_on_the_right: bool
    """Whether the path goes on there, with no hedge."""

    @property
    def top(self) -> int:
        """The row of pixels at which its first line of text begins."""
        return self.area.y + 1


def square_areas(spiral: Spiral) -> list[SquareArea]:
    """From the start to the finish."""
    ways = {
        spiral.squares[one]: (other[0] - one[0], other[1] - one[1])
        for one, other in pairwise(spiral.squares)
        if spiral.squares[one] != spiral.squares[other]
    }
    ways[spiral.finish] = ways[spiral.finish - 1]
    areas = []
    for square, box in enumerate(spiral.boxes):
        way, way_in = ways[square], ways.get(square - 1)
        gap_right = way == (1, 0) or way_in == (-1, 0)
        gap_above = way == (0, -1) or way_in == (0, 1)
        if square == spiral.finish or (square == START and not spiral.start_area):
            gap_right = gap_above = False
        areas.append(_square_area(box, way, gap_right, gap_above))
    return areas


def _square_area(box: Box, way: Spot, gap_right: bool, gap_above: bool) -> SquareArea:
    wider, higher = (1 if gap else 0 for gap in (gap_right, gap_above))
    area = Rect(box.x, box.y * 2 - 1, box.width + wider, box.height * 2 + 1)
    ground = area._replace(y=area.y - higher, height=area.height + higher)
    return SquareArea(ground, area, way, way in ((-1, 0), (0, -1)), gap_right)


class Label(NamedTuple):
    """Text on the board, in the order of `Canvas.write`'s arguments."""

    text: str
    x: int
    y: int
    ink: str
    ground: str


class Background:
    """One empty board at one size, on a canvas that is copied for each moment."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self.areas = square_areas(spiral)
        self.canvas = Canvas(spiral.width, spiral.height, PAINTS["hedge"])
        self.numbers: list[Label] = []
        """Each square's, which is written again over any pawn that stands too near."""
        self.signs: list[tuple[int, Label]] = []
        """By square: the names of the start and the garden, and where a jump leads."""
        self.fronts: dict[int, tuple[Sprite, int, int]] = {}
        """The foot of each picture and its place. It is drawn over a pawn that waits there."""
        variant = rules.variant
        self._rules, self._spiral, self._square_styles = rules, spiral, square_styles(variant)
        self._is_small = spiral.tile_height == 1
        self._random = Random(variant.finish)
        self._grow_leaves()
        self._paint_start(self.areas[START], translate(_("Start")), is_lane=not spiral.start_area)
        for at, place in enumerate(self.areas[1:-1], 1):
            if square := rules.squares.get(at):
                self._paint_special(square, place)
            else:
                self._paint_plain(at, place)
        self._paint_finish(self.areas[-1], translate(_("HOME")), translate(variant.home))
        self._mark_jumps()
        self.pawn_areas = [self._pawn_area(square) for square in range(len(self.areas))]
        for number in self.numbers:
            self.canvas.write(*number)

    def _pawn_area(self, square: int) -> PawnArea:
        area = self.areas[square].area
        if square == START:
            return PawnArea(area._replace(width=area.width - 1), len(self.numbers[START].text) + 1)
        if square == self._rules.variant.finish and not self._is_small:
            width, height = min(area.width, area.height + 2), min(area.height - 2, 17)
            area = Rect(area.middle - width // 2, area.bottom - height, width, height)
            return PawnArea(area._replace(height=max(5, height), y=area.bottom - max(5, height)), 2)
        return PawnArea(area, len(str(square)), has_headroom=True)

    def _grow_leaves(self) -> None:
        canvas, random = self.canvas, self._random
        for y in range(canvas.height):
            for x in range(y * 3 % 5, canvas.width, 5):
                roll = random.random()
                if roll < _BLOSSOM_SHARE and not self._is_small:
                    canvas.stroke(x, y, PAINTS["leaf"] + PAINTS["lime"] + PAINTS["leaf"])
                elif roll < 0.6:
                    canvas.stroke(x, y, PAINTS["leaf"] * 2)

    def _paint_start(self, place: SquareArea, title: str, is_lane: bool) -> None:
        canvas, area, lawn = self.canvas, place.area, PAINTS["lawn"]
        if is_lane:
            first = self.areas[1].area
            canvas.fill(area._replace(x=0, width=canvas.width), lawn)
            canvas.stroke(first.x, first.bottom, lawn * (first.width - 1))
            self.numbers.append(Label(f"▴{title}", area.x, place.top, INK, lawn))
            return
        canvas.fill(area, lawn)
        for y in range(area.y, area.bottom):
            canvas.stroke(area.right - 1, y, WHITE if y % 2 else INK)
        if flag := prop("flag").within(area.width // 3, area.height - 3):
            canvas.draw(flag, area.x + 1, area.bottom - flag.height)
        self.numbers.append(Label(str(START), area.x, place.top, INK, lawn))
        self.signs.append((START, Label(title, area.x + 2, place.top, INK, lawn)))

    def _paint_plain(self, at: int, place: SquareArea) -> None:
        ground = PATH[at % 2]
        self.canvas.fill(place.ground, ground)
        self.numbers.append(Label(str(at), place.area.x, place.top, INK, ground))
        if not self._is_small:
            self._grow_fringe(place)
            self._decorate(place)

    def _grow_fringe(self, place: SquareArea) -> None:
        """Where there is room, the hedges grow over the edge of the path."""
        x, y, width, height = place.area
        if height >= _LARGE and place.ground.y == y:
            self.canvas.stroke(x, y, PAINTS["leaf"] * width)
        if height >= _LARGE and not place.is_open_on_the_right:
            self.canvas.fill(place.ground._replace(x=x + width - 1, width=1), PAINTS["leaf"])

    def _decorate(self, place: SquareArea) -> None:
        """Something small that grows or lies beside the path."""
        area, random = place.area, self._random
        if area.height < _LARGE and random.random() < _BARE_SHARE:
            return
        sprite = prop(random.choice(_WAYSIDE)).nearest(area.width // 2, area.height // 2)
        x = area.x + 1 + random.randrange(max(1, area.width - sprite.width - 2))
        faded = sprite.recoloured(PAINTS["tan"] + PAINTS["lime"], PAINTS["pebble"] + PAINTS["lawn"])
        self.canvas.draw(faded, x, area.bottom - sprite.height)

    def _paint_special(self, square: Square, place: SquareArea) -> None:
        area, ground, label = place.area, ground_of(square), str(square.at)
        self.canvas.fill(place.ground, ground)
        space = area.width - (len(label) if self._is_small else 1)
        if self._is_small and self._spiral.tile_width < _PICTURED_WIDTH:
            space = 0  # or only the wider squares would have their pictures
        if sprite := gallery(picture_of(square)).filling(space, area.height):
            spare = max(0, area.width - len(label) - sprite.width)
            x = area.right - sprite.width - (spare + 1) // 2
            y = area.bottom - sprite.height - (area.height - sprite.height) // 2
            if place.faces_left:
                sprite, x = sprite.mirrored, max(x, area.x + len(label))  # its face stays in view
            self.canvas.draw(sprite, x, y)
            if not self._is_small:
                behind = sprite.height - sprite.height // 3
                self.fronts[square.at] = sprite.below(behind), x, y + behind
        else:
            label += self._square_styles[square.kind].glyph
        self.numbers.append(Label(label, area.x, place.top, ink_on(ground), ground))

    def _paint_finish(self, place: SquareArea, title: str, name: str) -> None:
        area, gold, number = place.area, PAINTS["yellow"], str(self._rules.variant.finish)
        paint_garden(self.canvas, area)
        self._open_gate(self.areas[-2], gold)
        self.numbers.append(Label(number, area.x, place.top, INK, gold))
        x = area.x + len(number)
        signs, spare = [], area.right - x - len(title)
        if lines := self._name_of_finish(name, area._replace(x=x, width=area.right - x)):
            width = min(max(map(len, lines)) + 2, area.right - x)
            signs = [
                (f" {line}".ljust(width), x, place.top + 2 * n) for n, line in enumerate(lines)
            ]
        elif area.height < _LARGE and spare > 1:
            signs = [(f" {title} ", x, place.top)]
        elif spare > _TREE_AND_GOOSE:
            signs = [(f" {title} ", area.middle - len(title) // 2 - 1, place.top)]
        self.signs += [(self._rules.variant.finish, Label(*each, INK, gold)) for each in signs]

    def _name_of_finish(self, name: str, space: Rect) -> list[str]:
        """The board's own name for it, if a canvas can hold that whole in this space."""
        lines = wrapped(name, space.width - 1)
        fits = " ".join(lines) == name and len(lines) <= space.height // 4 + 1
        return lines if name and fits and not has_ambiguous_width(name) else []

    def _open_gate(self, last: SquareArea, pixel: str) -> None:
        """Fill the gap between the last square and the garden."""
        x, y, width, height = last.area
        if last.way == (-1, 0):
            self.canvas.fill(Rect(x - 1, y, 1, height), pixel)
        elif last.way == (0, 1):
            self.canvas.fill(Rect(x, y + height, width, 1), pixel)

    def _mark_jumps(self) -> None:
        """Say on each jump where it leads."""
        jumps = jump_targets(self._rules.squares.values())
        if self._is_small and len(jumps) > _MOST_SMALL_SIGNS:
            return
        for at, to in jumps.items():
            area, ground = self.areas[at].area, ground_of(self._rules.squares[at])
            y = area.bottom if self._is_small else area.bottom - 2
            self.signs.append((at, Label(f"→{to}", area.x, y, ink_on(ground), ground)))
