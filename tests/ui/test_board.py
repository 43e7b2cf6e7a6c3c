from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from goose_tui.art.canvas import PixelLine
from goose_tui.art.library import lettering
from goose_tui.art.palette import PAINTS
from goose_tui.engine import EFFECTS, HELD, SIX, Rules, Square, Variant
from goose_tui.i18n.messages import ENGLISH
from goose_tui.table import SHAPES, PawnLook
from goose_tui.terminal.filter import to_ascii
from goose_tui.ui.board.drawn import draw_walls, drawing
from goose_tui.ui.board.frame import BoardFrame, Leap
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.board.square_styles import square_styles
from goose_tui.ui.board.widget import renderer_for
from tests.strategies import SHIPPED, random_variants
from tests.support import rules_of, wait

TWELVE = tuple(map(PawnLook, SHAPES, "ABCDEFGIJKLN"))
ROOMS = [(40, 17), (80, 22, 25), (55, 25), (83, 28), (83, 34), (112, 46), (152, 48)]
SMALL = ROOMS[1]
EMPTY = BoardFrame()


def words(lines):
    return "\n".join(
        line.text if isinstance(line, PixelLine) else "".join(run.text for run in line)
        for line in lines
    )


@pytest.mark.parametrize("room", [(29, 10), (80, 22, 25), (98, 39)])
def test_every_length_makes_one_walled_path_that_fits_the_width(room):
    for finish in range(12, 121):
        spiral = fit(finish, *room)
        assert spiral.width <= room[0]
        walls, tiles = draw_walls(spiral), spiral.boxes[1:-1]
        assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(spiral.cells))
        number = {(box.x, box.y): n for n, box in enumerate(tiles)}
        for n, box in enumerate(tiles):
            if (right := number.get((box.x + box.width + 1, box.y))) is not None:
                assert (walls[box.y][box.x + box.width] == "│") == (abs(n - right) > 1)


@given(
    random_variants(longest=120),
    st.integers(25, 200),
    st.integers(3, 70),
    st.sampled_from([None, "day"]),
    st.data(),
)
def test_every_line_has_the_boards_width_whoever_stands_where(
    variant, width, height, palette, data
):
    spiral = fit(variant.finish, width, height)
    squares = st.sampled_from([0, 1, variant.finish - 1, variant.finish])
    pawns = tuple(zip(data.draw(st.lists(squares, min_size=2)), TWELVE, strict=False))
    leap = Leap(TWELVE[0], data.draw(squares), data.draw(squares), data.draw(st.floats(0, 1)))
    frame = BoardFrame(pawns, TWELVE[1], (1, 2), TWELVE[0], leaps=(leap,), party=0.5, pointed=3)
    lines = renderer_for(Rules.of(variant), spiral, palette, ENGLISH)(frame)
    assert {cell_len(line) for line in words(lines).split("\n")} == {spiral.width}
    assert len(lines) == spiral.height


def painted(room, frame=EMPTY, name="family"):
    rules = rules_of(name)
    spiral = fit(rules.variant.finish, *room)
    return spiral, painting(rules, spiral, ENGLISH).lines(frame)


def cells_of(lines, box):
    """All that a square shows, down to the line that it shares with the hedge beneath it."""
    x, y, width, height = box
    return [PixelLine(*(part[x : x + width] for part in line)) for line in lines[y:][: height + 1]]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("finish", [24, 63, 90, 120])
def test_a_pawn_at_rest_changes_no_cell_of_another_square(finish, room):
    traps = tuple(Square(at, "well", "Well", wait(2)) for at in (3, 11, 20))
    spiral = fit(finish, *room)
    board = painting(Rules.of(Variant("own", "Own", finish, 2, squares=traps)), spiral, ENGLISH)
    empty = board.lines(EMPTY)
    cases = [
        *product(range(finish + 1), [1], [0]),
        *product((0, 3, 20, finish), (1, 2, 12), (0, 5)),
    ]
    for square, count, turns in cases:
        looks = [look._replace(letters="Ab") for look in (TWELVE * 2)[square % 12 :][:count]]
        pawns, waits = tuple((square, look) for look in looks), ((looks[0], turns),)
        lines = board.lines(BoardFrame(pawns, looks[0], subject=looks[-1], waits=waits))
        near = [
            n
            for n, box in enumerate(spiral.boxes)
            if lines[box.y] != empty[box.y]
            or lines[box.y + box.height] != empty[box.y + box.height]
        ]
        changed = [
            n for n in near if cells_of(lines, spiral.boxes[n]) != cells_of(empty, spiral.boxes[n])
        ]
        assert changed == [square]


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("name", SHIPPED)
def test_a_pawn_shows_its_letters_and_the_number_of_its_square(name, room):
    for first in range(1, rules_of(name).variant.finish - 11, 6):
        pawns = tuple(enumerate(TWELVE, first))
        spiral, lines = painted(room, BoardFrame(pawns, TWELVE[0]), name)
        for square, look in pawns:
            shown = words(cells_of(lines, spiral.boxes[square]))
            assert (str(square) in shown, look.letters in shown) == (True, True)


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "pond"])
def test_at_80_by_24_each_square_has_its_number_or_a_picture_of_five_by_five(name):
    spiral, lines = painted(SMALL, name=name)
    assert (spiral.tile_width >= 5, spiral.tile_height, spiral.height <= 22) == (True, 2, True)
    for square, box in enumerate(spiral.boxes[1:], 1):
        cells = cells_of(lines, box)
        if square in rules_of(name).squares:
            assert len({pixel for line in cells[:2] for pixel in line.upper + line.lower}) > 1
        else:
            assert str(square) in words(cells)


