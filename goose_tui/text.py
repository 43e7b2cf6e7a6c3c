"""Small tools for text that people typed, and for text that people read."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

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


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 turn`, `2 turns`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """Sentences that name the nearest right word, if one is near, and all the choices."""
    options = list(choices)
    near = get_close_matches(fold(wrong)[:80], options, n=1, cutoff=0.5)
    hint = f"Did you mean {quoted(near[0])}? " if near else ""
    return f"{hint}Choose from {listed(map(printable, options), 'or')}."
