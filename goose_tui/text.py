"""Small tools for text that people typed."""

import unicodedata

_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
JOINERS = "\u200c\u200d"  # Persian and Indic scripts need these to spell ordinary words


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


def fold(text: str) -> str:
    """The form in which names are compared: no outer spaces, letter case or split accents."""
    return unicodedata.normalize("NFC", text.strip().casefold())


def unaccented(text: str) -> str:
    """The text as it is typed on a keyboard without accents or ligatures."""
    letters = unicodedata.normalize("NFD", text.replace("œ", "oe"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def capitalised(word: str) -> str:
    """The word with a capital, and its other letters as they are."""
    return unicodedata.normalize("NFC", word[0].title() + word[1:])
