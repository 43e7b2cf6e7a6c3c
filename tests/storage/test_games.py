"""Saving, reading and resuming."""

import pytest
from hypothesis import given, settings

from goose_tui.i18n.languages import translator_for
from goose_tui.storage.games import (
    journal,
    new_journal,
    open_game,
    read_game,
    summarise,
)
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError
from goose_tui.table import Player, Setup, Timeline, with_bots
from tests.storage.support import (
    BOARD,
    FIXTURES,
    GAME,
    SAVINGS,
    every_saving,
    new_table,
    play,
    posix_only,
    saved_game,
    written,
)
from tests.strategies import games, random_variants

KNOWN = read_game(FIXTURES / "game-1.jsonl")
UNFINISHED = "".join(GAME.splitlines(keepends=True)[:5])


def test_a_file_of_format_1_opens():
    assert KNOWN.setup.players == (
        Player("Zoë", False, "heart", 1),
        Player("Gander", True, "ball", 2),
    )
    assert (KNOWN.setup.own_dice, KNOWN.setup.seed) == (True, 7)
    assert KNOWN.setup.rules.variant.name == "Über den Hügel"
    assert KNOWN.setup.rules.changes == {"first": "highest", "bog": "1"}
    assert KNOWN.started == "2026-12-25T05:26:41+00:00"
    assert (len(KNOWN.game.throws), len(KNOWN.game.race)) == (9, 7)
    assert (KNOWN.game.state.squares, KNOWN.game.state.winner) == ((30, 18), 0)


@settings(max_examples=40)
@given(game=games(random_variants()))
def test_any_game_is_read_as_it_was_written(game):
    setup = Setup(
        game.rules, with_bots([Player("李雷 \\")], len(game.state.pawns) - 1), seed=-(9**99)
    )
    file = new_journal()
    file.record(Timeline.of(setup, game), ())
    file.close()
    saved = read_game(file.path)
    assert (saved.setup, saved.game) == (setup, game)
    assert (summarise(file.path).throws, summarise(file.path).finished) == (
        len(game.race),
        game.state.over,
    )


def test_nothing_is_written_before_the_first_throw():
    new_table()[0].close()
    assert not games_folder().exists()


def test_a_game_goes_on_as_it_would_have_after_its_board_has_gone(tmp_path):
    board = written(tmp_path / "hill.toml", BOARD)
    unbroken, path = saved_game(variant=board), saved_game(3, variant=board)
    board.unlink()
    play(open_game(path)).close()
    assert read_game(path).game == read_game(unbroken).game
    assert set(games_folder().iterdir()) == {path, unbroken}


@pytest.mark.parametrize("saving", ["utf-8", "notepad's unicode", "blank lines"])
@pytest.mark.parametrize("undos", [0, 1])
def test_a_file_saved_by_an_editor_opens_and_goes_on(tmp_path, saving, undos):
    path = written(tmp_path / "game.jsonl", SAVINGS[saving](UNFINISHED))
    table = open_game(path)
    assert (table.setup, table.game) == (KNOWN.setup, KNOWN.game.rewound(4))
    for _ in range(undos):
        assert table.undo()
    play(table, 3).undo()
    play(table).close()
    assert read_game(path).game == table.game


@every_saving
def test_a_file_saved_by_an_editor_is_utf_8_from_its_next_throw(tmp_path, saved):
    path = written(tmp_path / "game.jsonl", saved(UNFINISHED))
    path.chmod(0o640)
    open_game(path).close()
    assert path.read_bytes() == saved(UNFINISHED)
    table = play(open_game(path), 1)
    lines = path.read_bytes().decode("utf-8").split("\n")
    assert [line[:1] + line[-1:] for line in lines] == ["{}"] * 6 + [""]
    assert (read_game(path).game, path.stat().st_mode & 0o777) == (table.game, 0o640)
    copies = [each.read_bytes() for each in tmp_path.iterdir() if each != path]
    assert copies == ([saved(UNFINISHED)] if saved is SAVINGS["windows-1252"] else [])
    with pytest.raises(FileError, match="already open"):
        open_game(path)
    table.close()


