"""Every catalogue is whole and current. `make catalogues` mends a stale one."""

from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import read_mo, write_mo

from goose_tui.art.library import has_letter
from goose_tui.i18n.languages import CATALOGUES, LANGUAGES, translator_for
from goose_tui.i18n.messages import _
from goose_tui.i18n.text import unaccented
from goose_tui.narration.seats import SHAPE_NAMES
from goose_tui.plain import vocabulary
from goose_tui.plain.commands import ALIASES
from goose_tui.rooms import PLACEHOLDER_LOGIN
from goose_tui.terminal.filter import to_ascii
from tests.i18n.catalogues import FOREIGN, catalogue, extracted, forms, keyed, path_of

each_language = pytest.mark.parametrize("language", FOREIGN)


def arguments(message):
    return {field[1:] for field in Formatter().parse(message) if field[1] is not None}


def test_every_catalogue_is_of_a_language_on_offer():
    assert sorted(path.name for path in CATALOGUES.iterdir()) == sorted(FOREIGN)


@each_language
def test_no_message_is_missing_or_stale(language):
    messages = keyed(catalogue(language))
    assert len(extracted()) > 1000
    assert [key for key in extracted() if key not in messages] == []
    assert [key for key in messages if key not in extracted()] == []
    assert [key for key, m in messages.items() if m.fuzzy or not all(forms(m.string))] == []
    assert not catalogue(language).obsolete


@each_language
def test_a_translation_has_the_arguments_of_its_original(language):
    """Each of its forms is held to the English singular if it is the first, or else the plural."""
    assert [
        translation
        for (_context, originals), message in keyed(catalogue(language)).items()
        for number, translation in enumerate(forms(message.string))
        if arguments(translation) != arguments(originals[min(number, len(originals) - 1)])
    ] == []


@each_language
def test_the_compiled_catalogue_is_current(language):
    compiled, written = BytesIO(path_of(language, ".mo").read_bytes()), BytesIO()
    write_mo(written, catalogue(language))
    written.seek(0)
    assert contents(compiled) == contents(written)


def contents(compiled):
    """All but the header's dates and names."""
    messages = read_mo(compiled)
    return messages.plural_forms, {key: each.string for key, each in keyed(messages).items()}


@each_language
def test_a_terminal_with_only_ascii_has_a_stand_in_for_every_letter(language):
    used = {c for m in catalogue(language) if m.id for text in forms(m.string) for c in text}
    assert {c for c in used if to_ascii(c) == "?"} <= {"?", "±"}


@each_language
def test_a_typed_word_has_one_meaning(language):
    groups = [getattr(vocabulary, name) for name in dir(vocabulary) if name.isupper()]
    for group in (*groups, SHAPE_NAMES):
        english = {*group, *(ALIASES if group is vocabulary.COMMANDS else ())}
        typed = {key: unaccented(translator_for(language)(group[key])).casefold() for key in group}
        assert len(set(typed.values())) == len(group)
        assert [word for key, word in typed.items() if word in english - {key}] == []
        assert [word for word in typed.values() if not word.replace("-", "").isalpha()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_title_can_be_painted_and_the_login_typed(language):
    translate = translator_for(language)
    assert all(map(has_letter, translate(_("Game of the Goose"))))
    assert (login := translate(PLACEHOLDER_LOGIN)).isascii() and login.isupper()  # noqa: PT018
