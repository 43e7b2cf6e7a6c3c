"""Turns bytes into text, whichever encoding an editor chose."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from goose_tui.storage.problems import Problem, ReadError

_LONGEST_RUN = 5000
_MARKS = {  # the UTF-32 marks come first, because one of them begins like UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}


class Decoded(NamedTuple):
    """Text, and how it was stored."""

    text: str
    encoding: str
    start: int
    """The length of the byte-order mark."""


def decode(content: bytes, *, may_be_cut: bool = False) -> Decoded:
    """The text in these bytes. With `may_be_cut`, half a character at the end is dropped."""
    mark = next((mark for mark in _MARKS if content.startswith(mark)), b"")
    for encoding in [_MARKS[mark]] if mark else _likely_encodings(content):
        with suppress(UnicodeDecodeError):
            decoder = codecs.getincrementaldecoder(encoding)()
            text = decoder.decode(content[len(mark) :], final=not may_be_cut)
            _check_runs(text)
            return Decoded(text, encoding, len(mark))
    raise ReadError(Problem("The file is not plain text.", "Save it as plain text, in UTF-8."))


def _check_runs(text: str) -> None:
    """Normalising thousands of accents on one letter takes Python minutes."""
    if any(len(run) > _LONGEST_RUN for run in re.findall(r"[^\x00-\x7f]+", text)):
        what = f"The file has a word of more than {_LONGEST_RUN:,} characters."
        raise ReadError(Problem(what, "Check that it is the right file, or shorten the word."))


def _likely_encodings(content: bytes) -> list[str]:
    """Every format here begins with ASCII, which UTF-16 pads with a zero byte."""
    if content[1:2] == b"\0":
        return ["utf-16-le"]
    if content[:1] == b"\0":
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
