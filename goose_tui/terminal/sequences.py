"""Cuts a terminal's input into characters and whole escape sequences, by xterm's grammar."""

import re
from codecs import getincrementaldecoder
from enum import Enum, auto

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
ALT_SECONDS = 0.1
"""A key that comes this soon after an escape byte was pressed with Alt."""
ESC_SECONDS = 0.25
"""After this much silence an escape byte is the `esc` key."""
TAIL_SECONDS = 1.0
"""For this long the rest of a sequence is waited for, even if its first byte was taken as `esc`."""
TYPING_SECONDS = 5.0
"""Alt with some keys begins a sequence that typing would never end. This is its timeout."""

_ESC = b"\x1b"
_STRINGS = b"P]X^_"  # DCS, OSC, SOS, PM and APC
_SHIFTS = b"NO"  # SS2 and SS3
_INTRODUCERS = b"[" + _SHIFTS + _STRINGS
_SECOND_IN_KEYS = b"ABCDEFHIMOPQRSZ[<>?0123456789"  # what terminals send after `[` or a shift
_EIGHT_BIT = b"\x8e\x8f\x90\x98\x9b\x9d\x9e\x9f"  # those and CSI, each as one byte
_MAX_LENGTH = 128  # a longer sequence means nothing to the game, so the rest of it is not kept


class _Status(Enum):
    """The state of a sequence after one more byte."""

    INCOMPLETE = auto()
    COMPLETE = auto()
    INVALID = auto()
    """The byte cannot belong to it."""
    CONTROL = auto()
    """The byte is a control character, which acts while the sequence goes on."""


def _classify(tail: bytes, byte: int) -> _Status:
    """`tail` is what has come so far after the escape byte."""
    if tail and tail[0] in _STRINGS:
        return _classify_string(tail, byte)
    if byte == _ESC[0]:
        return _Status.INVALID
    if not tail:  # Alt with a key, unless the key begins something
        begins = byte in _INTRODUCERS or 0x20 <= byte < 0x30 or byte >= 0xC2
        return _Status.INCOMPLETE if begins else _Status.COMPLETE
    if tail[0] >= 0xC2:  # Alt with a character of several bytes
        length = 2 if tail[0] < 0xE0 else 3 if tail[0] < 0xF0 else 4
        if not 0x80 <= byte < 0xC0:
            return _Status.INVALID
        return _Status.COMPLETE if len(tail) + 1 == length else _Status.INCOMPLETE
    if tail.startswith(b"[M"):  # an old-style mouse report has three more bytes, of any value
        return _Status.COMPLETE if len(tail) == len(b"[Mbx") else _Status.INCOMPLETE
    if tail == b"[[":  # a function key of the Linux console
        return _Status.COMPLETE if byte in b"ABCDE" else _Status.INVALID
    return _classify_parameters(tail, byte)


def _classify_string(tail: bytes, byte: int) -> _Status:
    if tail.endswith(_ESC):
        return _Status.COMPLETE if byte in b"\\" else _Status.INVALID
    if byte in b"\a":
        return _Status.COMPLETE
    return _Status.INCOMPLETE if byte >= 0x20 or byte in b"\b\t\n\v\f\r\x1b" else _Status.INVALID


def _classify_parameters(tail: bytes, byte: int) -> _Status:
    """CSI, a single shift, or intermediates alone: each runs up to its final byte."""
    if byte < 0x20:
        return _Status.CONTROL
    if byte > 0x7E:
        return _Status.INVALID
    if tail.startswith(b"["):
        goes_on = byte < 0x40 or (tail == b"[" and byte in b"M[")
    else:
        goes_on = byte in b"0123456789;" if tail[0] in _SHIFTS else byte < 0x30
    return _Status.INCOMPLETE if goes_on else _Status.COMPLETE


