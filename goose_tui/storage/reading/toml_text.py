"""Reads TOML as people type it, and explains the mistakes that they commonly make."""

import re
import tomllib
from typing import Any

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.text import printable, quoted

DEEPEST = 32

_TEXT_OR_COMMENT = re.compile(
    r"""("{3}(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)|'{3}[\s\S]*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*)"""
)
_CASELESS = re.compile(r"\b(?:true|false)\b|\[\[ *\w+ *\]\]", re.IGNORECASE)
_LEADING_ZEROS = re.compile(r"(?<=[\s=,\[])0+(?=\d)")
_ODD_SPACE = re.compile(r"[^\S\n\t ]|\ufeff")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ADVICE = {
    r"[“”‘’„«»]": 'Use straight quotes, like "this", in a plain text editor.',
    r"^\{\\rtf|\x00": "Save the file as plain text, in UTF-8.",
    r"\\": "Put text that has a backslash in it between single quotes, like 'this'.",
    r"^\s*\[": "A heading is written like [rules], once, or like [[square]], as often as needed.",
    r"^[^=]*[^\x00-\x7f][^=]*=": "Put a key that has accents or another script in quotes.",
    r"=\s*(?!true|false)[^\W\d]": 'Put words in quotes, like "this".',
    r"=\s*\d+\s*,": "Put several numbers in brackets, like [5, 9].",
}


def parse_toml(text: str) -> dict[str, Any]:
    """The table that the text describes, or a `ReadError`."""
    text = tidied(text)
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ReadError(_explained(str(error), text)) from error
    except ValueError as error:
        raise ReadError(Problem("A number has thousands of digits.", "Shorten it.")) from error


def tidied(text: str) -> str:
    """The text with the slips mended that can mean only one thing, such as `True` and `05`."""
    parts = _TEXT_OR_COMMENT.split(text)
    for index in range(0, len(parts), 2):
        part = _LEADING_ZEROS.sub("", _ODD_SPACE.sub(" ", parts[index]))
        parts[index] = _CASELESS.sub(lambda match: match[0].lower(), part)
    return "".join(parts)


def skeleton(text: str) -> str:
    """The text with strings and comments blanked out, and every line still in its place."""
    return _TEXT_OR_COMMENT.sub(lambda match: re.sub(r".", " ", match[0]), text)


def _check_depth(text: str) -> None:
    """Deep brackets overflow the parser's stack, and a long dotted key keeps it for minutes."""
    depth = 0
    for number, line in enumerate(skeleton(text).split("\n"), 1):
        dots = line.count(".")
        for bracket in re.findall(r"[][{}]", line) or [""]:
            depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(bracket, 0)
            if max(depth, dots) > DEEPEST:
                what = f"This is nested more than {DEEPEST} deep."
                raise ReadError(Problem(what, "Take out the extra brackets or dots.", line=number))


def _explained(message: str, text: str) -> Problem:
    lines = text.rstrip("\n").split("\n")
    position = _POSITION.search(message)
    number = min(int(position[1]), len(lines)) if position and position[1] else len(lines)
    line = lines[number - 1][:200]
    reason = printable(_POSITION.sub("", message))[:100]
    what = f"{quoted(line.strip())} is not valid TOML ({reason[:1].lower()}{reason[1:]})."
    if "overwrite" in reason:
        return Problem(what, "Give each key once, or look for a missing heading.", line=number)
    advice = (advice for sign, advice in _ADVICE.items() if re.search(sign, line))
    usual = "Write key = value, and close every quote and bracket here and above."
    return Problem(what, next(advice, usual), line=number)
