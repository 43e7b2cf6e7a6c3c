"""Where a reader's language comes from, how it is changed, and what never changes with it."""

import gc
import io
import json
import re
import sys
import weakref

import pytest

from goose_tui import Rules
from goose_tui.i18n.languages import LANGUAGES, language_of, translator_for
from goose_tui.i18n.messages import ENGLISH, _, figure, listed
from goose_tui.odds import DEFAULT_MARGIN
from goose_tui.storage.boards import board_source, load_variant
from goose_tui.storage.games import list_games
from goose_tui.storage.paths import settings_file
from goose_tui.storage.preferences import Preferences
from goose_tui.ui.stage.widget import caption
from tests.i18n.catalogues import FOREIGN, english_in
from tests.storage.support import every_saving, written
from tests.support import rules_of, run, table_of
from tests.ui.support import click_on, playing, text, until

GAME = {"en": "Game of the Goose", "fr": "Jeu de l'oie", "it": "Gioco dell'oca", "de": "Gänsespiel"}
NUMBER = {language: str(number) for number, language in enumerate(LANGUAGES, 1)}


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "nl_BE.UTF-8"}, "nl"),
        ({"LANG": "de_DE@euro"}, "de"),
        ({"LANG": "pt_BR.UTF-8"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "it_IT"}, "it"),
        ({"LANG": "nl_NL", "LC_MESSAGES": "it_IT", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "nl_NL", "LC_ALL": "", "LC_CTYPE": "fr_FR"}, "nl"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "nl_NL", "LANGUAGE": "nl", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:C:fr"}, "en"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "fr:C"}, "fr"),
        ({"LANG": "../../nl"}, "en"),
    ],
)
def test_a_locale_names_a_language(environment, language):
    assert language_of(environment) == language


def test_the_flag_comes_before_the_settings_and_they_before_the_system(call, monkeypatch):
    monkeypatch.setenv("LANG", "it_IT.UTF-8")
    assert call("rules")[1].startswith(GAME["it"])
    written(settings_file(), 'language = "fr"')
    assert call("rules")[1].startswith(GAME["fr"])
    assert call("rules --language=EN")[1].startswith(GAME["en"])
    for content in ('language = "auto"', 'language = "klingon"', "language = ["):
        written(settings_file(), content)
        assert call("rules")[1].startswith(GAME["it"])


@every_saving
def test_the_setting_is_read_however_it_is_saved(call, saved):
    written(settings_file(), saved('format = 1\nlanguage = "DE"\n'))
    assert call("rules")[1].startswith(GAME["de"])


def test_a_wrong_language_is_told_with_the_right_ones(call):
    status, _out, err = call("rules --language dutch")
    assert (status, "en, nl, fr, es, it or de" in err) == (2, True)
    written(settings_file(), 'language = "klingon"')
    assert "auto, en, nl, fr, es, it or de" in str(Preferences().mistakes[0])


@pytest.mark.parametrize("language", FOREIGN)
@pytest.mark.parametrize(
    "line",
    [
        "rules --variant fair",
        "rules --variant royal --rule inn=2",
        "referee 3+4 6+3 1+1 --at 60,0 --stakes",
        "odds",
        "check fair",
        "--bots 3 --seed 1 --variant fair --stakes",
        "--help",
        "odds --help",
        "--bots many",
        "--bots 99",
        "--plane",
        "--plain=1",
        "rules more",
        "resume nothing.jsonl",
        "print",
        "rulez",
        "odds --margin wide",
        "referee 7+1",
    ],
)
def test_a_command_speaks_no_english(call, monkeypatch, language, line):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setenv("LANGUAGE", language)
    if "--help" in line:  # of which Click keeps a part for as long as its process lasts
        out, err = run(*line.split()).stdout, ""
    else:
        _status, out, err = call(line)
    typed = r"(?m)^  \w+  |--?[\w-]+|[\w-]+=[\w-]+|\[.*?\]|[A-Z_]{4,}|goose-tui \w*|'\w+'"
    assert out or err
    assert english_in(re.sub(typed, " ", out + err), language, *re.findall(r"\w+", line)) == []


@pytest.mark.parametrize("name", ["Player 1", "speler 1"])
def test_the_referee_knows_a_default_name_as_it_shows_it_and_in_english(name):
    done = run("referee", f"leave:{name}", "--at", "0,0,0", "--json", "--language", "nl")
    assert json.loads(done.stdout)["player"] == "Player 1"


