"""Small tools for text that people typed."""

import unicodedata

_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
_JOINERS = "\u200c\u200d"  # Persian and Indic scripts need these to spell ordinary words


def is_control(character: str) -> bool:
    """Whether a terminal might obey this character instead of showing it."""
    return unicodedata.category(character) in _UNSAFE_CATEGORIES and character not in _JOINERS


def printable(text: str) -> str:
    """The text with each control character spelt out, so that it is safe on one line."""
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input, made safe and short enough to repeat in a message."""
    shown = printable(str(text))
    return f'"{shown}"' if len(shown) <= limit else f'"{shown[:limit]}..."'


def fold(text: str) -> str:
    """The form in which names are compared: no outer spaces, letter case or split accents."""
    return unicodedata.normalize("NFC", text.strip().casefold())
