"""Writes fail at each point of a hosted table's life, and nothing is lost once they work."""

import errno
import json
import shutil
from pathlib import Path

import pytest

from goose_tui.rooms import Guest
from goose_tui.storage.games import read_game
from goose_tui.storage.paths import tables_folder
from tests.rooms.support import finish, held, names, throw
from tests.server.support import MemoryPipe, new_lobby, serving
from tests.storage.support import Disk


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def life(lobby):
    """Gives the room after each thing that happens to it."""
    ann = lobby.open(Guest("ann", "here", "SHA256:a"))
    yield (room := ann.room)
    bob = lobby.join(Guest("bob", "here"), room.code)
    for deed in (
        lambda: None,
        ann.seating.add_bot,
        lambda: ann.choose(rules=room.setup.rules.changed("first", "listed"), listed=True),
        ann.begin,
        lambda: throw(ann),
        lambda: finish(room.table),
        bob.rematch,
        lambda: throw(ann),
        lambda: finish(room.table),
        ann.reopen,
        lambda: bob.seating.rename(room.players[1], "Rob"),
        ann.begin,
        lambda: throw(ann),
    ):
        deed()
        yield room


def after_a_kill(room):
    """What another server finds, when this one has had no chance to write any more."""
    copy = tables_folder() / "K7M4QX"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(tables_folder() / room.code, copy)
    (lobby := new_lobby()).restore()
    found = lobby.rooms["K7M4QX"]
    if found.table:
        found.table.close()
    return found.setup, found.table and found.table.game


@pytest.mark.parametrize(
    ("length", "recovery"), [(1, "the next change"), (2, "time alone"), (5, "the next change")]
)
@pytest.mark.parametrize("first", range(13))
async def test_a_table_is_whole_after_a_spell_of_failed_writes(disk, first, length, recovery):
    lobby, last = new_lobby(), min(first + length, 13) - 1
    points = life(lobby)
    for point in range(last + 1):
        disk.is_broken = point >= first
        room = next(points)
        assert bool(room.save_error) == disk.is_broken
    disk.is_broken = False
    if recovery == "time alone":
        lobby.sweep()
    else:
        next(points)
    assert room.save_error is None
    assert after_a_kill(room) == (room.setup, room.table and room.table.game)
    lobby.close()


async def test_a_game_that_was_written_without_its_seats_is_still_restored():
    lobby = new_lobby()
    ann = lobby.open(Guest("ann", "here", "SHA256:a"))
    file = tables_folder() / ann.room.code / "table.json"
    before = file.read_bytes()
    ann.seating.add_bot()
    ann.seating.add_player("Tot")
    ann.begin()
    lobby.close()
    file.write_bytes(before)
    (lobby := new_lobby()).restore()
    back = lobby.join(Guest("ann", "here", "SHA256:a"), ann.room.code)
    assert (names(back.room), held(back)) == (["Ann", "Gander", "Tot"], [0])


async def test_a_seat_that_was_stored_with_only_a_key_gets_a_word_that_lasts():
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "table-1", tables_folder() / "K7M4QX")
    words = []
    for _start in range(2):
        (lobby := new_lobby(abandoned_seconds=10**10)).restore()
        words.append(lobby.join(Guest("a", "here", "SHA256:example"), "K7M4QX").word)
        lobby.close()
    stored = json.loads((tables_folder() / "K7M4QX" / "table.json").read_text())["players"][0]
    assert (stored["key"], [stored["word"]] * 2) == ("SHA256:example", words)


async def test_a_table_that_could_not_be_deleted_is_deleted_later(monkeypatch):
    def refuse(*_arguments, **_options):
        raise OSError(errno.EROFS, "Read-only file system")

    lobby = new_lobby()
    ann = lobby.open(Guest("ann", "here"))
    ann.leave()
    with monkeypatch.context() as broken:
        broken.setattr("os.unlink", refuse)
        lobby.discard(ann.guest, ann.room)
    assert (tables_folder() / ann.room.code).exists()
    lobby.sweep()
    assert list(tables_folder().iterdir()) == []


@pytest.mark.parametrize("terminal", ["xterm", None])
async def test_guests_are_told_of_each_spell_and_of_its_end(disk, terminal, monkeypatch):
    monkeypatch.setattr("goose_tui.server.server._ROUND_SECONDS", 0.05)

    async def told(words):
        await ann.sees(words)
        if terminal:
            ann.send("\x1b[27u")  # esc, which closes the notes
        await ann.settle()
        ann.forget()

    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new", terminal)
        await ann.sees("Table")
        (room,) = server.services.lobby.rooms.values()
        for change in ("b", "\r", " ") if terminal else ("bot\n", "\n", "\n"):
            room.change_setup(rules=room.setup.rules.changed("first", "listed"))
            disk.is_broken = True
            ann.send(change)
            await told("not being saved")
            if terminal:
                assert ("NOT SAVED" if room.table else "not being saved") in ann.text
            disk.is_broken = False
            await told("Saving works again")


@pytest.mark.parametrize("failing_from", [0, 1])
async def test_games_that_end_while_writes_fail_are_written_whole_and_in_order(disk, failing_from):
    lobby, games = new_lobby(), []
    ann = lobby.open(Guest("ann", "here"))
    ann.seating.add_bot()
    for step, deed in enumerate((ann.begin, ann.rematch, ann.rematch)):
        disk.is_broken = step >= failing_from
        deed()
        disk.is_broken = True
        finish(ann.room.table)
        games.insert(0, ann.room.table.game)
    disk.is_broken = False
    lobby.sweep()
    assert ann.room.save_error is None
    assert [read_game(path).game for path in ann.room.earlier_games] == games
    assert after_a_kill(ann.room)[1] == games[0]


async def test_a_seat_stays_its_owners_if_only_the_game_knows_of_its_new_id():
    lobby = new_lobby()
    ann = lobby.open(Guest("ann", "here", "SHA256:a"))
    room = ann.room
    ann.seating.add_bot()
    ann.seating.add_player("Cy")
    ann.begin()
    finish(room.table)
    ann.seating.remove(room.players[2])
    ann.reopen()
    cy = lobby.join(Guest("cyy", "there"), room.code)
    ann.begin()
    file = tables_folder() / room.code / "table.json"
    before = file.read_bytes()
    cy.seating.rename(room.players[2], "Cy")
    file.write_bytes(before)
    assert after_a_kill(room)[0] == room.setup
    lobby.close()
