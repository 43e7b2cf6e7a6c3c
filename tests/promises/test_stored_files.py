"""A real file of each format, and one of each kind in each form that docs/files.md lists."""

import codecs
import json
import re

import pytest

from goose_tui import Rules, load_variant
from tests.promises.readers import (
    restored_evening,
    restored_fines,
    restored_owners,
    restored_pawns,
    restored_story,
    restored_table,
    saved_pawns,
    saved_players,
    stored_pawns,
    stored_settings,
    stored_stakes,
)
from tests.storage.support import BOARD, FIXTURES, GAME, ROME, SAVINGS, SETTINGS, written


def outside_names(pattern, change):
    return lambda text: re.sub(pattern, lambda match: change(match[0]), text).encode()


WORDS = r'"(?:return|share|swap|highest|listed|repeat|jump|wait|won|royal|slow|day|star|moon)"'
FORMS = SAVINGS | {
    "utf-32-be with a mark": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "utf-16 with cr": lambda text: text.replace("\n", "\r").encode("utf-16"),
    "windows-1252 with crlf": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "capital words": outside_names(WORDS, str.upper),
    "spaces in words": outside_names(WORDS, lambda word: f'" {word[1:-1]} "'),
    "spaces in names": outside_names(r'"(?:Zoë|Gander|Rope bridge)"', lambda n: f'" {n[1:-1]} "'),
    "spaces around values": outside_names(r'(?<=":) |(?<= =) ', lambda _: " \t "),
}
every_form = pytest.mark.parametrize("saved", FORMS.values(), ids=FORMS)
SOME_FORMS = ("utf-8", "capital keys", "capital words", "numbers in quotes", "spaces in names")
"""Those that touch keys and values. Bytes and line ends are read alike in every format."""
some_forms = pytest.mark.parametrize("saved", [*map(FORMS.get, SOME_FORMS)], ids=SOME_FORMS)
TABLE = FIXTURES / "table-1"


@every_form
def test_a_board(tmp_path, saved):
    board = load_variant(written(tmp_path / "variant-1.toml", saved(BOARD)))
    assert board == load_variant(FIXTURES / "variant-1.toml")
    assert (board.name, board.finish, board.dice) == ("Über den Hügel", 30, 2)


