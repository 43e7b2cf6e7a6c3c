"""Finding variants, and reading files that are right."""

import pytest

from goose_tui.engine import Conventions, Opening, Square, Variant
from goose_tui.storage.boards import (
    board_source,
    catalogue,
    find_board,
    load_variant,
)
from goose_tui.storage.paths import bundled, variants_folder
from goose_tui.storage.problems import FileError
from tests.storage.support import BOARD, FIXTURES, written
from tests.strategies import SHIPPED
from tests.support import REPEAT, jump, wait

HILL = Variant(
    key="variant-1",
    name="Über den Hügel",
    about="A short board for a rainy afternoon.",
    finish=30,
    dice=2,
    squares=(
        *(Square(at, "goose", "Goose", REPEAT) for at in (5, 10, 15)),
        Square(17, "bridge", "Rope bridge", jump(22, again=True)),
        Square(24, "bog", "Bog", wait(2)),
    ),
    openings=(Opening((2, 3), 11),),
    conventions=Conventions(collision="return"),
)


def test_a_file_of_format_1_opens():
    assert load_variant(FIXTURES / "variant-1.toml") == HILL


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"return"', '" RETURN "'),
        ('"wait"', "'Wait'"),
        ('"bog"', '" Bog"'),
        ("[[square]]\nat = 17", "[[Square]]\nat = 017"),
        ('"return"', '"ｒｅｔｕｒｎ"'),
        ("Rope bridge", "Rope\u00a0bridge"),
        ("turns = 2", "turns = 2.0"),
        ("[[opening]]", "[opening]"),
        ("finish = 30", "finish\u00a0=\u00a030.0"),
        ("again = true", 'again = "Yes"'),
        (
            '"A short board for a rainy afternoon."',
            '"""\nA short board\n\tfor a rainy afternoon.\n"""',
        ),
    ],
)
def test_a_file_is_the_same_however_it_was_typed(tmp_path, clean, typed):
    assert load_variant(written(tmp_path / "variant-1.toml", BOARD.replace(clean, typed))) == HILL


def test_text_is_kept_as_written_in_any_script(tmp_path):
    text = BOARD.replace("Rope bridge", "True 橋 [[A]] 007 #").replace('"bog"', '"βάλτος"')
    bridge, bog = load_variant(written(tmp_path / "λόφος.toml", text)).squares[-2:]
    assert (bridge.name, bog.name) == ("True 橋 [[A]] 007 #", "Βάλτος")


@pytest.mark.parametrize("name", SHIPPED)
def test_a_copy_of_a_shipped_variant_passes_every_check(tmp_path, name):
    copy = written(tmp_path / f"{name}.toml", board_source(name))
    assert load_variant(copy) == load_variant(f" {name.upper()}")
    assert board_source(name) == (bundled("variants") / copy.name).read_text(encoding="utf-8")
    assert board_source(name).isascii()  # so that any shell can redirect it


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(FileError, match='Did you mean "royal"'):
        load_variant("roial")


def test_own_variants_follow_the_shipped_and_a_broken_one_stops_nothing():
    written(variants_folder() / "My Hill.TOML", BOARD)
    written(variants_folder() / "._My Hill.toml", b"\0\5")
    written(variants_folder() / "notes.txt", "not a board")
    bad = written(variants_folder() / "bad.toml", "finish =")
    found = catalogue()
    assert [entry.reference for entry in found.entries] == [*SHIPPED, "my hill"]
    assert [error.path for error in found.broken] == [bad]
    assert load_variant("MY HILL").name == HILL.name


def test_an_own_file_with_a_shipped_stem_goes_by_its_path():
    own = written(variants_folder() / "family.toml", BOARD)
    entries = catalogue().entries
    assert (entries[0].reference, entries[0].variant.name) == ("family", "Family")
    assert (entries[-1].reference, entries[-1].variant.name) == (str(own), HILL.name)
    assert [find_board(entry.reference) for entry in entries] == list(entries)


def test_a_reference_is_the_short_name_or_an_absolute_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_board(written(variants_folder() / "hill.toml", BOARD)).reference == "hill"
    written(tmp_path / "hill.toml", BOARD)
    assert find_board("hill.toml").reference == str(tmp_path / "hill.toml")