def test_the_help_gives_the_margin_that_is_used(call):
    assert f"{DEFAULT_MARGIN}]" in call("odds --help")[1]


def test_the_host_reads_english(call, monkeypatch):
    monkeypatch.setenv("LANG", "nl_NL.UTF-8")
    assert "Error: There is no limit" in call("serve --limit x=1")[2]


@pytest.mark.parametrize(
    "line", ["referee 3+4 1+1 --json", "odds --json", "replay --json", "variants fair"]
)
def test_what_programs_read_is_the_same_in_every_language(call, monkeypatch, line):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    call("--bots 2 --seed 1")
    assert len({call(line, "--language", language) for language in LANGUAGES}) == 1


@pytest.mark.parametrize("flags", ["--players Ann,Bob --variant fair", "--players Ann,Bob", ""])
def test_a_saved_game_is_the_same_in_every_language(call, monkeypatch, flags):
    written(settings_file(), 'players = ["Ann", {name = "Gander", bot = true}]')
    for language in LANGUAGES:
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n\n"))
        call(f"{flags} --seed 1 --language {language}")
    games = [re.sub(r'"started": "[^"]*"', "", path.read_text("utf-8")) for path in list_games()]
    assert (len(games), len(set(games))) == (len(LANGUAGES), 1)
    assert json.loads(list_games()[0].read_text("utf-8").split("\n")[0])["variant"] in (
        "fair",
        "family",
    )


def test_the_api_is_english_under_any_locale(monkeypatch):
    monkeypatch.setenv("LANG", "nl_NL.UTF-8")
    board = load_variant("fair")
    assert (
        json.dumps([board.name, Rules.of(board).squares[7].name])
        == '["Off to the Fair", "Mother Goose"]'
    )


OWN = """
format = 1
name = "Family"
about = "Help {me} 100%"
finish = 20
dice = 1
home = "Start"
square = [
    {at = 1, kind = "goose", effect = "again"},
    {at = 2, kind = "bridge", name = "Well", story = "Throw again.", effect = "none"},
    {at = 3, kind = "kindness", effect = "none"},
    {at = 4, kind = "inn", name = "Inn", effect = "none"},
]
"""


@pytest.mark.parametrize("file", ["hill.toml", "spanish.toml"])
def test_an_authors_words_are_as_written_and_the_games_own_are_not(call, tmp_path, file):
    sheet = call("rules --language nl --variant", written(tmp_path / file, OWN))[1]
    for words in ("Ganzenbord: Family", "Help {me} 100%", "Gans (1)", "Well (2): Throw again."):
        assert words in sheet
    assert ("Kindness (3)" in sheet, "Inn (4)" in sheet) == (True, True)


def test_a_saved_game_is_told_in_the_language_of_whoever_watches(call, tmp_path):
    call(
        "--players Help,Goose --own-dice --rule first=listed --variant",
        written(tmp_path / "hill.toml", OWN),
        typed="1\n1\n",
    )
    told = call("replay --language fr")[1]
    assert [each in told for each in ("Oie", "Well", "Throw again.", "Help", "Goose")] == [True] * 5
    call("--bots 2 --seed 1 --variant fair")
    assert english_in(call("replay --language fr")[1], "fr", "Gander Puddle") == []


def test_spanish_chants_where_a_pawn_flies_from_like_to_like(call):
    told = call("referee 5 3 6 --at 0,0 --language es --variant spanish")[1]
    told += call("referee 1 --at 25,0 --language es --variant spanish")[1]
    assert "De oca a oca y tiro porque me toca" in told
    assert "De puente a puente y tiro porque me lleva la corriente" in told
    assert "De dado a dado y tiro porque me ha tocado" in told
    assert "De oca" not in call("referee 2+3 --language es --variant royal")[1]


def test_numbers_and_lists_are_written_as_the_reader_writes_them():
    number = figure(1234.5, ",.1f")
    assert (ENGLISH(number), translator_for("de")(number)) == ("1,234.5", "1.234,5")
    couples = [translator_for("es")(listed(["Ana", name])) for name in ("Eva", "Inés", "Hielo")]
    assert couples == ["Ana y Eva", "Ana e Inés", "Ana y Hielo"]