@pytest.mark.parametrize("name", ["é", "Œuf à l’oie", "5 € – “Ÿ”", "ÅÄÖ åäö", "Ñandú", "ß", "×"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_short_board_keeps_its_accents(tmp_path, name, encoding):
    text = f'format=1\nname="{name}"\nfinish=12\ndice=1'
    assert load_variant(written(tmp_path / "short.toml", text.encode(encoding))).name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_board_in_another_script(tmp_path, encoding):
    about = "鹅的游戏, Το παιχνίδι της χήνας, Гусёк, بازی غاز 🪿 " * 10
    text = f'format=1\nname="Ċ"\nabout="{about}"\nfinish=12\ndice=1'
    board = load_variant(written(tmp_path / "far.toml", text.encode(encoding)))
    assert (board.name, board.about) == ("Ċ", about.strip())


@every_form
def test_settings(saved):
    assert stored_settings(saved(SETTINGS)) == {
        "players": [("Zoë", False), ("Bob", False), ("Gander", True)],
        "variant": "royal",
        "rules": {"inn": "2", "collision": "share"},
        "own_dice": True,
        "speed": "slow",
        "theme": "day",
        "odds": True,
    }


@every_form
def test_a_game(call, tmp_path, saved):
    result = call("replay --json", written(tmp_path / "game.jsonl", saved(GAME)))
    assert result[:2] == call("replay --json", FIXTURES / "game-1.jsonl")[:2]
    assert json.loads(result[1].splitlines()[-1]) == {
        "player": "Zoë",
        "dice": [2, 4],
        "squares": [30, 18],
        "waits": [0, 0],
        "next": None,
        "winner": "Zoë",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_game_cut_off_in_mid_character(call, tmp_path, encoding):
    content = GAME[: GAME.rindex("ë") + 1].encode(encoding)[:-1]
    path = written(tmp_path / "game.jsonl", content)
    whole = call("replay --json", FIXTURES / "game-1.jsonl")[1].splitlines()
    assert call("replay --json", path)[1].splitlines() == whole[:-1]
    assert "Zoë wins!" in call("resume", path, typed="2+4\n")[1]
    assert call("replay --json", path)[1].splitlines() == whole


@every_form
async def test_a_hosted_table(saved):
    files = {path.name: saved(path.read_text(encoding="utf-8")) for path in TABLE.iterdir()}
    assert restored_table(files) == {
        "players": [
            ("Ann", ("SHA256:example", "Ann")),
            ("Zoë", ("bakotemiru", "Zoe")),
            ("Gander", None),
        ],
        "listed": True,
        "patience": 120,
        "rules": ("family", {"first": "listed"}),
        "squares": (26, 12, 4),
    }


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


@some_forms
@pytest.mark.parametrize(
    ("kind", "pawns"), [("1", ["heart", "ball", "star"]), ("1-pawns", ["star", "heart", "moon"])]
)
async def test_pawns_are_as_written_or_else_in_order(tmp_path, saved, kind, pawns):
    game = written(tmp_path / "game.jsonl", saved(fixture(f"game-{kind}.jsonl")))
    table = {path.name: saved(fixture(path)) for path in (FIXTURES / f"table-{kind}").iterdir()}
    assert stored_pawns(saved(fixture(f"settings-{kind}.toml"))) == pawns
    assert saved_pawns(game) == pawns[:2]
    assert restored_pawns(table) == pawns


@some_forms
def test_a_game_of_format_2(call, tmp_path, saved):
    result = call("replay --json", written(tmp_path / "game.jsonl", saved(fixture("game-2.jsonl"))))
    lines = [json.loads(each) for each in result[1].splitlines()]
    assert [each["event"] for each in lines if "event" in each] == [
        "join",
        "join",
        "leave",
        "play-on",
    ]
    assert lines[-1] == {
        "player": "Gander",
        "dice": [1, 1],
        "squares": [4, 63, 7, None],
        "waits": [0, 0, 0, 0],
        "next": "Ann",
        "winner": "Zoë",
        "places": ["Zoë"],
        "counters": [13, 13, 11, 11],
        "pot": 0,
    }


@some_forms
async def test_a_hosted_table_of_format_2(saved):
    folder = FIXTURES / "table-2"
    files = {path.relative_to(folder): saved(fixture(path)) for path in folder.rglob("*.json*")}
    assert restored_evening(files) == {
        "players": [("Ann", True, False), ("Zoë", True, True), ("Gander", False, True)],
        "stakes": True,
        "tally": [
            ("Ann", 2, (1,), 13),
            ("Zoë", 2, (1,), 13),
            ("Gander", 1, (), 11),
            ("Tot", 1, (), 11),
        ],
        "earlier winners": [1, 0],
    }


async def test_a_traditional_board_in_format_1_gets_its_fines():
    fines = restored_fines({path.name: path.read_bytes() for path in TABLE.iterdir()})
    assert fines == dict.fromkeys([6, 19, 31, 42, 52, 58], 1)


@some_forms
def test_stakes_are_off_in_settings_that_do_not_name_them(saved):
    assert stored_stakes(saved(fixture("settings-1-stakes.toml")))
    assert not stored_stakes(saved(SETTINGS))


@some_forms
def test_a_board_with_stories_and_a_picture_of_its_own(tmp_path, saved):
    board = load_variant(written(tmp_path / ROME.name, saved(fixture(ROME.name))))
    assert board == load_variant(ROME)


@some_forms
def test_a_game_of_format_3(call, tmp_path, saved):
    path = written(tmp_path / "game.jsonl", saved(fixture("game-3.jsonl")))
    last = json.loads(call("replay --json", path)[1].splitlines()[-1])
    assert (last["squares"], last["waits"]) == ([22, 3], ["six", 0])
    assert "Story: A she-wolf raised the twins." in call("replay", path)[1]


@some_forms
async def test_a_hosted_table_of_format_3(saved):
    files = {path.name: saved(fixture(path)) for path in (FIXTURES / "table-3").iterdir()}
    assert restored_story(files) == (load_variant(ROME), {"first": "listed"})


@some_forms
def test_a_board_of_format_2(tmp_path, saved):
    rules = Rules.of(load_variant(written(tmp_path / "a.toml", saved(fixture("variant-2.toml")))))
    assert (rules.value("bonus"), rules.value("kind.bonus")) == ("six", "2")


@some_forms
def test_settings_of_format_2(saved):
    content = saved(fixture("settings-2.toml"))
    found = stored_settings(content)
    assert (found["variant"], found["rules"]) == ("italian", {"bonus": "double", "inn": "2"})
    assert (stored_pawns(content), stored_stakes(content)) == (["star", "heart"], True)


@some_forms
def test_a_game_of_format_4(call, tmp_path, saved):
    path = written(tmp_path / "game.jsonl", saved(fixture("game-4.jsonl")))
    last = json.loads(call("replay --json", path)[1].splitlines()[-1])
    assert (last["squares"], last["waits"]) == ([5, 12, 2], [2, 0, 0])
    assert (last["winner"], last["counters"]) == ("Rob", [12, 14, 10])
    assert saved_players(path) == [
        [(1, "Zoë"), (2, "Bob"), (3, "Cy")],
        [(2, "Rob"), (1, "Zoë"), (4, "Di")],
    ]


@some_forms
async def test_a_hosted_table_of_format_4(saved):
    folder = FIXTURES / "table-4"
    files = {path.relative_to(folder): saved(fixture(path)) for path in folder.rglob("*.json*")}
    assert restored_owners(files) == (
        [(1, "Ann"), (2, "Zoë"), (4, "Gander")],
        [("totiwizato", "SHA256:example"), ("renokukuva", None), None],
    )
