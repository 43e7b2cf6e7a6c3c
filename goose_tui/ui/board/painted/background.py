"""All of a painted board that never moves: hedges, the path, pictures and numbers."""

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import SMALL, Picture, gallery, ground_of, lettering, picture_of, prop
from goose_tui.art.palette import CLEAR, INK, PAINTS, WHITE, ink_on
from goose_tui.art.sprite import Sprite
from goose_tui.engine import START, Jump, Rules, Square
from goose_tui.i18n.messages import Translator, _
from goose_tui.terminal.cells import wrapped
from goose_tui.terminal.widths import has_ambiguous_width
from goose_tui.ui.board.painted.garden import GARDEN_WIDTH, paint_garden
from goose_tui.ui.board.spiral import Box, Spiral
from goose_tui.ui.board.square_styles import square_styles

PATH, EDGE, LAWN, GOLD = (PAINTS[name] for name in ("path", "edge", "lawn", "yellow"))
_BEHIND_CUP = PAINTS["violet"]
_LARGE = 9  # the height of a square that has room to say where it leads


def area_of(box: Box) -> Rect:
    """A square's pixels. The lower half of the line beneath its box is a hedge or an edge."""
    return Rect(box.x, box.y * 2, box.width, box.height * 2 + 1)


def gap_of(box: Box) -> Rect:
    """The pixels of the gap between two squares."""
    return area_of(box) if box.width == 1 else Rect(box.x, box.y * 2 + 1, box.width, 1)


class Background:
    """One empty board at one size, on a canvas that is copied for each moment."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self.areas = list(map(area_of, spiral.boxes))
        self.canvas = Canvas(spiral.width, spiral.height, PAINTS["hedge"])
        self._spiral, self._square_styles = spiral, square_styles(rules)
        for gap, _way in spiral.gates:
            self.canvas.fill(gap_of(gap), EDGE)
        self._paint_start(self.areas[START], translate(_("Start")))
        for at, area in enumerate(self.areas[1:-1], 1):
            if square := rules.squares.get(at):
                self._paint_special(square, area)
            else:
                self._paint_plain(at, area)
        self._paint_finish(self.areas[-1], translate(rules.variant.home), translate(_("HOME")))

    def _paint_start(self, area: Rect, title: str) -> None:
        self.canvas.fill(area, LAWN)
        line = gap_of(self._spiral.gates[START][0])
        for y in range(line.y, line.bottom):
            self.canvas.stroke(line.x, y, (INK if y % 2 else WHITE) * line.width)
        if not (flag := prop("flag").within(area.width, max(3, area.height - 1))):
            return
        self.canvas.draw(flag, area.x + 1, area.bottom - flag.height)
        if flag.width + len(title) + 2 <= area.width:
            self.canvas.write(title, area.x + flag.width + 2, area.y + area.height // 2, INK, LAWN)

    def _paint_plain(self, at: int, area: Rect) -> None:
        """The number is as large as the board's longest can be."""
        self.canvas.fill(area, PATH)
        for font in ("large", "small") if area.height > SMALL else ():
            longest = lettering("8" * len(str(self._spiral.finish - 1)), font, INK)
            if longest.width + 2 <= area.width and longest.height + 2 <= area.height:
                _centre(self.canvas, lettering(str(at), font, PAINTS["dark-brown"]), area)
                return
        if self._spiral.is_for_children and min(area.width - 1, area.height) >= SMALL:
            self._paint_narrow(at, area)
            return
        x = area.x + (area.width - len(str(at)) + 1) // 2
        self.canvas.write(str(at), x, area.y + area.height // 2, INK, PATH)

    def _paint_narrow(self, at: int, area: Rect) -> None:
        """Where it touches the hedges, it has a colour that stands out from them."""
        has_margin = area.height > SMALL
        digits = lettering(str(at), "narrow", PAINTS["dark-brown" if has_margin else "blue"])
        margin = (CLEAR * digits.width,) if has_margin else ()
        sprite = Sprite(margin + digits.rows + margin).recoloured(CLEAR, PATH)
        self.canvas.draw_small(sprite, area.x + (area.width - sprite.width // 2) // 2, area.y)

    def _paint_special(self, square: Square, area: Rect) -> None:
        """A picture, with the number if there is room for both, or else a glyph."""
        ground, number = ground_of(square), str(square.at)
        ink, picture = ink_on(ground), gallery(picture_of(square))
        self.canvas.fill(area, ground)
        if area.height < SMALL:
            glyph = self._square_styles[square.group].glyph
            label = number + glyph if len(number) < area.width else glyph
            self.canvas.write(label.center(area.width), area.x, area.y, ink, ground)
            return
        faces_left = self._spiral.gates[square.at][1] in ((-1, 0), (0, -1))
        self._paint_picture(picture, area, ground, faces_left)
        if area.height > SMALL:
            x = area.right - len(number) if faces_left else area.x
            self.canvas.write(number, x, area.y, ink, ground)
        if area.height >= _LARGE and isinstance(jump := square.effect.move, Jump):
            self.canvas.write(f"→{jump.to}", area.x, area.bottom - 2, ink, ground)

    def _paint_picture(self, picture: Picture, area: Rect, ground: str, faces_left: bool) -> None:
        if area.height == SMALL and picture.small:
            small = (picture.small.mirrored if faces_left else picture.small).recoloured(
                CLEAR, ground
            )
            self.canvas.draw_small(small, area.x + (area.width - SMALL) // 2, area.y)
        elif sprite := picture.filling(area.width, area.height):
            _centre(self.canvas, sprite.mirrored if faces_left else sprite, area)

    def _paint_finish(self, area: Rect, name: str, title: str) -> None:
        """A garden with the board's own name for it, or where that has no room a cup."""
        canvas, number = self.canvas, str(self._spiral.finish)
        frame = Rect(area.x - 1, area.y - 1, area.width + 2, area.height + 2)
        if area.height >= SMALL and area.width < GARDEN_WIDTH:
            canvas.fill(frame, _BEHIND_CUP)
            self._paint_picture(prop("cup"), area, _BEHIND_CUP, faces_left=False)
            y = area.y + max(0, area.height - _LARGE + 2) // 2
            canvas.write(number, area.middle - len(number) // 2, y, INK, GOLD)
            return
        canvas.fill(frame, GOLD)
        if area.height >= SMALL:
            paint_garden(canvas, area)
        for words in (name, title, "") if name and not has_ambiguous_width(name) else (title, ""):
            lines = wrapped(sign := f"{number} {words}".strip(), area.width)
            if " ".join(lines) == sign and len(lines) <= area.height // 6 + 1:
                for line, text in enumerate(lines):
                    plate = text.ljust(max(map(len, lines)))
                    canvas.write(plate, area.x, area.y + line * 2, INK, GOLD)
                return


def _centre(canvas: Canvas, sprite: Sprite, area: Rect) -> None:
    x, y = (area.width - sprite.width + 1) // 2, (area.height - sprite.height + 1) // 2
    canvas.draw(sprite, area.x + x, area.y + y)