@pytest.mark.parametrize("saving", ["utf-8", "notepad's unicode"])
def test_a_file_cut_off_anywhere_opens_up_to_its_last_whole_throw(tmp_path, saving):
    content, path = SAVINGS[saving](GAME), tmp_path / "game.jsonl"
    ends = [len(SAVINGS[saving](GAME[:at])) for at, each in enumerate(GAME) if each == "\n"]
    near_an_end = [end + step for end in (ends[0], ends[-2]) for step in range(-3, 6)]
    at_either_end = [*range(4), *range(len(content) - 5, len(content) + 1)]
    for length in {*near_an_end, *at_either_end, *range(0, len(content), 61)}:
        written(path, content[:length])
        whole = sum(end <= length for end in ends)
        if not whole:
            with pytest.raises(FileError, match="damaged"):
                open_game(path)
            continue
        table = open_game(path)
        assert table.game == KNOWN.game.rewound(whole - 1)
        play(table, 1).close()
        assert read_game(path).game == table.game


def test_zeros_left_by_a_power_cut_are_dropped(tmp_path):
    path = written(tmp_path / "game.jsonl", UNFINISHED + "\0" * 4096)
    play(open_game(path), 1).close()
    assert len(read_game(path).game.throws) == 5


DAMAGE = {
    "newer": GAME.replace('"format": 1', '"format": 5', 1) + "not JSON at all\n",
    "empty": "",
    "another kind of file": BOARD,
    "another kind of JSON": '{"hello": 1}\n',
    "a broken line": GAME.replace('"dice": [1, 2]', '"dice": [1, 2'),
    "a lost line": GAME.replace(GAME.splitlines()[3], ""),
    "altered dice": GAME.replace("[1, 3]", "[1, 2]"),
    "a seven": GAME.replace("[1, 3]", "[1, 7]"),
    "three dice": GAME.replace("[1, 3]", "[1, 1, 2]"),
    "a throw after the end": GAME + GAME.splitlines()[-1],
    "words at the end": GAME + "hello",
    "an escape in a name": GAME.replace("Gander", r"\u001b[2J"),
    "half a character": GAME.replace("Rope", r"\ud800"),
    "no such seat": GAME.replace('"lot": 0', '"lot": 2'),
    "no such time": GAME.replace('"started": "', '"started": "x'),
    "no board": GAME.replace('"board": {', '"board": null, "was": {'),
    "a huge number": GAME.replace('"seed": 7', '"seed": ' + "9" * 9999),
    "deep nesting": '{"format": ' + "[" * 100_000 + "\n",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_told_and_never_written(tmp_path, damage):
    path = written(tmp_path / "game.jsonl", DAMAGE[damage])
    for read in (open_game, open_game, read_game):  # twice, since a refusal must free the lock
        with pytest.raises(FileError) as caught:
            read(path)
        what = str(caught.value.problems[0].what)
        assert ("newer version" if damage == "newer" else "damaged") in what
        assert str(caught.value).isprintable()
    assert path.read_bytes() == DAMAGE[damage].encode()


def test_the_file_follows_every_throw_and_undo():
    table, path = new_table("royal")
    for throws, undos in [(3, 1), (4, 6), (2, 0), (10_000, 1)]:
        play(table, throws)
        assert read_game(path).game == table.game
        for _ in range(undos):
            assert table.undo()
            assert read_game(path).game == table.game
    table.close()


def test_a_game_stops_growing_at_the_size_that_can_be_opened(monkeypatch):
    table, path = new_table()
    play(table, 2)
    monkeypatch.setattr(journal, "LARGEST_GAME", path.stat().st_size + 10)
    play(table, 2).close()
    assert "limit" in str(table.save_error)
    assert read_game(path).game == table.game.rewound(2)


@posix_only
def test_a_file_deleted_in_mid_game_is_written_again():
    table, path = new_table()
    play(table, 2)
    path.unlink()
    play(table, 1).close()
    assert read_game(path).game == table.game


def test_a_file_changed_in_mid_game_is_left_for_a_new_one():
    table, path = new_table()
    play(table, 2)
    written(path, "mine now")
    play(table, 1).close()
    (other,) = set(games_folder().iterdir()) - {path}
    assert (path.read_text(), read_game(other).game) == ("mine now", table.game)


def test_an_authors_own_goose_is_not_translated_in_a_saved_game(tmp_path):
    own = BOARD.replace('name = "Rope bridge"', "").replace('"goose"', '"goose"\nname = "Goose"')
    path = saved_game(1, variant=written(tmp_path / "hill.toml", own))
    squares, dutch = read_game(path).setup.rules.squares, translator_for("nl")
    assert [dutch(squares[at].name) for at in (5, 17)] == ["Goose", "Brug"]
