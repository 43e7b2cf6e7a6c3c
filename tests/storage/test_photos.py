"""A photo or another image becomes a square's picture, or is refused."""

import os
import random
import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from goose_tui.art.library import gallery
from goose_tui.art.palette import LETTERS, RGB
from goose_tui.storage.boards.photos import MAX_BYTES, read_photo
from goose_tui.storage.boards.pictures import _grid
from goose_tui.storage.problems import FileError

RED, BLUE, WOOD = (215, 45, 50), (40, 95, 200), (140, 95, 55)


def page():
    sheet = Image.new("RGB", (600, 800), "white")
    return sheet, ImageDraw.Draw(sheet)


def house():
    """A red roof on thin blue walls, with a sun at the top right."""
    sheet, draw = page()
    draw.polygon([(120, 380), (270, 200), (420, 380)], RED)
    draw.line([(150, 380), (150, 600), (390, 600), (390, 380)], BLUE, 3)
    draw.ellipse((400, 160, 490, 250), (250, 220, 50))
    return sheet


def photographed(sheet, table=WOOD):
    """Askew on a table, under a lamp, with a shadow and noise."""
    photo = Image.new("RGB", (660, 880), table)
    photo.paste(sheet, (30, 40))
    photo = photo.rotate(2, Image.Resampling.BILINEAR, fillcolor=table)
    light = Image.new("RGB", (66, 88), (232, 212, 175))
    ImageDraw.Draw(light).ellipse((30, 50, 90, 120), (145, 138, 120))
    light = light.filter(ImageFilter.GaussianBlur(2)).resize(photo.size)
    noise = Image.frombytes("L", photo.size, random.Random(1).randbytes(660 * 880))
    return Image.blend(ImageChops.multiply(photo, light), noise.convert("RGB"), 0.04)


