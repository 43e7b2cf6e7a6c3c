from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from goose_tui.art.canvas import PixelLine
from goose_tui.art.palette import PAINTS
from goose_tui.engine import EFFECTS, Rules, Square, Variant
from goose_tui.i18n.messages import ENGLISH
from goose_tui.table import SHAPES, PawnLook
from goose_tui.terminal.filter import to_ascii
from goose_tui.ui.board.drawn import draw_walls, drawing
from goose_tui.ui.board.frame import BoardFrame, Leap
from goose_tui.ui.board.legend import LegendForm, legends
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.board.square_styles import square_styles
from goose_tui.ui.board.widget import renderer_for
from tests.strategies import SHIPPED, random_variants
from tests.support import rules_of, wait

TWELVE = tuple(map(PawnLook, SHAPES, "ABCDEFGIJKLN"))
ROOMS = [(40, 18), (49, 18), (83, 25), (83, 33), (118, 41), (148, 49)]


def words(lines):
    return "\n".join(
        line.text if isinstance(line, PixelLine) else "".join(run.text for run in line)
        for line in lines
    )


@pytest.mark.parametrize("room", [(29, 10), (49, 18), (98, 39)])
def test_every_length_makes_one_walled_path_that_fits_the_width(room):
    for finish in range(12, 121):
        spiral = fit(finish, *room)
        assert spiral.width <= room[0] + 1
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
    frame = BoardFrame(pawns, TWELVE[1], (1, 2), leaps=(leap,), party=0.5, pointed=3)
    lines = renderer_for(Rules.of(variant), spiral, palette, ENGLISH)(frame)
    assert {cell_len(line) for line in words(lines).split("\n")} == {spiral.width}
    assert len(lines) == spiral.height


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("name", SHIPPED)
def test_the_painted_board_shows_every_number_and_every_lone_pawns_letters(name, room):
    rules = rules_of(name)
    spiral = fit(rules.variant.finish, *room)
    for first in range(1, spiral.finish + 1, 7):
        squares = range(first, min(first + 12, spiral.finish + 1))
        frame = BoardFrame(tuple(zip(squares, TWELVE, strict=False)), TWELVE[first % len(squares)])
        lines = words(renderer_for(rules, spiral, "night", ENGLISH)(frame)).splitlines()
        pawns = dict(frame.pawns)
        for square, (x, y, width, height) in enumerate(spiral.boxes[1:], 1):
            around = " ".join(line[x : x + width + 1] for line in lines[y - 1 : y + height + 1])
            assert (
                str(square) in around if square in pawns else lines[y][x:].startswith(str(square))
            )
            assert square not in pawns or pawns[square].letters in around


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("square", [0, 12, 52])
def test_twelve_pawns_on_one_square_are_all_named_or_else_counted(room, square):
    spiral = fit(63, *room)
    frame = BoardFrame(tuple((square, look) for look in TWELVE), TWELVE[-1])
    lines = words(renderer_for(rules_of(), spiral, "night", ENGLISH)(frame)).splitlines()
    x, y, width, height = spiral.boxes[square]
    shown = " ".join(line[x : x + width + 1] for line in lines[y : y + height])
    assert all(look.letters in shown for look in TWELVE) or "+11" in shown or "×12" in shown


def test_geese_face_the_way_of_travel():
    spiral = fit(63, 118, 42)
    lines = painting(rules_of(), spiral, ENGLISH).lines(BoardFrame())

    def beak_is_on_the_right(square):
        x, y, width, _height = spiral.boxes[square]
        head = lines[y].upper[x : x + width + 1]
        return head.index(PAINTS["orange"]) > head.index(PAINTS["white"])

    assert [beak_is_on_the_right(square) for square in (5, 18, 32, 41)] == [True, False] * 2


def test_a_drawn_square_too_small_for_its_pawns_shows_a_plus():
    frame = BoardFrame(tuple((52, look) for look in TWELVE[:3]))
    assert "52#A+" in words(drawing(rules_of(), fit(63, 49, 18), ENGLISH).lines(frame))


def test_from_120_by_36_the_drawn_squares_spell_out_their_names():
    assert "Prison" in words(drawing(rules_of(), fit(63, 83, 33), ENGLISH).lines(BoardFrame()))


def test_squares_that_differ_only_in_their_picture_each_have_a_place_in_the_legend():
    squares = tuple(Square(at, "nap", "Nap", wait(1), p) for at, p in ((3, "fox"), (5, "snail")))
    rules = Rules.of(Variant("own", "Own", 20, 1, squares=squares))
    assert words(legends(rules, 80, "day", ENGLISH)[LegendForm.PICTURES]).count("Nap") == 2
    assert words(legends(rules, 80, None, ENGLISH)[LegendForm.NAMES]).count("Nap") == 1


def test_a_sign_is_shown_whole_or_not_at_all():
    board, signs = painting(rules_of(), fit(63, 49, 18), ENGLISH), set()
    for count in range(13):
        lines = board.lines(BoardFrame(tuple((0, look) for look in TWELVE[:count])))
        signs.add(lines[-2].text.strip())
    assert signs == {"→12", ""}


def test_a_long_wait_is_a_number_on_the_board():
    frame = BoardFrame(pawns=((19, TWELVE[0]),), waits=((TWELVE[0], 5),))
    assert "●5" in words(painting(rules_of(), fit(63, 83, 33), ENGLISH).lines(frame))


def test_a_legend_that_cannot_fit_drops_the_names_and_then_points_to_the_rules():
    shortest, effects, in_full = map(words, legends(rules_of("fair"), 30, None, ENGLISH).values())
    assert "press r" in shortest
    assert ("to 27" in effects, "Fibbing" in effects) == (True, False)
    assert "Fibbing: to 27" in " ".join(in_full.split())


def test_kinds_of_the_authors_own_can_be_told_apart_even_in_ascii():
    own = (Square(n, f"k{n}", "K", EFFECTS["again" if n % 2 else "wait"]) for n in range(64, 90))
    board = Variant("own", "Own", 99, 2, squares=(*rules_of("royal").variant.squares, *own))
    assert (
        len({to_ascii(square_style.glyph) for square_style in square_styles(board).values()})
        == 8 + 26
    )
