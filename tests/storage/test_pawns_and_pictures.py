"""How the looks of pawns and squares are stored."""

from dataclasses import replace

import pytest

from goose_tui import Rules
from goose_tui.art.library import gallery_names
from goose_tui.storage.boards import load_variant
from goose_tui.storage.games import read_game
from goose_tui.storage.paths import settings_file
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.problems import FileError
from goose_tui.table import Player
from tests.storage.support import BOARD, FIXTURES, written


def test_the_settings_remember_pawns():
    preferences = Preferences()
    players = (Player("Ann", pawn="gem"), Player("Bob", pawn="heart"))
    setup = replace(preferences.last_game(), players=players)
    assert preferences.remember_game(setup) is None
    assert Preferences().last_game().looks == setup.looks


def test_a_pawn_that_the_settings_give_twice_falls_to_a_free_one():
    written(settings_file(), 'players = [{name = "A", pawn = "gem"}, {name = "B", pawn = "gem"}]')
    preferences = Preferences()
    assert preferences.mistakes == []
    assert [look.shape for look in preferences.last_game().looks] == ["gem", "heart"]


def test_a_name_in_the_flags_has_the_pawn_that_it_has_in_the_settings():
    written(settings_file(), 'players = ["Ann", {name = "Bob", pawn = "gem"}]')
    seats = Preferences().with_saved_pawns([Player("Cy"), Player("bob"), Player("Ann")])
    assert [seat.pawn for seat in seats] == ["", "gem", "heart"]


def test_a_saved_game_with_a_wrong_pawn_is_damaged(tmp_path):
    text = (FIXTURES / "game-1-pawns.jsonl").read_text(encoding="utf-8").replace('"star"', '"strr"')
    with pytest.raises(FileError, match=r'damaged.*line 1.*Did you mean "star"'):
        read_game(written(tmp_path / "game.jsonl", text))


def test_a_square_may_name_any_picture_of_the_gallery_in_any_letter_case(tmp_path):
    assert "goose" in gallery_names()
    for name in gallery_names():
        board = load_variant(written(tmp_path / "a.toml", f'{BOARD}picture = "{name.upper()}"'))
        assert [square.picture for square in board.squares] == ["", "", "", "", name]


def test_a_saved_game_keeps_its_pictures():
    board = read_game(FIXTURES / "game-1-pawns.jsonl").setup.rules.variant
    assert board == load_variant(FIXTURES / "variant-1-pictures.toml")
    assert Rules.of(board).squares[24].picture == "well"


def test_a_game_of_the_fair_from_before_its_pictures_opens_as_it_is():
    board, fair = (
        read_game(FIXTURES / "game-1-fair.jsonl").setup.rules.variant,
        load_variant("fair"),
    )
    assert Rules.of(fair).squares[44].picture == "fox"
    bare = tuple(replace(square, picture="", story="") for square in fair.squares)
    assert board == replace(fair, squares=bare, home="")
