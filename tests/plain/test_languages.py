"""The plain mode takes its commands in the player's language, and in English."""

import pytest

from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.i18n.text import unaccented
from goose_tui.narration.seats import SHAPE_NAMES
from goose_tui.plain.io import PlainIO
from goose_tui.plain.setup import ask_for_game
from goose_tui.plain.vocabulary import BOARDS, COMMANDS, EXTRAS
from goose_tui.storage.paths import settings_file, variants_folder
from goose_tui.storage.preferences import Preferences
from tests.i18n.catalogues import FOREIGN, english_in
from tests.storage.support import written

SCRIPT = (
    "3+4;{where};{last};{explain};{rules};{help};{ahead} Bob;{square} 6;{tally};{undo};"
    "{join} {bot};{pawn};{pawn} Ann {star};{rename} Ann Eva;"
    "{bot} Bob;{person} Bob;{leave} Gander;{quit};1+1"
)
WORDS = COMMANDS | SHAPE_NAMES


@pytest.fixture
def talk(call):
    def talk(language, script):
        flags = f"--players Ann,Bob --own-dice --rule first=listed --language {language}"
        return call(flags, typed=script.replace(";", "\n"))[1]

    return talk


@pytest.mark.parametrize("language", FOREIGN)
def test_a_command_does_the_same_however_it_is_typed(talk, language):
    own = SCRIPT.format_map({key: translator_for(language)(word) for key, word in WORDS.items()})
    english = SCRIPT.format_map({key: key for key in WORDS})
    talk(language, english)  # after which the settings remember the same pawns for each run
    heard = {
        talk(language, script)
        for script in (own, unaccented(own).replace("3+4;", "3+4; "), english)
    }
    assert len(heard) == 1
    assert "Eva" in heard.pop()
    assert talk(language, "3+4;w;l;e;r;h;u;q;1+1") == talk(
        language, "3+4;where;last;explain;rules;help;undo;quit"
    )


@pytest.mark.parametrize("language", FOREIGN)
def test_the_help_and_a_slip_name_the_readers_own_words(talk, language):
    heard = talk(language, "help;xyz;pawn;pawn Ann xyz;square;rename;leave")
    assert f"\n{translator_for(language)(COMMANDS['ahead'])} [" in heard
    assert english_in(heard, language, "goose-tui resume") == []


@pytest.mark.parametrize("typed", ["language es", "taal ES", "taal espanol"])
def test_the_language_changes_in_mid_game_and_is_remembered(talk, typed):
    before, after = talk("nl", f"3+4;{typed};1+1;w").split("Español")
    assert "Ann gooit 3+4" in before
    assert after.endswith(talk("es", "3+4;1+1;w").split("3+4")[1].split("1+1")[1])
    assert 'language = "es"' in settings_file().read_text("utf-8")


def test_the_first_questions_are_asked_again_in_another_language():
    said, preferences = [], Preferences()
    answers = ["language nl", "Ann, Bob", "taal fr", "pays-ba", "foire"]
    io = PlainIO(said.append, translator_for("en"))
    setup = ask_for_game(preferences, io, iter(answers).__next__)
    assert (setup.names, setup.rules.variant.key) == (("Ann", "Bob"), "fair")
    assert english_in(" ".join(said[2:7]), "nl", "overshoot=win") == []
    assert english_in(" ".join(said[7:]), "fr", "overshoot=win") == []
    assert "Speler" in said[4]
    assert '"pays-bas"' in said[-1]


def test_the_first_questions_tell_what_is_wrong_with_an_own_board():
    written(variants_folder() / "broken.toml", "finish = ")
    said, answers = [], ["", "broken", "q"]
    io = PlainIO(said.append, translator_for("en"))
    assert ask_for_game(Preferences(), io, iter(answers).__next__) is None
    assert "broken.toml" in said[-1]


@pytest.mark.parametrize("language", FOREIGN)
def test_the_first_questions_offer_the_tradition_and_take_the_readers_words(language):
    translate, said, preferences = translator_for(language), [], Preferences()
    io = PlainIO(said.append, translate)
    answers = [
        f"Ann, {translate(COMMANDS['bot'])}",
        f"{translate(BOARDS['fair'])} {translate(EXTRAS['stakes'])}",
    ]
    setup = ask_for_game(preferences, io, iter(answers).__next__)
    assert (setup.rules.variant.key, setup.stakes, setup.players[1].bot) == ("fair", True, True)
    assert translate(BOARDS[LANGUAGES[language].tradition]) in said[-1]
    assert english_in(" ".join(said), language, "overshoot=win") == []
