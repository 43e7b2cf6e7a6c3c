"""Files that earlier versions wrote, beside what those versions read from them."""

import json
import shutil
from unittest.mock import ANY

import pytest

from goose_tui import load_variant
from goose_tui.engine import WAITS, Alter
from goose_tui.storage import boards
from goose_tui.storage.games import open_game
from goose_tui.storage.preferences import Preferences
from goose_tui.table import Player
from tests.promises.releases import (
    board_facts,
    game_facts,
    installed,
    restored,
    settings_facts,
    table_facts,
)
from tests.storage.support import FIXTURES, ROOT

KNOWN = {
    f"{path.parent.name}/{name}": facts
    for path in sorted(FIXTURES.glob("*/known.json"))
    for name, facts in json.loads(path.read_text(encoding="utf-8")).items()
}


def every(kind):
    return pytest.mark.parametrize("name", [name for name in KNOWN if f"/{kind}/" in name])


def key_today(key, value):
    """A wait kind with the name of a later convention now needs `kind.` before it."""
    is_taken = key in ("bonus", "relapse", "dice", "one-die", "start")
    return f"kind.{key}" if is_taken and value in WAITS else key


def assert_known(name, found):
    known = dict(KNOWN[name])
    if "/wait-" in name and "changes" in known:
        known["changes"] = {key_today(*each): each[1] for each in known["changes"].items()}
    if "/tables/" in name:  # an owner whose word was not stored gets a new one
        known["players"] = [
            [*player, word or (login and ANY), login] for *player, word, login in known["players"]
        ]
    assert {key: found[key] for key in known} == known


def test_every_fixture_of_a_release_is_known():
    releases = (path.parent for path in FIXTURES.glob("*/known.json"))
    found = (path for folder in releases for path in folder.glob("*/*"))
    assert {path.relative_to(FIXTURES).as_posix() for path in found} == set(KNOWN)


@every("boards")
def test_a_board(name):
    assert_known(name, board_facts(FIXTURES / name))


@every("games")
def test_a_game_is_left_as_it_is_until_its_next_event(name, tmp_path):
    path = installed(FIXTURES / name, tmp_path)
    assert_known(name, game_facts(path))
    table = open_game(path)
    table.save()
    assert path.read_bytes() == (FIXTURES / name).read_bytes()
    table.change(Alter(table.game.state.seated[0], Player("Newly Named")))
    table.close()
    assert path.read_bytes().startswith(b'{"format": 4,')
    again = open_game(path)
    again.close()
    assert list(again.timeline.beats) == list(table.timeline.beats)


@every("tables")
async def test_a_hosted_table(name, tmp_path):
    path = installed(FIXTURES / name, tmp_path)
    room = restored()
    assert_known(name, table_facts(room))
    room.change_setup(patience=15)
    room.close()
    assert path.read_bytes().startswith(b'{"format": 4,')
    again = restored()
    again.close()
    assert (again.setup, table_facts(again)) == (room.setup, table_facts(room))


@every("settings")
def test_settings(name, tmp_path):
    path = installed(FIXTURES / name, tmp_path)
    assert_known(name, before := settings_facts())
    assert Preferences().remember(odds=not before["odds"]) is None
    assert "format = 2" in path.read_text(encoding="utf-8")
    assert settings_facts() == before | {"odds": not before["odds"]}


async def test_a_change_to_the_shipped_boards_changes_no_stored_game(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "variants", tmp_path / "variants")
    for path in folder.iterdir():
        text = path.read_text(encoding="utf-8")
        path.write_text(
            text.replace("fine = 1", "fine = 2").replace("to = 12", "to = 13"), encoding="utf-8"
        )
    monkeypatch.setattr(boards, "bundled", lambda _name: folder)
    assert {square.fine for square in load_variant("family").squares} == {0, 2}
    for name in KNOWN:
        if name.startswith("aea4446/games/"):
            assert_known(name, game_facts(FIXTURES / name))
    installed(FIXTURES / (name := "aea4446/tables/mid-race"), tmp_path)
    (room := restored()).close()
    assert_known(name, table_facts(room))
