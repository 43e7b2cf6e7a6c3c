"""A language in which every message of the source has lost its Latin letters."""

import re
from gettext import NullTranslations
from pathlib import Path
from string import ascii_letters

import goose_tui
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import Translator
from tests.i18n.catalogues import extracted

PACKAGE = Path(goose_tui.__file__).parent
_LETTERS = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπθρστυωшχжζ" * 2)


class PseudoTranslations(NullTranslations):
    """A message that could not be extracted stays English, as it would in a real catalogue."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return _disguised(message) if (context, (message,)) in extracted() else message

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return _disguised(message) if (None, (singular, plural)) in extracted() else message


def _disguised(message):
    return re.sub(
        r"\{\w+\}|[^{]+", lambda m: m[0] if "{" in m[0] else m[0].translate(_LETTERS), message
    )


PSEUDO = Translator(PseudoTranslations())

BOARD = """
format = 1
name = "Холм"
about = "Короткая игра."
finish = 30
dice = 2
rules.first = "listed"
opening = [{dice = [2, 3], to = 11}]
square = [
    {at = [5, 10, 27], kind = "goose", name = "Гусь", effect = "repeat"},
    {at = 4, kind = "кубик", effect = "again"},
    {at = [6, 8], kind = "мост", effect = "jump", to = 22, again = true},
    {at = 26, kind = "смерть", effect = "jump", to = 0},
    {at = 3, kind = "inn", name = "Трактир", effect = "wait", turns = 2},
    {at = [7, 9], kind = "колодец", effect = "wait", turns = "freed"},
]
"""


def untouched(text, *allowed):
    """The English words in a text. Settings as they are typed, and names, are none."""
    names = ("Gander", "Puddle", "|".join(LANGUAGES), *(each.name for each in LANGUAGES.values()))
    for each in sorted((*names, *allowed), key=len, reverse=True):
        text = re.sub(rf"\b{re.escape(each)}\b", " ", text)
    text = re.sub(r"\w*glish ▾|‹ Eng\b|[\w.-]+=\s*[\w-]+(\s+throw|\s+start)?", " ", text)
    return re.findall(r"[A-Za-z]{2,}|(?<=H )O M E", text)
