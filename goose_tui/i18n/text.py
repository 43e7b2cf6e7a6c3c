"""Small tools for text that people typed."""

import re
import unicodedata
from typing import Literal

_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
JOINERS = "\u200c\u200d"  # Persian and Indic scripts need these to spell ordinary words
_HEAP_OF_ACCENTS = re.compile(r"(?:[^\w\0-\x7f]|[\uff9e\uff9f]){200}")


def is_control(character: str) -> bool:
    """Whether a terminal might obey this character instead of showing it."""
    return unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in JOINERS


def as_typed(text: str) -> str:
    """Typed or pasted text as one line: any space or line break is a space, and controls go."""
    return "".join(" " if c.isspace() else c for c in text if c.isspace() or not is_control(c))


def printable(text: str) -> str:
    """The text with each control character spelt out, so that it is safe on one line."""
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made safe and short enough to repeat in a message."""
    shown = printable(str(text))
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}..."'


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """The text without split accents, unless it has a heap that Python would take long to sort."""
    return text if _HEAP_OF_ACCENTS.search(text) else unicodedata.normalize(form, text)


def fold(text: str) -> str:
    """The form in which names are compared: no outer spaces, letter case or split accents."""
    return normalised(text.strip().casefold())


def unaccented(text: str) -> str:
    """The text as it is typed on a keyboard without accents or ligatures."""
    letters = unicodedata.normalize("NFD", text.replace("œ", "oe"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def capitalised(word: str) -> str:
    """The word with a capital, and its other letters as they are."""
    return unicodedata.normalize("NFC", word[0].title() + word[1:])