def encoded(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


@pytest.fixture
def read(tmp_path, recwarn):
    """Read bytes as a file without a suffix. Every grid must be valid, and nothing may warn."""

    def read(content):
        (path := tmp_path / "photo").write_bytes(content)
        artwork = read_photo(path, "mine")
        assert tuple(map(_grid, artwork.sizes)) == artwork.sizes
        return artwork

    yield read
    assert not [each for each in recwarn if each.category is not ResourceWarning]


def rows(artwork):
    return artwork.sizes[-1].split()


def paints(artwork):
    return set("".join(rows(artwork))) - {"."}


def assert_is_house(artwork):
    grid = rows(artwork)
    assert len(grid) == 17
    assert {"r", "b", "y"} == paints(artwork)
    assert "y" in grid[0][-4:]
    assert "r" * 8 in grid[7]
    assert [set(wall) for wall in grid[12].replace(".", " ").split()] == [{"b"}, {"b"}]
    assert "b" * 5 in grid[-1]


@pytest.mark.parametrize("table", [WOOD, (50, 50, 55), (235, 235, 232)])
def test_a_photo_of_a_drawing_loses_its_paper_shadow_and_table(read, table):
    assert_is_house(read(encoded(photographed(house(), table), "JPEG")))


@pytest.mark.parametrize("kind", ["JPEG", "MPO", "PNG"])
def test_a_photo_is_turned_upright(read, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    lying = photographed(house()).transpose(Image.Transpose.ROTATE_90)
    more = {"save_all": True, "append_images": [page()[0]]} if kind == "MPO" else {}
    assert_is_house(read(encoded(lying, kind, exif=exif, **more)))


def test_damaged_exif_does_not_spoil_a_photo(read):
    assert_is_house(read(encoded(house(), "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\x05\0\x12\x01")))


def test_the_game_gets_each_of_its_sizes(read):
    artwork = read(encoded(house()))
    assert artwork.name == "mine"
    assert [sprite.height for sprite in gallery(artwork).sizes] == [5, 7, 9, 11, 17]


@pytest.mark.parametrize(
    ("colour", "letter"),
    [
        (RED, "r"),
        ((235, 130, 130), "r"),
        ((245, 135, 35), "o"),
        ((50, 155, 70), "g"),
        ((120, 60, 170), "v"),
        ((245, 130, 180), "p"),
        ((135, 85, 50), "n"),
        ((30, 30, 35), "k"),
    ],
)
def test_a_large_patch_has_the_paint_that_one_would_name(read, colour, letter):
    sheet, draw = page()
    draw.ellipse((120, 220, 480, 580), colour)
    grid = rows(read(encoded(photographed(sheet), "JPEG")))
    assert (grid[0][0], grid[8][1:-1]) == (".", letter * 15)


def test_a_pencil_ring_stays_a_ring_and_a_speck_is_left_out(read):
    sheet, draw = page()
    draw.ellipse((200, 300, 500, 600), outline=(130, 130, 135), width=2)
    draw.rectangle((110, 130, 111, 131), "black")
    grid = rows(read(encoded(photographed(sheet), "JPEG")))
    assert (len(grid), grid[8]) == (17, "S" + "." * 15 + "S")
    assert all("S" in row for row in grid)


@pytest.mark.parametrize(("mode", "kind"), [("P", "PNG"), ("RGBA", "PNG"), ("CMYK", "JPEG")])
def test_other_modes_keep_their_colours(read, mode, kind):
    image = house().quantize() if mode == "P" else house().convert(mode)
    assert_is_house(read(encoded(image, kind)))


@pytest.mark.parametrize(("mode", "white"), [("1", 1), ("L", 255), ("I;16", 65535)])
def test_greys_of_any_depth(read, mode, white):
    image = Image.new(mode, (200, 200), white)
    image.paste(Image.new(mode, (95, 50), white // 10), (50, 70))
    assert set(rows(read(encoded(image)))) == {"k" * 19}


@pytest.mark.parametrize(("colour", "letter"), [("white", "w"), ("black", "k")])
def test_a_cut_out_keeps_its_shape_on_a_ground_that_shows_it(read, colour, letter):
    image = Image.new("RGBA", (900, 900), (255, 0, 0, 0))
    ImageDraw.Draw(image).ellipse((100, 100, 700, 700), outline=colour, width=2)
    artwork = read(encoded(image))
    assert rows(artwork)[8] == letter + "." * 15 + letter
    assert (artwork.ground in ("dusk", "plum")) == (colour == "white")


def test_pixel_art_is_kept_as_it_is(read):
    grid = [LETTERS[:11], "w.w.w.w.w.w", LETTERS[11:]]
    colours = (RGB["day"].get(pixel, "#00000000") for pixel in "".join(grid))
    image = Image.new("RGBA", (11, 3))
    image.putdata([ImageColor.getcolor(colour, "RGBA") for colour in colours])
    assert rows(read(encoded(image))) == grid


def test_a_long_thin_image_is_one_row(read):
    assert rows(read(encoded(Image.new("RGB", (9000, 3), RED)))) == ["r" * 19]


def test_a_photo_without_paper_fills_the_picture(read):
    image = Image.new("RGB", (760, 680), (60, 120, 210))
    image.paste((70, 150, 70), (0, 400, 760, 680))
    assert rows(read(encoded(image, "JPEG"))) == ["b" * 19] * 10 + ["g" * 19] * 7


def test_a_photo_of_fifty_megapixels(read):
    image = Image.new("L", (8160, 6144), 230)
    image.paste(20, (3000, 2000, 5000, 4000))
    assert rows(read(encoded(image, "JPEG")))[8] == "k" * 17


def claiming(width, height):
    """A small PNG whose header gives another size, so that decoding it would fail."""
    content = encoded(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


REFUSED = {
    "empty": (lambda: b"", "not a PNG or JPEG"),
    "gif": (lambda: encoded(house(), "GIF"), "not a PNG or JPEG"),
    "heic": (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
    "half a png": (lambda: encoded(house())[:2000], "damaged"),
    "half a jpeg": (lambda: encoded(house(), "JPEG")[:5000], "damaged"),
    "half a header": (lambda: encoded(house(), "JPEG")[:30], "damaged"),
    "large": (lambda: claiming(10_000, 10_000), "too many pixels"),
    "vast": (lambda: claiming(100_000, 100_000), "too many pixels"),
    "endless": (lambda: claiming(1, 60_000_000), "too many pixels"),
    "blank": (lambda: encoded(photographed(page()[0]), "JPEG"), "No drawing"),
    "clear": (lambda: encoded(Image.new("RGBA", (9, 9))), "No drawing"),
}


@pytest.mark.parametrize(("content", "words"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_picture_is_refused(read, content, words):
    with pytest.raises(FileError, match=words):
        read(content())


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: None, "no such file"),
        (Path.mkdir, "a folder"),
        (lambda path: (path.touch(), os.truncate(path, MAX_BYTES + 1)), "larger than the limit"),
        pytest.param(
            getattr(os, "mkfifo", None),
            "a pipe",
            marks=pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes"),
        ),
    ],
)
def test_what_cannot_be_read_is_refused(tmp_path, make, words):
    make(path := tmp_path / "photo.jpg")
    with pytest.raises(FileError, match=words):
        read_photo(path, "mine")
