"""Turns a terminal's bytes into events, however they are split, delayed or damaged."""

import re

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from goose_tui.i18n.text import as_typed
from goose_tui.terminal.internals import SequenceParser
from goose_tui.terminal.sequences import ESC, PASTE_END, PASTE_START, TAIL_SECONDS, Scanner

_MAX_PASTE_LENGTH = 1024  # more than any text of a board, so the checker says if one is too long
_OLD_MOUSE = "\x1b[M"
_WITH_MODIFIERS = re.compile(r"\x1b\[(?:27;(\d+);\d+~|[\d:]+;(\d+)[\d:;]*u)")
_LONG_NUMBER = re.compile(r"[\d:]{8}")  # no key has one, and Textual's parser is very slow on it
_ACCEPTED_EVENTS = (
    events.Key,
    events.MouseEvent,
    events.AppFocus,
    events.AppBlur,
    TerminalSupportsSynchronizedOutput,
)


class KeyDecoder:
    """Call `feed` with bytes and the time, and with empty bytes when `deadline` comes."""

    def __init__(self) -> None:
        self._scanner = Scanner()
        self._parser = SequenceParser()
        self._paste: str | None = None
        self._last_input_at = 0.0

    @property
    def deadline(self) -> float | None:
        """When to stop waiting, if the input so far ends in the middle of something."""
        return self._scanner.deadline if self._paste is None else self._last_input_at + TAIL_SECONDS

    def feed(self, data: bytes, now: float) -> list[Message]:
        """The events that are now complete."""
        found: list[Message] = []
        if self._paste is not None and now >= self._last_input_at + TAIL_SECONDS:
            self._scanner = Scanner()
            found += self._end_paste()
        if data:
            self._last_input_at = now
        tokens = self._scanner.feed(data, now)
        first_mark = next((each for each in tokens if each in (PASTE_START, PASTE_END)), None)
        if first_mark == PASTE_END and self._paste is None:
            self._paste = ""  # the rest of a paste that stalled
        for token in tokens:
            found += self._events(token)
        return found

    def _events(self, token: str) -> list[Message]:
        if token == PASTE_END:
            return self._end_paste()
        if self._paste is not None:
            if len(token) == 1:
                self._paste = (self._paste + as_typed(token))[:_MAX_PASTE_LENGTH]
            return []
        if token == PASTE_START:
            self._paste = ""
            return []
        if token == ESC:
            return [events.Key("escape", ESC)]
        if len(token) == 2:
            return [events.Key(f"alt+{key.key}", None) for key in self._keys(token[1])]
        if token.startswith(_OLD_MOUSE):
            return self._parse(_modern_mouse(token))
        if len(token) == 1:
            return [*self._keys(token)]
        return [] if _LONG_NUMBER.search(token) or _has_alt(token) else self._parse(token)

    def _keys(self, character: str) -> list[events.Key]:
        typed = character if character.isascii() else as_typed(character)
        return [event for event in self._parse(typed) if isinstance(event, events.Key)]

    def _parse(self, token: str) -> list[Message]:
        """The one event that the whole token means, if there is one."""
        try:
            early, found = self._parser.parse(token[:-1]), self._parser.parse(token[-1:])
            if not early and len(found) == 1 and isinstance(found[0], _ACCEPTED_EVENTS):
                return found
        except (ValueError, OverflowError):  # a key code that is no character
            pass
        self._parser = SequenceParser()  # it would wait for more, or act on a resize report
        return []

    def _end_paste(self) -> list[Message]:
        text, self._paste = re.sub(" +", " ", self._paste or ""), None
        return [events.Paste(text)] if text else []


def _has_alt(token: str) -> bool:
    """Whether this is a character with Alt, in a form from which Textual would drop the Alt."""
    found = _WITH_MODIFIERS.fullmatch(token)
    return found is not None and bool((int(found[1] or found[2]) - 1) & 0b10)


def _modern_mouse(report: str) -> str:
    """An old-style mouse report in the form that Textual reads."""
    buttons, x, y = (ord(each) - 32 for each in report[-3:])
    if buttons & 0b1100011 == 3:  # a release, which does not say of which button
        return f"\x1b[<{buttons - 3};{x};{y}m"
    return f"\x1b[<{buttons};{x};{y}M"
