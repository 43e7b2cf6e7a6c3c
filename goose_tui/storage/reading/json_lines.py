"""Reads a JSON Lines file that may have been cut off, or saved again by an editor."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading.decoding import decode

LONGEST_LINE = 250_000

_LINE = re.compile(r"(\s*)([^\r\n]*)(\r\n|\r|\n|\Z)")
_TEXT_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"?|([A-Za-z]+)')
_PADDING = " \t\0\x1a"  # a power cut can leave zeros at the end, and DOS tools leave ctrl+Z


class Layout(NamedTuple):
    """How a file is stored, so that more can be written in the same way."""

    encoding: str = "utf-8"
    newline: str = "\n"

    def encoded(self, table: dict[str, Any]) -> bytes:
        """One more line."""
        text = json.dumps(table, ensure_ascii=not self.encoding.startswith("utf"))
        return (text + self.newline).encode(self.encoding)


class Line(NamedTuple):
    """One object of the file."""

    number: int
    table: dict[str, Any]
    end: int
    """The offset of the first byte after the line."""
    layout: Layout
    ended: bool
    """Whether it has its line break. Only the last line can be without."""


def read_lines(content: bytes) -> Iterator[Line]:
    """The whole lines. A last one that stops short is dropped; any other fault is a `ReadError`."""
    text, encoding, end = decode(content, may_be_cut=True)
    layout = Layout(encoding, "\r\n" if "\r\n" in text else "\n")
    number = 0
    for match in _LINE.finditer(text.rstrip(_PADDING)):
        blank, written, line_break = match.groups()
        number += 1 + blank.count("\n")
        end += len(match[0].encode(encoding))
        table = _parsed(written) if len(written) <= LONGEST_LINE else None
        if table is not None:
            yield Line(number, table, end, layout, bool(line_break))
        elif line_break or written[:1] not in ("{", ""):
            mend = "Each line must be one JSON object."
            raise ReadError(Problem("This line cannot be read.", mend, line=number))


def _parsed(line: str) -> dict[str, Any] | None:
    table = _loaded(line)
    if table is None:  # perhaps only `True` for `true`
        table = _loaded(_TEXT_OR_WORD.sub(lambda m: m[0].lower() if m[1] else m[0], line))
    return table if isinstance(table, dict) else None


def _loaded(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