class Scanner:
    """Call `feed` with bytes and the time, and with empty bytes when `deadline` comes.

    A sequence that is broken or never finished is dropped. So is one whose first byte was already
    reported as the `esc` key, unless it marks the start or the end of a paste.
    """

    def __init__(self) -> None:
        self._text = getincrementaldecoder("utf-8")("replace")
        self._tokens: list[str] = []
        self._escapes = 0
        """The escape bytes before `_tail`: 0 outside a sequence, and 2 if Alt may be held."""
        self._tail = b""
        self._began = self._last_input_at = 0.0
        self._after_esc = False
        """Whether the last byte was taken as `esc`, though the rest of a sequence may follow."""
        self._late = False
        """Whether `_tail` came a while after its escape byte, and so may be keys after all."""
        self._esc_reported = False
        """Whether that byte has already been reported as `esc`."""

    @property
    def deadline(self) -> float | None:
        if not self._tail:
            return self._last_input_at + ESC_SECONDS if self._escapes else None
        if self._tail[0] in _STRINGS or self._tail.endswith(b"  "):
            return min(self._last_input_at + TAIL_SECONDS, self._began + TYPING_SECONDS)
        return self._last_input_at + TAIL_SECONDS

    def feed(self, data: bytes, now: float) -> list[str]:
        """The characters and sequences that are now complete."""
        if self.deadline is not None and now >= self.deadline:
            self._after_esc = not self._tail
            self._abandon()
        if data:
            self._handle_pause(now - self._last_input_at, data[0], now)
            self._last_input_at, self._after_esc = now, False
        for byte in data:
            self._scan(byte)
        tokens, self._tokens = self._tokens, []
        return tokens

    def _handle_pause(self, seconds: float, byte: int, now: float) -> None:
        """A terminal sends a sequence all at once, so a pause before a byte may mean typing."""
        if self._after_esc and seconds < TAIL_SECONDS and byte in _INTRODUCERS:
            self._escapes, self._late, self._esc_reported, self._began = 1, True, True, now
        elif not self._escapes or seconds <= ALT_SECONDS:
            return
        elif not self._tail and byte in _INTRODUCERS:
            self._late = True
        elif not self._tail or (
            self._late and self._tail in (b"[", b"N", b"O") and byte not in _SECOND_IN_KEYS
        ):
            self._abandon()

    def _scan(self, byte: int) -> None:
        if not self._escapes:
            self._scan_text(byte)
        elif self._escapes == 1 and not self._tail and byte in _ESC:
            self._escapes = 2
        elif self._escapes == 2 and not self._tail and byte not in b"[O":
            self._tokens.append(ESC)  # so the first was the key, and not Alt
            self._escapes = 1
            self._scan(byte)
        else:
            self._scan_sequence(byte)

    def _scan_text(self, byte: int) -> None:
        half_a_character = self._text.getstate()[0]
        if byte in _EIGHT_BIT and half_a_character in (b"", b"\xc2"):
            self._begin(bytes([byte - 0x40]))
        elif byte in _ESC:
            self._begin(b"")
        else:
            self._tokens += self._text.decode(bytes([byte]))

    def _scan_sequence(self, byte: int) -> None:
        status = _classify(self._tail, byte)
        if self._late and byte in b"\r\n":  # only typing has these
            status = _Status.INVALID
        match status:
            case _Status.INCOMPLETE:
                self._tail = self._tail[:_MAX_LENGTH] + bytes([byte])
            case _Status.CONTROL:
                self._tokens.append(chr(byte))
            case _Status.INVALID:
                ends_in_escape = self._tail.endswith(_ESC)
                self._abandon()
                if ends_in_escape:
                    self._begin(b"")
                self._scan(byte)
            case _Status.COMPLETE:
                if self._escapes == 2 and self._tail.startswith((b"[<", b"[M")):
                    self._tokens.append(ESC)  # a mouse report has its own bit for Alt
                    self._escapes = 1
                whole = _ESC * self._escapes + self._tail + bytes([byte])
                text = whole.decode("latin-1" if self._tail[:1] == b"[" else "utf-8", "replace")
                if len(whole) < _MAX_LENGTH and (
                    not self._esc_reported or text in (PASTE_START, PASTE_END)
                ):
                    self._tokens.append(text)
                self._reset()

    def _begin(self, tail: bytes) -> None:
        self._text.reset()
        self._escapes, self._tail, self._began = 1, tail, self._last_input_at

    def _abandon(self) -> None:
        """End an unfinished sequence. A late one counts as typing, unless it starts like a key."""
        if not self._tail:
            self._tokens += ESC * self._escapes
        elif self._late and not re.match(rb"\[[0-?M]|O\d", self._tail):
            self._tokens += "" if self._esc_reported else ESC * self._escapes
            self._tokens += self._tail.rstrip(_ESC).decode(errors="replace")
        self._reset()

    def _reset(self) -> None:
        self._escapes, self._tail = 0, b""
        self._late = self._esc_reported = False
