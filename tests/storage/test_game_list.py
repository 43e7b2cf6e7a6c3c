import os

from goose_tui.storage.games import (
    delete_game,
    latest_unfinished,
    list_games,
    listing,
    open_game,
    read_game,
    summarise,
)
from goose_tui.storage.paths import games_folder
from tests.storage.support import FIXTURES, GAME, play, saved_game, written


def played_at(seconds, path):
    os.utime(path, (seconds, seconds))
    return path


def test_no_folder_means_no_games():
    assert (list_games(), latest_unfinished()) == ([], None)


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
    assert latest_unfinished() == unfinished
    delete_game(damaged)
    assert damaged not in list_games()


def test_finished_games_are_passed_without_being_replayed(monkeypatch):
    unfinished = played_at(1000, saved_game(2))
    for number in range(2000):
        written(games_folder() / f"{number}.jsonl", GAME)
    replayed = []
    monkeypatch.setattr(listing, "read_game", lambda path: replayed.append(path) or read_game(path))
    assert latest_unfinished() == unfinished
    assert replayed == [unfinished]
    assert len(list_games()) == 2001
