"""The picture above the title and the lobby: Mother Goose beside a headline."""

from functools import lru_cache
from itertools import zip_longest
from math import sin
from random import Random

from rich.cells import cell_len

from goose_tui.art.canvas import Canvas, PixelLine, Rect
from goose_tui.art.library import Font, Picture, gallery, lettering, prop
from goose_tui.art.palette import PAINTS, WHITE
from goose_tui.art.sprite import Sprite
from goose_tui.i18n.messages import Text
from goose_tui.ui.widgets.base import PixelView
from goose_tui.ui.widgets.headline import Headline, headlines, in_font
from goose_tui.ui.widgets.runs import Run, Runs, centred

_SKY, _HORIZON, _HILL, _GRASS = (PAINTS[name] for name in ("sky", "horizon", "hill", "grass"))
_CLOUD = PAINTS["cloud"]
_GAP = 2
_GOOSE = r"""
       __
      ( o>
|\____/ /
\  \_)  )
 `-.,.-'
   _||_
""".strip("\n").split("\n")
_GOOSE_WIDTH = 12
_STYLES: tuple[tuple[Font, str], ...] = (("large", "██"), ("small", "██"), ("small", "█"))


class Landscape(PixelView):
    """The goose beside a few words of the game's own, the last of them large."""

    def __init__(self, words: Text) -> None:
        super().__init__()
        self._words = words

    def draw(self) -> None:
        words, palette = self.app.translate(self._words), self.app.palette
        if not self.size:
            self.lines = []
        elif palette:
            self.lines = landscape(words, *self.size, night=palette == "night")
        else:
            self.lines = drawn_banner(words, *self.size)


@lru_cache(maxsize=32)
def landscape(words: str, width: int, lines: int, night: bool) -> list[PixelLine]:
    """The words are the game's own, or a table's code."""
    canvas = Canvas(width, lines, _SKY)
    height, ink = canvas.height, WHITE if night else PAINTS["navy"]
    headline = _fitting(in_font(words), width, height)
    written = headline.width if headline else len(words)
    goose = _geese().within(width - written - 1, height - 1)
    gap = min(_GAP + height // 10, width - written - goose.width) if goose else 0
    taken = written + gap + (goose.width if goose else 0)
    centre = Rect((width - taken) // 2, 0, taken, height)

    _paint_land(canvas)
    _paint_sky(canvas, centre, night)
    _paint_sides(canvas, centre)
    if goose:
        canvas.draw(goose, centre.x, _top_of(goose, height))
    if headline:
        top = max(1, (height - headline.height + 3) * 2 // 5)
        headline.paint(canvas, centre.right - (written + 1) // 2, top, ink)
    else:
        canvas.write(words, centre.right - written, height // 3, ink)
    return canvas.lines()


def _top_of(goose: Sprite, height: int) -> int:
    """She stands a pixel above the bottom, unless that would leave no sky over her."""
    spare = height - goose.height
    return spare - 1 if spare > 2 else spare


def _geese() -> Picture:
    return Picture((gallery("goose").nearest(7, 7), *prop("mother-goose").sizes))


def _fitting(words: str, width: int, height: int) -> Headline | None:
    """The largest headline that leaves room for a goose, or else any that fits."""
    low = list(headlines(words, height)) if words else []
    with_goose = (each for each in low if each.width + each.word.height + 3 <= width)
    return next(with_goose, None) or next((each for each in low if each.width <= width), None)


def _paint_land(canvas: Canvas) -> None:
    width, height = canvas.width, canvas.height
    canvas.fill(Rect(0, height * 3 // 5, width, height), _HORIZON)
    canvas.stroke(0, height * 3 // 5 - 2, _HORIZON * width)
    for colour, rise, phase in ((_HILL, height / 5, 0.5), (_GRASS, height / 11, 3)):
        tops = [height - rise * (1 + sin(x * 3 / height + phase) / 2) for x in range(width)]
        for y in range(int(min(tops, default=height)), height):
            row = "".join(colour if y + 1 > top else "." for top in tops)
            canvas.draw(Sprite((row,)), 0, y)


def _paint_sky(canvas: Canvas, centre: Rect, night: bool) -> None:
    """The sun and clouds, or the moon and stars, all clear of the centre."""
    random, height = Random(3), canvas.height
    space = min(centre.x - 3, height // 2 - 1)
    if light := prop("sleepy-moon" if night else "sun").within(space, space):
        canvas.draw(light, min(centre.x - light.width - 1, height // 4), 1 + height // 20)
    flying = prop("wings-up").within(centre.x - 6, height // 3)
    if flying:
        canvas.stand(flying, (centre.right + canvas.width) // 2, flying.height + height // 14)
    cloud = prop("cloud").nearest(height // 3, height)
    speck = Sprite((_CLOUD,)) if night else cloud
    for _try in range(canvas.width * height // (45 if night else 60)):
        x, y = random.randrange(canvas.width), random.randrange(height // 2 + 1)
        around = Rect(max(0, x - 3), max(0, y - 2), speck.width + 6, speck.height + 4)
        is_aside = around.right <= centre.x + 2 or around.x >= centre.right
        if is_aside and canvas.is_solid(around, _SKY):
            canvas.draw(speck, x, y)


def _paint_sides(canvas: Canvas, centre: Rect) -> None:
    """Goslings follow their mother from the left. Beyond them, and on the right, is a village."""
    floor, tall = canvas.height - 1, canvas.height * 9 // 20
    gosling = prop("gosling").nearest(tall, tall * 2 // 3)
    village = [prop("apple-tree"), gallery("inn"), gallery("windmill"), gallery("haystack")]
    houses = [each.nearest(tall + 2, tall) for each in village]
    x = centre.x
    for sprite in (gosling, gosling, gosling, houses[0], houses[3], houses[0]):
        x -= sprite.width + 1 + sprite.height // 6
        if x >= 0:
            canvas.draw(sprite, x, floor - sprite.height)
    x = centre.right + _GAP
    for sprite in (*houses[:3], houses[0], houses[0]):
        if x + sprite.width <= canvas.width:
            canvas.draw(sprite, x, floor - sprite.height)
        x += sprite.width + _GAP


@lru_cache(maxsize=32)
def drawn_banner(words: str, width: int, height: int) -> list[Runs]:
    """The last word in large letters if they fit, and the goose if she does too."""
    lead, _space, word = words.rpartition(" ")
    rows = [words]
    space = width - _GOOSE_WIDTH - 2
    if in_font(word):
        for font, pixel in _STYLES:
            letters = lettering(in_font(word), font, "#")
            if letters.width * len(pixel) <= space and letters.height < height:
                blank = " " * len(pixel)
                rows = [lead, *(r.replace("#", pixel).replace(".", blank) for r in letters.rows)]
                break
    wide = max(map(cell_len, rows))
    has_goose = wide + _GOOSE_WIDTH <= width and height >= len(_GOOSE)
    goose = [row.ljust(_GOOSE_WIDTH) for row in _GOOSE] if has_goose else []
    pairs = zip_longest(reversed(goose), reversed(rows), fillvalue="")
    lines = [
        centred(
            (
                Run(bird.ljust(_GOOSE_WIDTH if has_goose else 0)),
                *centred((Run(row, "bold $accent"),), wide, ""),
            ),
            width,
            "",
        )
        for bird, row in pairs
    ]
    return [()] * ((height - len(lines)) // 2) + lines[::-1]