def test_in_a_large_window_the_numbers_are_painted():
    spiral, lines = painted((112, 46))
    pixels = [row for line in cells_of(lines, spiral.boxes[47]) for row in line[:2]]
    digits = lettering("47", "small", PAINTS["dark-brown"]).recoloured(".", PAINTS["path"])
    assert all(row in shown for row, shown in zip(digits.rows, pixels[2:], strict=False))


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("square", [0, 12, 52])
def test_in_a_crowd_the_steps_pawn_stays_whole_and_the_others_are_named_or_counted(room, square):
    def shown(looks):
        frame = BoardFrame(tuple((square, look) for look in looks), subject=TWELVE[5])
        spiral, lines = painted(room, frame)
        return cells_of(lines, spiral.boxes[square])

    alone, crowd = shown(TWELVE[5:6]), shown(TWELVE)
    areas = ["".join(a + b for a, b, _ in each).count(PAINTS["block"]) for each in (alone, crowd)]
    assert areas[1] >= areas[0] - 2  # a `+` may take one cell
    assert all(look.letters in words(crowd) for look in TWELVE) or "+" in words(crowd)


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("finish", [24, 90, 120])
def test_no_pawn_of_a_crowd_vanishes_unmarked(finish, room):
    spiral = fit(finish, *room)
    board = painting(Rules.of(Variant("own", "Own", finish, 2)), spiral, ENGLISH)
    for square, count in product((0, 1, finish - 1, finish), (2, 4, 12)):
        lines = board.lines(BoardFrame(tuple((square, look) for look in TWELVE[:count])))
        shown = words(cells_of(lines, spiral.boxes[square]))
        assert "A" in shown
        assert "+" in shown or all(look.letters in shown for look in TWELVE[:count])


@pytest.mark.parametrize("room", ROOMS[1:])
def test_a_pawn_in_a_trap_is_seen_inside_its_picture(room):
    def roof(waits):
        spiral, lines = painted(room, BoardFrame(((19, TWELVE[1]),), waits=waits))
        pixels = "".join(line.upper + line.lower for line in cells_of(lines, spiral.boxes[19]))
        assert PAINTS["ball"] in pixels
        return PAINTS["red"] in pixels

    assert (roof(((TWELVE[1], 1),)), roof(())) == (True, False)


@pytest.mark.parametrize(
    ("turns", "tag"), [(2, "31●●"), (5, "31●5"), (HELD, "31#"), (SIX, "31 6?")]
)
def test_a_wait_stands_beside_its_squares_number(turns, tag):
    frame = BoardFrame(((31, TWELVE[0]),), waits=((TWELVE[0], turns),))
    assert tag in words(painted(SMALL, frame)[1])


@pytest.mark.parametrize(("palette", "on", "back"), [("day", "►", "◄"), (None, "›", "‹")])
def test_a_bounce_does_not_look_like_a_move_forward(palette, on, back):
    def arrows(*trail):
        frame = BoardFrame(((trail[-1], TWELVE[0]),), TWELVE[0], trail, TWELVE[0])
        spiral = fit(63, *SMALL)
        lines = renderer_for(rules_of(), spiral, palette, ENGLISH)(frame)
        return {on, back} & set(words(lines[spiral.boxes[61].y :][:2]))

    assert (arrows(61, 62), arrows(62, 61)) == ({on}, {back})


@pytest.mark.parametrize("room", ROOMS)
def test_every_cell_of_a_square_answers_a_click(room):
    spiral = fit(63, *room)
    for square, (left, top, width, height) in enumerate(spiral.boxes):
        cells = product(range(left, left + width), range(top, top + height + 1))
        assert {spiral.square_at(x, y) for x, y in cells} == {square}


def test_geese_face_the_way_of_travel():
    spiral = fit(63, 112, 46)
    lines = painting(rules_of(), spiral, ENGLISH).lines(BoardFrame())

    def beak_is_on_the_right(square):
        x, y, width, _height = spiral.boxes[square]
        head = lines[y].lower[x : x + width]
        return head.index(PAINTS["orange"]) > width / 2

    assert [beak_is_on_the_right(square) for square in (32, 18, 50, 41)] == [True, False] * 2


def test_a_drawn_square_too_small_for_its_pawns_shows_a_plus():
    frame = BoardFrame(tuple((52, look) for look in TWELVE[:3]))
    assert "52#A+" in words(drawing(rules_of(), fit(63, 55, 18), ENGLISH).lines(frame))


def test_from_120_by_36_the_drawn_squares_spell_out_their_names():
    assert "Prison" in words(drawing(rules_of(), fit(63, 83, 33), ENGLISH).lines(BoardFrame()))


def test_kinds_of_the_authors_own_can_be_told_apart_even_in_ascii():
    own = (Square(n, f"k{n}", "K", EFFECTS["again" if n % 2 else "wait"]) for n in range(64, 90))
    board = Variant("own", "Own", 99, 2, squares=(*rules_of("royal").variant.squares, *own))
    assert (
        len(
            {
                to_ascii(square_style.glyph)
                for square_style in square_styles(Rules.of(board)).values()
            }
        )
        == 8 + 26
    )
