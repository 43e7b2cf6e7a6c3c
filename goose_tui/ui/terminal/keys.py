"""Turns a terminal's bytes into events, however they are split, delayed or damaged."""

import re
from codecs import getincrementaldecoder

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from goose_tui.ui.terminal.internals import SequenceParser

PATIENCE = 0.25
"""Seconds to wait for the rest of an escape sequence before taking it for a lone `esc`."""

_ESC = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_LONGEST_PASTE = 200
_WHOLE = re.compile(r"\x1b(?:\[\[[A-E]|\[[0-?]{0,28}[ -/]?[@-Z\\-~]|O[ -~])|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[[0-?]{0,28}[ -/]?|O)?\Z")
_WANTED = (
    events.Key,
    events.MouseEvent,
    events.AppFocus,
    events.AppBlur,
    TerminalSupportsSynchronizedOutput,
)


class KeyDecoder:
    """Feed it bytes. While it is `waiting`, call `give_up` after `PATIENCE` seconds of silence."""

    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-8")("replace")
        self._parser = SequenceParser()
        self._unfinished = ""
        self._paste: str | None = None

    @property
    def waiting(self) -> bool:
        """Whether the input so far ends in the middle of something."""
        return bool(self._unfinished) or self._paste is not None

    def feed(self, data: bytes) -> list[Message]:
        """The events that these bytes complete."""
        text = self._unfinished + self._decoder.decode(data)
        tail = _UNFINISHED.search(text)
        self._unfinished = tail[0] if tail else ""
        whole = text[: len(text) - len(self._unfinished)]
        return [event for token in _WHOLE.findall(whole) for event in self._events(token)]

    def give_up(self) -> list[Message]:
        """Stop waiting: a lone `esc` is that key, and half a sequence is nothing."""
        unfinished, self._unfinished = self._unfinished, ""
        return self._end_paste() + (self._events(_ESC) if unfinished == _ESC else [])

    def _events(self, token: str) -> list[Message]:
        if token == _PASTE_END:
            return self._end_paste()
        if self._paste is not None:
            if token.isprintable() and len(self._paste) < _LONGEST_PASTE:
                self._paste += token
            return []
        if token == _PASTE_START:
            self._paste = ""
            return []
        if token == _ESC:
            return [events.Key("escape", _ESC)]
        try:
            found = self._parser.parse(token)
        except (ValueError, OverflowError):  # a key code that is no character
            found = []
        wanted: list[Message] = [event for event in found if isinstance(event, _WANTED)]
        if not wanted:
            self._parser = SequenceParser()  # it would wait for more, or act on a resize report
        return wanted

    def _end_paste(self) -> list[Message]:
        text, self._paste = self._paste, None
        return [events.Paste(text)] if text else []
