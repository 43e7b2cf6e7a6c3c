"""The first board, for a child who is learning to count."""

from itertools import pairwise, product

import pytest

from goose_tui.art.canvas import QUADRANTS
from goose_tui.art.palette import PAINTS
from goose_tui.engine import FACES
from tests.support import rules_of, table_of
from tests.ui.support import playing, until

POND = rules_of("pond")


def test_every_throw_leads_on_and_leaves_the_others_where_they_are():
    for here, there, face in product(range(24), range(24), FACES):
        table = table_of(str(face), variant="pond", at=[here, there])
        mover, other = table.game.state.squares
        assert (mover >= min(here + face, 24), other) == (True, there)


def test_there_is_a_picture_every_few_squares_and_none_is_a_trap():
    marks = [0, *sorted(POND.squares), POND.variant.finish]
    assert max(after - before for before, after in pairwise(marks)) <= 4
    assert not any(map(POND.wait_at, POND.squares))


@pytest.mark.parametrize(
    "size", [(40, 28), (50, 33), (55, 36), (55, 39), (80, 24), (100, 30), (160, 48)], ids=str
)
async def test_every_plain_square_has_a_painted_numeral_of_its_own(size):
    async with playing(table_of(variant="pond"), size) as pilot:
        await until(pilot, "Ann")
        board, numerals = pilot.app.screen.query_one("Board"), set()
        plain = [at for at in range(1, 24) if at not in POND.squares]
        for square in map(board.region_of, plain):
            assert board.region.contains_region(square)
            x, y, width, height = square.translate(-board.region.offset - (board.margin, 0))
            lines = [[part[x : x + width] for part in line] for line in board.lines[y : y + height]]
            assert set("".join(text for _upper, _lower, text in lines)) <= set(QUADRANTS)
            inks = {PAINTS["blue"], PAINTS["dark-brown"]}
            assert sum(bool(inks & set(upper + lower)) for upper, lower, _text in lines) >= 3
            numerals.add(str(lines))
        assert len(numerals) == len(plain)
