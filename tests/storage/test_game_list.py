import os

import pytest

from goose_tui.storage.games import (
    delete_game,
    game_to_resume,
    list_games,
    listing,
    open_game,
    read_game,
    summarise,
)
from goose_tui.storage.games import format as game_format
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError
from tests.storage.support import FIXTURES, GAME, play, saved_game, written


def played_at(seconds, path):
    os.utime(path, (seconds, seconds))
    return path


def test_no_folder_means_no_games():
    assert (list_games(), game_to_resume()) == ([], None)


def test_games_are_listed_by_when_they_were_last_played():
    newer, older = played_at(2000, saved_game(2)), played_at(1000, saved_game(2))
    written(games_folder() / "notes.txt", "")
    (games_folder() / "folder.jsonl").mkdir()
    open_game(older).close()
    assert list_games() == [newer, older]
    play(open_game(older), 1).close()
    assert list_games() == [older, newer]


def test_a_summary():
    won = summarise(FIXTURES / "game-1.jsonl")
    assert (won.names, won.variant, won.throws) == (("Zoë", "Gander"), "Über den Hügel", 7)
    assert (won.finished, won.winner, won.problem) == (True, "Zoë", None)
    begun = summarise(played_at(10**9, saved_game(1, variant="royal")))
    assert (begun.throws, begun.finished, begun.winner) == (0, False, None)
    assert begun.last_played.timestamp() == 10**9


def test_a_damaged_game_is_listed_skipped_and_can_be_deleted():
    unfinished = played_at(1000, saved_game(2))
    written(games_folder() / "won.jsonl", GAME.encode("utf-16"))
    damaged = written(games_folder() / "damaged.jsonl", "nonsense\n" * 10)
    assert "damaged" in str(summarise(damaged).problem)
    assert game_to_resume().path == unfinished
    delete_game(damaged)
    assert damaged not in list_games()


def test_finished_games_are_passed_without_being_replayed(monkeypatch):
    unfinished = played_at(1000, saved_game(2))
    for number in range(200):
        written(games_folder() / f"{number}.jsonl", GAME)
    read = []
    monkeypatch.setattr(listing, "summarise", lambda path: read.append(path) or summarise(path))
    assert game_to_resume().path == unfinished
    assert read == [list_games()[0], unfinished]
    assert len(list_games()) == 201


def test_resume_reads_only_the_ends_of_finished_games(call, monkeypatch):
    for number in range(50):
        written(games_folder() / f"{number}.jsonl", GAME)
    read = []
    monkeypatch.setattr(game_format, "read_bytes", lambda path, limit: read.append(path) or b"")
    status, _out, error = call("resume")
    assert (status, read) == (2, list_games()[:1])  # which may be an evening's last game
    assert "no unfinished game" in error


@pytest.mark.parametrize("second", ["{}", GAME.splitlines()[2]])
def test_a_damaged_game_is_read_no_further_than_the_damage(monkeypatch, second):
    path = written(games_folder() / "1.jsonl", "\n".join([GAME.splitlines()[0], *[second] * 999]))
    read, parse = [], game_format.parse_line
    monkeypatch.setattr(game_format, "parse_line", lambda line: read.append(line) or parse(line))
    with pytest.raises(FileError, match="line 2"):
        read_game(path)
    assert read == [second]
