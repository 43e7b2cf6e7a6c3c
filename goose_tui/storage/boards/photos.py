"""A square's picture from a PNG or a JPEG. This loads Pillow, so import it only when needed."""

import warnings
from collections.abc import Callable, Sequence
from colorsys import rgb_to_hsv
from io import BytesIO
from itertools import product
from math import dist
from pathlib import Path

from PIL import Image, ImageChops, ImageColor, ImageOps
from PIL.ImageFilter import BoxBlur, MaxFilter, MinFilter
from PIL.ImageMath import lambda_eval
from PIL.ImageStat import Stat

from goose_tui.art.palette import CLEAR, GROUNDS, INK, LETTERS, PAINTS, RGB
from goose_tui.engine import Artwork
from goose_tui.i18n.messages import _
from goose_tui.storage.boards.pictures import MAX_HEIGHT, MAX_WIDTH
from goose_tui.storage.files import KB, read_bytes
from goose_tui.storage.problems import Problem, ReadError, errors_in

MAX_BYTES, MAX_PIXELS, MAX_SIDE = 50 * KB * KB, 65_000_000, 30_000
_SIZES = ((5, 5), (7, 7), (11, 9), (13, 11), (MAX_WIDTH, MAX_HEIGHT))
_WORKING_SIZE = (600, 600)  # a pencil's line is still about a pixel wide
_PIXEL_ART = 64  # in an image up to this size, white is a paint
_NEAREST = Image.Resampling.NEAREST
_COLOURS = {pixel: ImageColor.getrgb(rgb) for pixel, rgb in RGB["day"].items()}
# The paints for the hues up to each angle, from dark to light.
_HUES = {12: "NRrrr", 40: "NNnno", 68: "NNnyy", 95: "GGgll", 170: "GGggg", 205: "BBbbc"}
_HUES |= {250: "BBbbb", 305: "Bvvvv", 343: "RRvpp", 360: "RRrrr"}


def read_photo(path: Path, name: str) -> Artwork:
    """The picture in a PNG or JPEG file, or a `FileError`."""
    with errors_in(path):
        image = _decoded(read_bytes(path, MAX_BYTES))
        colours, shown = image.convert("RGB"), image.getchannel("A").point(lambda a: 255 * (a > 50))
        may_be_paper = max(image.size) > _PIXEL_ART and not shown.histogram()[0]
        drawing = _drawing(colours) if may_be_paper else None
        letters = drawing or ImageChops.darker(_letters(colours, _nearest), shown)
        if not (box := letters.getbbox()):
            what = _("No drawing can be seen in this image.")
            raise ReadError(Problem(what, _("Draw with darker lines, or take a closer photo.")))
    grids = tuple(dict.fromkeys(_grid(letters.crop(box), *size) for size in _SIZES))
    return Artwork(name, _ground(grids[-1]), grids)


def _decoded(content: bytes) -> Image.Image:
    """The image, upright, in RGBA, and within the working size."""
    warnings.filterwarnings("ignore", module=r"PIL\.")  # `catch_warnings` is not safe in a thread
    try:
        image: Image.Image = Image.open(BytesIO(content), formats=("PNG", "JPEG"))
        if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
            raise Image.DecompressionBombError
        image.draft(None, _WORKING_SIZE)
        if image.mode == "I;16":  # `convert` would clip it to white
            image = image.point(lambda level: level / 256)
        image = image.convert("RGBA")
        image.thumbnail(_WORKING_SIZE, Image.Resampling.BOX)
        return ImageOps.exif_transpose(image)
    except Image.DecompressionBombError as error:
        what = _("The image has too many pixels.")
        raise ReadError(Problem(what, _("Choose a smaller copy of it."))) from error
    except Exception as error:  # Pillow raises many kinds for a damaged file
        if content.startswith((b"\x89PNG", b"\xff\xd8")):
            what, fix = _("The image is damaged or incomplete."), _("Copy or export it again.")
        else:
            what = _("This is not a PNG or JPEG image.")
            fix = _("Export it as JPEG first. An iPhone's HEIC photos need that too.")
        raise ReadError(Problem(what, fix)) from error


