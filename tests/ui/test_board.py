from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_tui.engine import Again, Rules, Square, Variant, Wait
from goose_tui.ui.board.drawn.drawing import drawing
from goose_tui.ui.board.drawn.walls import draw_walls
from goose_tui.ui.board.legend import legend
from goose_tui.ui.board.looks import looks
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.runs import width_of
from goose_tui.ui.terminal.ascii import to_ascii
from goose_tui.wording import ENGLISH
from tests.strategies import random_variants
from tests.support import rules_of


def words(lines):
    return "\n".join("".join(run.text for run in line) for line in lines)


@pytest.mark.parametrize("room", [(29, 10), (49, 18), (98, 39)])
def test_every_length_makes_one_walled_path_that_fits_the_width(room):
    for finish in range(12, 121):
        spiral = fit(finish, *room)
        assert spiral.width <= room[0]
        walls, number = draw_walls(spiral), {c: n for n, c in enumerate(spiral.cells, 1)}
        assert all(abs(x - u) + abs(y - v) == 1 for (x, y), (u, v) in pairwise(spiral.cells))
        for (x, y), n in number.items():
            if (right := number.get((x + 1, y))) and min(n, right) < finish:
                between = walls[y * (spiral.tile_height + 1) + 1][(x + 1) * (spiral.tile_width + 1)]
                assert (between == "│") == (abs(n - right) > 1)


@given(random_variants(longest=120), st.integers(25, 200), st.integers(3, 70), st.data())
def test_every_line_has_the_boards_width_whoever_stands_where(variant, width, height, data):
    spiral = fit(variant.finish, width, height)
    squares = data.draw(
        st.lists(st.sampled_from([0, 1, variant.finish - 1, variant.finish]), max_size=12)
    )
    pawns = tuple((square, "X", seat) for seat, square in enumerate(squares))
    lines = drawing(Rules.of(variant), spiral, ENGLISH).lines(pawns, (1, 2), pointed=3)
    assert {width_of(line) for line in lines} == {spiral.width}
    assert len(lines) == spiral.height


def test_a_square_too_small_for_its_pawns_shows_a_plus():
    pawns = tuple((52, letter, seat) for seat, letter in enumerate("ABC"))
    assert "52#A+" in words(drawing(rules_of(), fit(63, 49, 18), ENGLISH).lines(pawns))


def test_from_120_by_36_the_squares_spell_out_their_names():
    assert "Prison" in words(drawing(rules_of(), fit(63, 84, 30), ENGLISH).lines())


def test_a_legend_that_cannot_fit_drops_the_effects_and_then_points_to_the_rules():
    assert "Fibbing" in words(legend(rules_of("fair"), 79, 2, ENGLISH))
    assert "rule sheet" in words(legend(rules_of("fair"), 30, 2, ENGLISH))


def test_kinds_of_the_authors_own_can_be_told_apart_even_in_ascii():
    own = (Square(n, f"k{n}", "K", Again() if n % 2 else Wait(1)) for n in range(64, 90))
    board = Variant("own", "Own", 99, 2, squares=(*rules_of("royal").variant.squares, *own))
    assert len({to_ascii(look.glyph) for look in looks(board).values()}) == 8 + 26
