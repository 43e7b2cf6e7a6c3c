"""Renews the manual's pictures: `make pictures`. It needs the DejaVu fonts.

`play.gif` is a recording of the real game in a pseudo-terminal.
"""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from math import ceil
from pathlib import Path
from time import perf_counter

import pyte
from PIL import Image, ImageDraw, ImageFont

from benchmarks.pty_process import PtyProcess
from benchmarks.screen_text import ScreenText
from goose_tui import Rules, load_variant
from goose_tui.art.canvas import QUADRANTS
from goose_tui.art.library import gallery, gallery_names
from goose_tui.art.palette import CLEAR, PAINTS, RGB
from goose_tui.i18n.messages import ENGLISH
from goose_tui.paper.pages import board_alone
from goose_tui.ui.themes import NIGHT

DOCS = Path(__file__).parent
COLUMNS, LINES = 80, 24
WIDTH, HEIGHT = 10, 20  # of a cell
GAME = ["--players", "Ann,Bob", "--seed", "46768"]
REST = 0.9  # seconds of stillness after which the next throw is made
BURST = 0.015  # output that comes closer together than this is one frame


@contextmanager
def running(*arguments: str) -> Iterator[PtyProcess]:
    """The game in a new home, once it shows its first screen."""
    with tempfile.TemporaryDirectory() as home:
        folders = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home}
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        command = [sys.executable, "-m", "goose_tui", *arguments]
        with PtyProcess(command, (COLUMNS, LINES), folders | terminal) as game:
            while b"Quit" not in game.output:
                game.read(1)
            yield game


def record() -> Iterator[tuple[float, bytes]]:
    """Play one game to its end, and give each frame after the time at which it came."""
    with running(*GAME) as game:
        shown, screen = 0, ScreenText()
        while True:
            game.settle(BURST)
            yield perf_counter(), game.output[shown:]
            screen.feed(game.output[shown:])
            shown = len(game.output)
            while not game.read(REST):
                if screen.shows("plays again"):
                    return
                game.send(b" ")


@cache
def picture_of_cell(cell: pyte.screens.Char) -> Image.Image:
    ink = NIGHT.foreground if cell.fg == "default" else f"#{cell.fg}"
    ground = NIGHT.background if cell.bg == "default" else f"#{cell.bg}"
    if cell.reverse:
        ink, ground = ground, ink
    image = Image.new("RGB", (WIDTH, HEIGHT), ground)
    pen = ImageDraw.Draw(image)
    if cell.data in QUADRANTS:
        for quarter in (n for n in range(4) if QUADRANTS.find(cell.data) >> n & 1):
            x, y = quarter % 2 * WIDTH // 2, quarter // 2 * HEIGHT // 2
            pen.rectangle((x, y, x + WIDTH // 2 - 1, y + HEIGHT // 2 - 1), ink)
    else:
        pen.text((0, 0), cell.data, ink, font(cell.bold))
    return image


@cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 16)


def film(frames: list[tuple[float, bytes]]) -> Iterator[Image.Image]:
    screen = pyte.Screen(COLUMNS, LINES)
    stream, image = pyte.ByteStream(screen), Image.new("RGB", (COLUMNS * WIDTH, LINES * HEIGHT))
    for _time, output in frames:
        stream.feed(output)
        for y in screen.dirty:
            for x in range(COLUMNS):
                image.paste(picture_of_cell(screen.buffer[y][x]), (x * WIDTH, y * HEIGHT))
        screen.dirty.clear()
        yield image.copy()


def make_play() -> None:
    frames = list(record())
    milliseconds = [max(20, (end - start) * 1000) for (start, _), (end, _) in pairwise(frames)]
    images = list(film(frames))
    samples = images[:: len(images) // 12]
    strip = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *others = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    first.save(DOCS / "play.gif", append_images=others, duration=[*milliseconds, 3000], loop=0)


def make_gallery(columns: int = 8, scale: int = 8) -> None:
    names, colours = gallery_names(), RGB["day"]
    width, height = 14 * scale, 14 * scale
    sheet = Image.new("RGB", (columns * width, ceil(len(names) / columns) * height), "white")
    pen = ImageDraw.Draw(sheet)
    for place, name in enumerate(names):
        picture, left, top = gallery(name), place % columns * width, place // columns * height
        ground = PAINTS[picture.ground]
        pen.rectangle((left, top, left + 13 * scale - 1, top + 11 * scale - 1), colours[ground])
        for y, row in enumerate(picture.nearest(11, 9).recoloured(CLEAR, ground).rows, 1):
            for x, pixel in enumerate(row, 1):
                corner = left + x * scale, top + y * scale
                pen.rectangle((*corner, *(each + scale - 1 for each in corner)), colours[pixel])
        pen.text((left, top + 11 * scale + 1), name, "black", font(bold=False))
    sheet.save(DOCS / "gallery.png", optimize=True)


def make_workshop() -> None:
    with running("edit", "fair") as game:
        game.send(b"10")
        game.settle(REST)
        next(film([(0, game.output)])).save(DOCS / "workshop.png", optimize=True)


def make_printed() -> None:
    board = board_alone(Rules.of(load_variant("fair")), ENGLISH)
    (DOCS / "printed.svg").write_text(board, encoding="utf-8")


if __name__ == "__main__":
    make_gallery()
    make_workshop()
    make_printed()
    make_play()
