"""The files in `goose_tui/art/pictures` have the form that docs/pictures.md describes."""

import pytest

from goose_tui.art.library import gallery, gallery_names, lettering, pawn_picture, picture_of, prop
from goose_tui.art.palette import CLEAR, FOLDER, GROUNDS, INK, PAINTS
from goose_tui.table import SHAPES
from goose_tui.terminal.filter import to_ascii
from goose_tui.terminal.widths import pad_ambiguous_width
from tests.support import rules_of

PIXELS = {*PAINTS.values(), CLEAR}
PROPS = sorted(path.stem for path in (FOLDER / "props").glob("*.toml"))


def assert_is_well_drawn(picture, pixels):
    sizes = [(sprite.height, sprite.width) for sprite in picture.sizes]
    assert sizes == sorted(set(sizes))
    for sprite in picture.sizes:
        assert {len(row) for row in sprite.rows} == {sprite.width}
        assert set("".join(sprite.rows)) <= pixels


@pytest.mark.parametrize("name", gallery_names())
def test_a_picture_of_the_gallery_has_a_ground_and_the_three_sizes(name):
    picture = gallery(name)
    assert_is_well_drawn(picture, PIXELS)
    assert picture.ground in GROUNDS
    assert {(5, 5), (7, 7), (11, 9)} <= {(each.width, each.height) for each in picture.sizes}


@pytest.mark.parametrize(
    "picture", [*map(gallery, gallery_names()), *map(pawn_picture, SHAPES), prop("cup")]
)
def test_a_small_picture_has_two_colours_in_each_cell(picture):
    *rows, last = picture.small.recoloured("@", "1").rows
    assert [len(row) for row in picture.small.rows] == [10] * 5
    cells = (rows[y][x : x + 2] + rows[y + 1][x : x + 2] for y in (0, 2) for x in range(0, 10, 2))
    assert all(len(set(cell)) <= 2 for cell in cells)
    assert last[::2] == last[1::2]


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_is_well_drawn(name):
    assert_is_well_drawn(prop(name), PIXELS)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawn_keeps_its_shape_and_its_letter_in_every_mood(shape):
    def outlines(mood):
        picture = pawn_picture(shape, mood)
        assert_is_well_drawn(picture, PIXELS | set("12@"))
        pixels = ("".join(sprite.rows) for sprite in picture.sizes)
        return [([pixel == CLEAR for pixel in each], each.index("@")) for each in pixels]

    assert outlines("glad") == outlines("sad") == outlines("asleep")
    assert [sprite.height for sprite in pawn_picture(shape).sizes] == [5, 7, 9, 11, 17]


def test_no_two_pawns_have_one_shape_or_one_glyph():
    pictures = [pawn_picture(shape) for shape in SHAPES]
    assert len({picture.glyph for picture in pictures}) == len(SHAPES)
    for sprites in zip(*(picture.sizes for picture in pictures), strict=True):
        outlines = {tuple(pixel == CLEAR for pixel in "".join(each.rows)) for each in sprites}
        assert len(outlines) == len(SHAPES)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawns_glyph_takes_one_cell_and_is_blank_in_ascii(shape):
    glyph = pawn_picture(shape).glyph
    assert pad_ambiguous_width(glyph) == glyph
    assert to_ascii(glyph) == " "


def test_every_kind_of_square_at_the_fair_has_a_picture_of_its_own():
    squares = rules_of("fair").variant.squares
    assert len({picture_of(square) for square in squares}) >= len({s.kind for s in squares})


@pytest.mark.parametrize("font", ["small", "large"])
def test_no_two_letters_or_digits_of_a_font_are_alike(font):
    characters = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ?!=+"  # no code has a nought
    assert len({lettering(each, font, INK) for each in characters}) == len(characters)
