"""The languages that the game speaks, and how a reader's own is found."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Final, NamedTuple

from goose_tui.i18n.messages import ENGLISH, Translator

DOMAIN: Final = "goose-tui"
CATALOGUES: Final = Path(__file__).with_name("locales")
_C_LOCALE = re.compile(r"(C|POSIX)($|\.)")
"""It asks for no translation, wherever it is in a list."""


class Language(NamedTuple):
    name: str
    """In the language itself."""
    tradition: str
    """The shipped board that its speakers know best."""


LANGUAGES: Final = {
    "en": Language("English", "family"),
    "nl": Language("Nederlands", "dutch"),
    "fr": Language("Français", "french"),
    "es": Language("Español", "spanish"),
    "it": Language("Italiano", "italian"),
    "de": Language("Deutsch", "family"),
}


@cache
def translator_for(language: str) -> Translator:
    """All readers of a language share one, and so share what is drawn for them."""
    if language == ENGLISH.language:
        return ENGLISH
    return Translator(gettext.translation(DOMAIN, CATALOGUES, [language]), language)


def first_supported(preferences: Iterable[str]) -> str:
    """The first language that the game has among names like `nl_BE.UTF-8` and `es-MX`."""
    codes = (re.split("[-_.@]", name.strip().lower())[0] for name in preferences)
    return next((code for code in codes if code in LANGUAGES), ENGLISH.language)


def language_of(environment: Mapping[str, str]) -> str:
    """As gettext has it: the list in LANGUAGE comes before the locale, unless that is C."""
    names = (environment.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    listed = "" if name in ("C", "POSIX") else environment.get("LANGUAGE", "")
    preferences = [*listed.split(":"), name]
    return first_supported(takewhile(lambda each: not _C_LOCALE.match(each), preferences))


def system_language() -> str:
    environment = dict(os.environ)
    if sys.platform == "win32":
        from ctypes import windll  # noqa: PLC0415 (only Windows has it)

        name = locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
        environment.setdefault("LANG", name)
    return language_of(environment)
