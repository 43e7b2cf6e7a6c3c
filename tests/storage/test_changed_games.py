"""Games with changes at the table, stakes and a tally."""

import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings

from goose_tui import GooseError
from goose_tui.rooms import Member
from goose_tui.storage.games import (
    game_to_resume,
    list_games,
    new_journal,
    open_game,
    read_game,
    summarise,
)
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import Table
from tests.storage.support import FIXTURES, new_table, play, saved_game
from tests.strategies import shipped_variants, tables
from tests.support import go_on, member_at, table_of


@settings(max_examples=40)
@given(tables(shipped_variants, most_events=250))
def test_any_mix_of_throws_and_changes_is_read_back_as_it_was(table):
    with TemporaryDirectory() as folder:
        journal, timeline = new_journal(Path(folder)), table.timeline
        for count in range(1, len(table.game.events), 7):
            timeline = timeline.following(replace(table.game, events=table.game.events[:count]))
            journal.record(timeline, ())
        journal.record(table.timeline, ())
        journal.close()
        saved, summary = read_game(journal.path), summarise(journal.path)
    state, again = table.game.state, Table(saved.setup, saved.game)
    assert (again.game, again.setup.names) == (table.game, table.setup.names)
    assert (again.setup.looks, again.tally) == (table.setup.looks, table.tally)
    assert (summary.names, summary.finished) == (table.setup.names, state.over)
    assert summary.winner == (None if state.winner is None else table.setup.names[state.winner])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"change": "leave", "player": "Ann"', '"change": "leave", "player": "Nobody"'),
        ('"change": "leave"', '"change": "play-on"'),
        ('"change": "leave"', '"change": "sulk"'),
        ('"becomes": {"name": "Cy"', '"becomes": {"name": "ann"'),
        ('"becomes"', '"became"'),
    ],
)
def test_a_change_that_was_tampered_with_is_named_by_its_line(old, new):
    table, path = new_table()
    go_on(table, "1+1 1+2 join:Cy leave:Ann 1+3").close()
    text = path.read_text(encoding="utf-8")
    line = text[: text.index(old)].count("\n") + 1
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(GooseError, match=f"line {line}"):
        read_game(path)


def test_a_file_with_too_many_joins_is_listed_as_damaged():
    table, path = new_table()
    go_on(table, "join:Cy").close()
    first, join = path.read_text(encoding="utf-8").splitlines()
    joins = (join.replace("Cy", f"Cy{number}") for number in range(12))
    path.write_text("\n".join([first, *joins]), encoding="utf-8")
    assert summarise(path).problem


@pytest.mark.parametrize("throws_given_up", [0, 1])
def test_an_evening_is_carried_on_before_a_race_that_it_gave_up(call, throws_given_up):
    member = Member.local(LocalStore(), table_of().setup)
    for throws in (10_000, throws_given_up, 10_000):
        member.begin()
        play(member.room.table, throws)
    member.room.close()
    assert (game_to_resume().number, game_to_resume().finished) == (2, True)
    assert len(list_games()) == 2 + throws_given_up
    assert "The tally after 2 games." in call("resume")[1]


def test_the_way_back_names_the_file_of_a_game_that_an_evening_comes_before(call):
    older = saved_game(throws=2)
    member = Member.local(LocalStore(), table_of().setup)
    for _game in range(2):
        member.begin()
        play(member.room.table)
    member.room.close()
    assert call("resume", older)[1].endswith(f"goose-tui resume {older}\n")


def test_a_file_outside_the_games_folder_is_never_deleted(tmp_path):
    table, path = new_table(folder=tmp_path)
    table.save()
    member_at(table).rematch()
    assert path.exists()


def test_a_game_is_written_as_the_newest_format_has_it(tmp_path):
    path = shutil.copyfile(FIXTURES / "game-4.jsonl", tmp_path / "game.jsonl")
    lines, table = path.read_bytes().splitlines(), open_game(path)
    path.unlink()
    table.save()
    table.close()
    assert path.read_bytes().splitlines() == [*lines[:-3], lines[-1]]  # only the last `next`
