"""Reads single values as people write them. Each reader raises `ReadError` for a wrong one."""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import TypeVar

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.text import fold, is_control, quoted, suggestion

Word = TypeVar("Word", bound=str)

_WHOLE = re.compile(r"[+-]?\d{1,4000}")
_MOST_BITS = 14_000  # Python refuses to spell a much longer number
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole(value: object, span: range | None = None) -> int:
    """A whole number, with or without quotes."""
    match = _WHOLE.fullmatch(_spelt(value))
    if match and (span is None or int(match[0]) in span):
        return int(match[0])
    what = "is out of range" if match or type(value) is int else "is not a whole number"
    limits = f" from {span[0]} to {span[-1]}" if span else ""
    raise ReadError(Problem(f"{shown(value)} {what}.", f"Use a number{limits}."))


def flag(value: object) -> bool:
    """True or false."""
    if (word := _spelt(value)) not in _FLAGS:
        raise ReadError(Problem(f"{shown(value)} is not true or false.", "Use one of the two."))
    return _FLAGS[word]


def choice(value: object, choices: Collection[Word]) -> Word:
    """One of the choices, in any letter case."""
    word = _spelt(value)
    for each in choices:
        if each == word:
            return each
    raise ReadError(Problem(f"{shown(value)} is not a choice here.", suggestion(word, choices)))


def text(value: object, longest: int) -> str:
    """Text that is safe to show on one line, without its outer spaces."""
    if type(value) is int and _spelt(value):
        value = str(value)
    if not isinstance(value, str):
        raise ReadError(Problem(f"{shown(value)} is not text.", 'Write it in quotes, like "this".'))
    tidy = unicodedata.normalize("NFC", value.replace("\N{NO-BREAK SPACE}", " ").strip())
    if any(map(is_control, tidy)):
        raise ReadError(Problem(f"{shown(tidy)} has a control character in it.", "Take that out."))
    if not any(unicodedata.category(each)[0] in "LNPS" for each in tidy):
        raise ReadError(Problem("This is empty.", "Write at least one letter."))
    if len(tidy) > longest:
        raise ReadError(Problem(f"{shown(tidy)} is too long.", f"Use {longest} letters at most."))
    return tidy


def shown(value: object) -> str:
    """A value from a file, as the subject of a sentence."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | dict):
        return "A list" if isinstance(value, list) else "A table"
    if isinstance(value, int) and abs(value) > 10**20:
        return "A number this long"
    return json.dumps(value) if isinstance(value, bool | None) else str(value)


def _spelt(value: object) -> str:
    """A word or number in its plainest form, so that `2.0` is `2`. Anything else is empty."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and value.bit_length() < _MOST_BITS:
        value = str(value)
    return fold(unicodedata.normalize("NFKC", value)) if isinstance(value, str) else ""
