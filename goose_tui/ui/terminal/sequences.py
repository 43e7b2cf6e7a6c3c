"""Cuts a terminal's input into characters and whole escape sequences, by xterm's grammar."""

import re

ESC = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
ESC_SECONDS = 0.25
"""After this much silence an escape byte is the `esc` key."""
TAIL_SECONDS = 1.0
"""For this long the rest of a sequence is waited for, even if its first byte was taken as `esc`."""

_LONGEST = 128  # bytes that are kept of a sequence; a longer one means nothing to the game
_CHARACTER = rb"(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})"
_HALF_A_CHARACTER = rb"(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})"
_NUMBERS = rb"[0-?-]*[ -/]{0,2}"  # a mouse can be at -1
_STRING = rb"(?:[PX^_]|\][0-9lL])[^\x00-\x1f]*"

# What may follow the escape byte: each kind when it is whole, and when it is still arriving.
_TAILS = [
    (rb"\[M[^\x1b]{3}", rb"\[M[^\x1b]{0,2}"),  # an old-style mouse report
    (rb"\[\[[A-E]", rb"\[\["),  # a function key of the Linux console
    (rb"\[(?![M\[])(?:\d+\$|%b[@-~])" % _NUMBERS, rb"\[" + _NUMBERS),  # CSI; rxvt ends some in $
    (rb"[NO][0-9;]*[ -~]", rb"[NO][0-9;]*"),  # SS2 and SS3
    (_STRING + rb"(?:\x07|\x1b\\)", _STRING + rb"\x1b?|\]"),  # DCS, SOS, PM, APC and OSC
]
_WHOLE = b"|".join(whole for whole, _arriving in _TAILS)
_ARRIVING = b"|".join(arriving for _whole, arriving in _TAILS)

# Alt is a second escape byte before a key's sequence, or one before a character.
_LEAD = rb"(?:\x1b\x1b(?=[\[O])|\x1b)"
_UNFINISHED = re.compile(
    rb"(?:%b(?!%b)(?:%b)|\x1b(?:[ -/]{1,2}|\x1b|)|\x1b?%b)\Z"
    % (_LEAD, _WHOLE, _ARRIVING, _HALF_A_CHARACTER)
)
_TOKEN = re.compile(
    rb"%b(?:%b)|(?P<broken>%b(?:%b))|\x1b[ -/]{1,2}[0-~]|\x1b?(?:%b|[^\x1b])|\x1b"
    % (_LEAD, _WHOLE, _LEAD, _ARRIVING, _CHARACTER)
)
_EIGHT_BIT = re.compile(rb"\xc2?([\x8e-\x90\x98\x9b\x9d-\x9f])")  # each stands for two bytes
_LATE_LEAD = re.compile(rb"[\[\]NOPX^_]")


class Scanner:
    """Feed it bytes and the time. Feed it none when `deadline` comes, to have what it held back.

    A sequence that is broken or never finished gives nothing. Nor does one whose first byte was
    taken as `esc`, unless it says where a paste begins or ends.
    """

    def __init__(self) -> None:
        self._held = b""
        self._heard = 0.0
        self._after_esc = False
        """Whether the last byte was taken as `esc`, though the rest of a sequence may follow."""
        self._late = False
        """Whether what is held came after such a byte, and so may be keys after all."""

    @property
    def deadline(self) -> float | None:
        if not self._held:
            return None
        return self._heard + (TAIL_SECONDS if self._held.strip(b"\x1b") else ESC_SECONDS)

    def feed(self, data: bytes, now: float) -> list[str]:
        """The characters and sequences that are now complete."""
        tokens = self._give_up() if self.deadline is not None and now >= self.deadline else []
        if not data:
            return tokens
        if self._after_esc and now < self._heard + TAIL_SECONDS and _LATE_LEAD.match(data):
            self._held, self._late = b"\x1b", True
        self._heard, self._after_esc = now, False
        return tokens + self._scan(self._held + data)

    def _scan(self, data: bytes) -> list[str]:
        tokens, at = [], 0
        while at < len(data) and not _UNFINISHED.match(data, at):
            if control := _EIGHT_BIT.match(data, at):
                data, at = b"\x1b%c%b" % (control[1][0] - 0x40, data[control.end() :]), 0
                continue
            token = _TOKEN.match(data, at)
            assert token  # any byte is one
            if token["broken"]:
                tokens += self._keys_in(token[0])
            elif len(token[0]) < _LONGEST:
                text = _text(token[0])
                if not self._late or text in (PASTE_START, PASTE_END):
                    tokens.append(text)
            at, self._late = token.end(), False
        rest = data[at:]
        self._held = rest if len(rest) < 2 * _LONGEST else rest[:_LONGEST] + rest[-_LONGEST:]
        return tokens

    def _give_up(self) -> list[str]:
        held, self._held = self._held, b""
        self._after_esc = not held.strip(b"\x1b")
        tokens = [ESC] * len(held) if self._after_esc else self._keys_in(held)
        self._late = False
        return tokens

    def _keys_in(self, half: bytes) -> list[str]:
        """What came late and made no sequence was typed, unless it has a sequence's numbers."""
        typed = self._late and not re.search(rb"[0-?]|\[M", half)
        return list(half[1:].decode(errors="replace")) if typed else []


def _text(token: bytes) -> str:
    """A mouse report's bytes are numbers. All else is UTF-8."""
    return token.decode("latin-1" if token.startswith(b"\x1b[M") else "utf-8", "replace")
