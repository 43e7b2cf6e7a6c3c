"""No file is misread without a word."""

import json

import pytest

from goose_tui import GooseError, load_variant
from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import settings_file, tables_folder, variants_folder
from goose_tui.storage.preferences import Preferences
from tests.server.support import new_lobby
from tests.storage.support import FIXTURES, GAME, ROOT, written
from tests.support import game_in_terminal

TOLD = "This is not UTF-8, so the whole file was read as Windows-1252"


def board(name, more=""):
    return f'format = 1\nname = "{name}"\nfinish = 20\ndice = 1\n{more}'


NOT_UNICODE = {
    "polish": (board("Gęś w Łodzi").encode("cp1250"), 2),
    "russian": (board("Гусёк").encode("cp1251"), 2),
    "mac, with cr": (board("Zoé").replace("\n", "\r").encode("mac_roman"), 2),
    "western": (board("Daniël").encode("cp1252"), 2),
    "stray byte": (board("Zoé").encode() + b"# r\xe9vis\xe9\n", 5),
}


@pytest.mark.parametrize(("content", "line"), NOT_UNICODE.values(), ids=NOT_UNICODE)
def test_a_board_that_is_not_unicode_is_read_as_windows_1252_and_said_to_be(
    tmp_path, caplog, content, line
):
    name = load_variant(written(tmp_path / "old.toml", content)).name
    assert f'"{name}"' in content.decode("cp1252")
    assert f"old.toml: line {line}: {TOLD}" in caplog.text


def test_a_file_that_is_not_even_windows_1252_is_refused_with_its_line(tmp_path):
    with pytest.raises(GooseError, match=r"line 2: .* in UTF-8"):
        load_variant(written(tmp_path / "old.toml", board("Père").encode("mac_roman")))


@pytest.mark.parametrize(
    "line", ["rules --variant old", "variants", "variants old", "--bots 2 --variant old"]
)
def test_each_command_tells_of_it_once(call, line):
    written(variants_folder() / "old.toml", NOT_UNICODE["polish"][0])
    status, _, error = call(line)
    assert (status, error.count(TOLD)) == (0, 1)


def test_the_screens_tell_of_it_in_the_readers_language():
    written(settings_file(), 'players = ["Michał", "Bob"]'.encode("cp1250"))
    with game_in_terminal("--language", "nl") as terminal:
        terminal.until(lambda: b"Windows-1252" in terminal.output.partition(b"?1049h")[2])
        assert b"This is not" not in terminal.output


async def test_a_saved_game_and_a_hosted_table_are_told_of_too(call, tmp_path, caplog):
    assert TOLD in call("replay --json", written(tmp_path / "g.jsonl", GAME.encode("cp1252")))[2]
    stored = (FIXTURES / "table-1" / "table.json").read_text(encoding="utf-8").encode("cp1252")
    folder = written(tables_folder() / "K7M4QX" / "table.json", stored).parent
    (lobby := new_lobby()).restore()
    lobby.close()
    assert f"table.json: line 1: {TOLD}" in caplog.text
    assert [path.read_bytes() for path in folder.glob("*.bak")] == [stored]


def test_settings_that_may_be_misread_are_copied_aside_before_they_are_rewritten(caplog):
    original = 'format = 1\r\nplayers = ["Michał", "Małgosia"]\r\n'.encode("cp1250")
    preferences = (written(settings_file(), original), Preferences())[1]
    assert f"line 2: {TOLD}" in caplog.text
    for speed in ("slow", "fast"):
        assert preferences.remember(speed=speed) is None
    (copy,) = set(settings_file().parent.iterdir()) - {settings_file()}
    assert (copy.read_bytes(), copy.name in caplog.text) == (original, True)
    assert Preferences().settings.speed == "fast"


def test_files_that_notepad_gave_another_ending_are_found():
    path = written(variants_folder() / "Rome.TOML.txt", board("Rome"))
    written(variants_folder() / "notes.txt", "not a board")
    written(settings_file().with_name("settings.toml.txt"), 'variant = "rome"')
    preferences = Preferences()
    assert (preferences.boards()[-1].key, preferences.catalogue.broken) == ("Rome", ())
    assert preferences.last_game().rules.variant == load_variant(path.with_suffix(""))


def test_a_comma_may_end_an_inline_table(tmp_path):
    path = written(tmp_path / "b.toml", board("B", 'rules = {overshoot = "win",}'))
    assert load_variant(path).conventions.overshoot == "win"
    written(settings_file(), 'players = [{name = "Zoë",}, "Bob"]')
    preferences = Preferences()
    assert (preferences.mistakes, preferences.remember(speed="slow")) == ([], None)


def test_an_own_family_board_without_fines_comes_back_as_it_was_saved(call, tmp_path):
    lines = (ROOT / "variants" / "family.toml").read_text(encoding="utf-8").splitlines(True)
    path = written(tmp_path / "family.toml", "".join(x for x in lines if not x.startswith("fine")))
    call("--players Ann,Bob --variant", path, typed="\n")
    squares = read_game(*list_games()).setup.rules.variant.squares
    assert {square.fine for square in squares} == {0}


@pytest.mark.parametrize("key", ["name", "rules"])
def test_a_heap_of_escaped_accents_is_refused_without_being_sorted(tmp_path, monkeypatch, key):
    def normalize(_form, text):
        assert len(text) < 1000
        return text

    header, rest = GAME.split("\n", 1)
    heap, table = "e" + "\u0301\u0316" * 60_000, json.loads(header)
    table["board"][key] = heap if key == "name" else {heap: heap}
    path = written(tmp_path / "game.jsonl", f"{json.dumps(table)}\n{rest}")
    with monkeypatch.context() as patched:
        patched.setattr("unicodedata.normalize", normalize)
        with pytest.raises(GooseError, match="damaged"):
            read_game(path)