def _drawing(image: Image.Image) -> Image.Image | None:
    """The letters of what is drawn on a sheet of paper. None if there is no sheet."""
    # With its lines closed over, paper shows the light that falls on it, shadows and all.
    light = ImageOps.expand(image.resize((100, 100), Image.Resampling.BOX), 2)
    light = ImageOps.crop(light.filter(MaxFilter(5)).filter(MinFilter(5)), 2)
    paper = _paper(light)
    sheet = _sheet(paper.filter(MinFilter(7)))
    if Stat(sheet.crop((33, 33, 67, 67))).mean[0] < 240:  # a sheet covers the middle
        return None
    # Under a patch of colour the light cannot be seen, so take the usual.
    light.paste(tuple(Stat(light, paper).median), mask=ImageOps.invert(paper))
    even = _divided(image, light.resize(image.size, Image.Resampling.BILINEAR))
    letters = _letters(even.filter(MinFilter(3)), _crayon)  # a stroke's darkest part is truest
    # Grey near the photo's edge is the shadow of the sheet on a pale table.
    middle = ImageOps.expand(Image.new("L", (6, 6), 255), 1).resize(image.size, _NEAREST)
    letters = Image.composite(letters, letters.point(lambda n: n * (n != ord("S"))), middle)
    letters = ImageChops.darker(letters, sheet.resize(image.size, _NEAREST))
    around = letters.point(lambda n: 255 * bool(n)).filter(BoxBlur(10))
    return ImageChops.darker(letters, around.point(lambda n: 255 * (n > 18)))  # no lone specks


def _paper(light: Image.Image) -> Image.Image:
    """A mask of what has the tint of the palest part, provided that paper could look like it."""
    pixels = list(zip(*(band.tobytes() for band in light.split()), strict=True))
    red, green, blue = palest = sorted(pixels, key=min)[-len(pixels) // 8]
    if min(red / 0.8, green / 0.83, blue / 0.6) < max(*palest, 120):  # lamplight lacks blue
        return Image.new("L", light.size)
    shares = ((r / red, g / green, b / blue) for r, g, b in pixels)
    mask = bytes(255 * (min(each) > max(0.35, 0.82 * max(each))) for each in shares)
    return Image.frombytes("L", light.size, mask)


def _sheet(paper: Image.Image) -> Image.Image:
    """A mask of all that lies between paper, in a row or a column. The rest is the table."""
    sheet = Image.new("L", paper.size)
    for n in range(paper.width):
        for x, y, right, bottom in ((0, n, paper.width, n + 1), (n, 0, n + 1, paper.height)):
            if box := paper.crop((x, y, right, bottom)).getbbox():
                sheet.paste(255, (x + box[0], y + box[1], x + box[2], y + box[3]))
    return sheet


def _divided(image: Image.Image, light: Image.Image) -> Image.Image:
    """The image as it would be under an even, white light."""
    pairs = zip(image.split(), light.split(), strict=True)
    bands = (lambda_eval(lambda of: of["a"] * 255 / of["b"], a=a, b=b) for a, b in pairs)
    return Image.merge("RGB", [band.convert("L") for band in bands])


def _letters(image: Image.Image, paint: Callable[[Sequence[int]], str]) -> Image.Image:
    """An image in which each pixel is the code of its paint's letter, or 0 if it is clear."""
    image = image.quantize(method=Image.Quantize.FASTOCTREE)
    levels = image.getpalette() or []
    table = "".join(paint(levels[n : n + 3]) for n in range(0, len(levels), 3))
    return Image.frombytes("L", image.size, image.tobytes().translate(table.encode().ljust(256)))


def _crayon(rgb: Sequence[int]) -> str:
    """The paint for a mark on white paper. It goes by hue, since a thin red is still red."""
    if min(rgb) > 205:
        return "\0"
    if max(rgb) - min(rgb) < 35:
        return "k" if max(rgb) < 110 else "S"
    angle = rgb_to_hsv(*rgb)[0] * 360
    return next(paints for end, paints in _HUES.items() if angle <= end)[max(rgb) * 5 // 256]


def _nearest(rgb: Sequence[int]) -> str:
    return min(LETTERS, key=lambda letter: dist(_COLOURS[letter], rgb))


def _grid(letters: Image.Image, width: int, height: int) -> str:
    """Scaled down to fit. A cell gets its commonest paint. Ink counts double, to keep eyes."""
    scale = max(1, letters.width / width, letters.height / height)
    width, height = (max(1, round(side / scale)) for side in letters.size)
    across, down = letters.width / width, letters.height / height
    cells = [
        letters.crop((x * across, y * down, (x + 1) * across, (y + 1) * down)).histogram()
        for y, x in product(range(height), range(width))
    ]
    covers = [1 - counts[0] / sum(counts) for counts in cells]
    enough = min(2.2 / scale, max(covers) / 3)  # a thin line that crosses a cell paints it
    pixels = "".join(
        max(LETTERS, key=lambda letter: counts[ord(letter)] * (2 if letter == INK else 1))
        if cover >= enough
        else CLEAR
        for counts, cover in zip(cells, covers, strict=True)
    )
    return "\n".join(pixels[n : n + width] for n in range(0, len(pixels), width))


def _ground(grid: str) -> str:
    """The ground that the paints are least like."""
    paints = [_COLOURS[pixel] for pixel in grid if pixel in LETTERS]
    return min(GROUNDS, key=lambda g: sum(1 / dist(_COLOURS[PAINTS[g]], p) ** 2 for p in paints))
