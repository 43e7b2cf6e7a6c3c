"""A painted code or total is read right at a glance."""

from itertools import combinations
from string import digits

import pytest

from goose_tui.art.library import lettering
from goose_tui.rooms.lobby import CODE_CHARACTERS


def difference(pair, font):
    """The pixels in which two glyphs differ, laid over each other as closely as they can be."""
    one, other = (
        {(x, y) for y, row in enumerate(rows) for x, pixel in enumerate(row) if pixel == "#"}
        for rows in (lettering(each, font, "#").rows for each in pair)
    )
    return min(len(one ^ {(x + shift, y) for x, y in other}) for shift in range(-5, 6))


@pytest.mark.parametrize("font", ["small", "large"])
def test_every_glyph_of_a_code_or_a_total_differs_plainly_from_the_others(font):
    pairs = combinations(sorted({*CODE_CHARACTERS, *digits}), 2)
    assert [pair for pair in pairs if difference(pair, font) < 3] == []


@pytest.mark.parametrize("pair", ["WH", "WA", "MH", "MA", "MN", "MW", "68", "98", "65"])
def test_those_that_are_most_easily_confused_differ_more_where_there_is_room(pair):
    assert difference(pair, "large") >= 8


@pytest.mark.parametrize("font", ["small", "large"])
def test_m_and_w_are_told_from_h_and_a_by_their_width_alone(font):
    m, w, h, a = (lettering(each, font, "#").width for each in "MWHA")
    assert min(m, w) >= 1.5 * max(h, a)