@pytest.mark.parametrize("language", FOREIGN)
def test_the_printed_page(call, tmp_path, language):
    call(f"print --language {language} --variant fair --stakes", page := tmp_path / "fair.html")
    html = page.read_text("utf-8")
    assert f'<html lang="{language}">' in html
    assert english_in(re.sub(r"(?s)<style.*</style>|<[^>]*>", " ", html), language) == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_first_title_screen_offers_the_languages_tradition(language):
    async with playing(translator=translator_for(language)) as pilot:
        title = pilot.app.screen
        assert title.card_row.rules_at(0).variant.key == LANGUAGES[language].tradition
        assert title.card_row.cursor.at == 0
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.table)
        assert pilot.app.table.setup.rules.variant.key == LANGUAGES[language].tradition


async def test_the_title_follows_a_change_of_language_until_a_game_is_remembered():
    async with playing() as pilot:
        await click_on(pilot, "English")
        await pilot.press(NUMBER["nl"])
        await until(pilot, "Speler")
        assert pilot.app.screen.member.room.setup.rules.variant.key == "dutch"
        await pilot.press("down", "right", "enter")
        await until(pilot, lambda: pilot.app.table)
    assert 'language = "nl"' in settings_file().read_text("utf-8")
    async with playing(translator=translator_for("nl")) as pilot:
        await pilot.press("z", NUMBER["es"])
        await until(pilot, "Español")
        table = pilot.app.screen.member.room.setup
        assert (table.names[0], table.rules.variant.key) == ("Speler", "family")


async def test_a_chosen_board_stays_though_the_language_passes_through_its_own():
    async with playing() as pilot:
        room = pilot.app.screen.member.room
        pilot.app.screen.member.choose(rules=rules_of("dutch"))
        for language, name in list(LANGUAGES.items())[1:]:
            await pilot.press("z", NUMBER[language])
            await until(pilot, f"{name.name} ▾")
            assert room.setup.rules.variant.key == "dutch"


async def test_a_board_from_the_flags_stays_though_it_is_the_languages_own():
    async with playing() as pilot:
        pilot.app.set_up(Preferences().last_game(), are_rules_chosen=True)
        await pilot.press("z", NUMBER["es"])
        await until(pilot, "Español ▾")
        assert pilot.app.screen.member.room.setup.rules.variant.key == "family"


def test_a_copy_of_a_shipped_story_is_told_as_written(tmp_path):
    copy = tmp_path / "mine.toml"
    copy.write_text(board_source("fair"), "utf-8")
    own, shipped = (
        caption(load_variant(each).squares[0], 200, 3, "night", translator_for("nl"))
        for each in (copy, "fair")
    )
    assert own == caption(load_variant("fair").squares[0], 200, 3, "night", ENGLISH)
    assert own != shipped


async def test_a_closed_screen_is_not_kept_for_a_change_of_language_or_theme():
    async with playing(table_of("3+4")) as pilot:
        game, opened = pilot.app.screen, weakref.WeakSet()
        for key in "srsrsrsr":
            await pilot.press(key)
            await until(pilot, lambda: pilot.app.screen is not game)
            opened.add(pilot.app.screen)
            await pilot.press("escape")
            await until(pilot, lambda: pilot.app.screen is game)
        await until(pilot, lambda: (gc.collect(), len(opened))[1] <= 1)


@pytest.mark.parametrize("size", [(80, 24), (140, 50)])
@pytest.mark.parametrize("keys", ["", "h", "s", "sp"])
async def test_a_screen_that_changes_its_language_is_as_if_it_began_in_it(size, keys):
    async def screens(first):
        table = table_of("3+4 6+4 2+3 1+1", variant="fair")
        async with playing(table, size, translator=translator_for(first)) as pilot:
            await pilot.press(*keys, "z", NUMBER["it"])
            shown = []
            for _screen in pilot.app.screen_stack[1:]:
                await until(
                    pilot, lambda: all(each.odds for each in pilot.app.screen.query("OddsSummary"))
                )
                await pilot.pause(0.2)  # for panels that draw again once they have their size
                shown.append(text(pilot))
                await pilot.press("escape")
            return shown

    assert await screens("en") == await screens("it")


async def test_the_settings_have_a_row_for_it():
    async with playing(table_of("3+4")) as pilot:
        await pilot.press("s")
        pilot.app.screen.form.update("language")
        await pilot.press("left", "escape")
        await until(pilot, translator_for("de")(_("{name} throws {dice}", name="Ann", dice="3+4")))
