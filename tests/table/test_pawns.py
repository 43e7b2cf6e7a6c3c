import re
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_tui.table import SHAPES, PawnLook, Player, Setup, pawn_letters, with_pawns
from tests.support import rules_of

choices = st.lists(st.sampled_from(["", *SHAPES]), max_size=12)
names = st.lists(st.text() | st.text("AaBn12 é李", max_size=4), max_size=12)


def test_chosen_shapes_come_first_and_the_others_get_the_first_free_ones():
    seats = (
        Player("Liam"),
        Player("Lotte", pawn="heart"),
        Player("Gander", bot=True, pawn="heart"),
    )
    assert Setup(rules_of(), seats).looks == (
        PawnLook("ball", "Li"),
        PawnLook("heart", "Lo"),
        PawnLook("star", "G"),
    )


@given(choices)
def test_no_two_seats_have_one_shape_and_whoever_chose_first_has_it(chosen):
    shapes = [each.pawn for each in with_pawns([Player("A", pawn=shape) for shape in chosen])]
    assert len(set(shapes) & set(SHAPES)) == len(chosen)
    assert all(shapes[chosen.index(shape)] == shape for shape in chosen if shape)


@pytest.mark.parametrize(
    ("players", "letters"),
    [
        ("Liam,Lotte,Max", "Li Lo M"),
        ("Ann,amy", "An Am"),
        ("Anna,Ann", "Aa An"),
        ("Ann,Anna,Aaron", "An Ab Aa"),
        ("Player,Player 2,Player 3,Player 10", "Pl P2 P3 P0"),
        ("Liam 7,Lotte", "Li Lo"),
        ("A,Al", "Aa Al"),
        ("Émile,Eva,Łukasz,Øystein", "Em Ev L O"),
        ("Zoë,李雷,Αθηνά,Ann,Amy,42", "Z B C An Am D"),
    ],
)
def test_a_pawn_has_its_initial_and_a_second_character_if_that_is_shared(players, letters):
    assert pawn_letters(players.split(",")) == tuple(letters.split())


@given(names)
def test_letters_always_differ_and_are_one_or_two_ascii_characters(players):
    letters = pawn_letters(players)
    assert len(set(letters)) == len(players)
    for name, own in zip(players, letters, strict=True):
        assert re.fullmatch("[A-Z][a-z0-9]?", own)
        assert (len(own) == 2) == (sum(other[0] == own[0] for other in letters) > 1)
        if name and name[0] in ascii_uppercase:
            assert own[0] == name[0]
