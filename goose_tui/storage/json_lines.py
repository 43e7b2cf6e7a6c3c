"""Reads a JSON Lines file that may have been cut off, or saved again by an editor."""

import json
import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from goose_tui.storage.decoding import decode
from goose_tui.storage.problems import Problem, ReadError

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_TEXT_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"?|([A-Za-z]+)')
_BLANK = " \t\r\n\0\x1a"  # a power cut can leave zeros at the end, and DOS tools leave ctrl+Z


class Line(NamedTuple):
    """One object of the file."""

    number: int
    table: dict[str, Any]
    end: int
    """The offset of the first byte after the line."""


@dataclass(frozen=True, slots=True)
class Layout:
    """How a file is stored, so that more can be written in the same way."""

    encoding: str = "utf-8"
    newline: str = "\n"
    ended: bool = True
    """Whether the last whole line has its line break."""

    def encoded(self, table: dict[str, Any]) -> bytes:
        """One more line."""
        text = json.dumps(table, ensure_ascii=not self.encoding.startswith("utf"))
        return (text + self.newline).encode(self.encoding)


def read_lines(content: bytes) -> tuple[list[Line], Layout]:
    """The whole lines. A last one that stops short is dropped; any other fault is a `ReadError`."""
    text, encoding, end = decode(content, may_be_cut=True)
    lines: list[Line] = []
    ended = True
    for number, match in enumerate(_LINE.finditer(text), 1):
        has_break = match[0].endswith(("\r", "\n"))
        written = match[0] if has_break else match[0].rstrip(_BLANK)
        end += len(written.encode(encoding))
        if not written.strip(_BLANK):
            continue
        if (table := _parsed(written)) is not None:
            lines.append(Line(number, table, end))
            ended = has_break
        elif has_break or not written.lstrip().startswith("{"):
            mend = "Each line must be one JSON object."
            raise ReadError(Problem("This line cannot be read.", mend, line=number))
    return lines, Layout(encoding, "\r\n" if "\r\n" in text else "\n", ended)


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
