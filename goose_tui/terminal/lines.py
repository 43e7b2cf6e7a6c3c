"""Turns a guest's bytes into typed lines."""

from collections.abc import Callable, Iterator
from time import monotonic

from goose_tui.i18n.text import as_typed
from goose_tui.terminal.sequences import Scanner

_MAX_LINE_LENGTH = 200
_BACKSPACE, _END_OF_INPUT = "\x08\x7f", "\x03\x04"


class LineReader:
    """A dumb terminal sends each key as it is pressed, and needs `echo`. A pipe needs none."""

    def __init__(self, echo: Callable[[str], object] | None) -> None:
        self._echo = echo or (lambda _: None)
        self._scanner = Scanner()
        self._line = self._last = ""

    def feed(self, data: bytes) -> Iterator[str | None]:
        """The lines that these bytes complete. None is the end of input, as empty bytes are."""
        if not data:
            yield from [self._line, None] if self._line else [None]
        for token in self._scanner.feed(data, monotonic()):
            if len(token) > 1 and token[-1] not in "\r\n":
                continue  # an arrow, say, or Alt with a letter
            character = token[-1]
            follows_return, self._last = self._last == "\r", character
            if character in _END_OF_INPUT:
                yield None
            elif character == "\r" or (character == "\n" and not follows_return):
                line, self._line = self._line, ""
                self._echo("\r\n")
                yield line
            elif character in _BACKSPACE and self._line:
                self._line = self._line[:-1]
                self._echo("\b \b")
            elif character != "\n" and len(self._line) < _MAX_LINE_LENGTH:
                self._line += as_typed(character)
                self._echo(as_typed(character))
