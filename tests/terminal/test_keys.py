from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from goose_tui.terminal.capabilities import Capabilities
from goose_tui.terminal.keys import KeyDecoder
from goose_tui.terminal.sequences import ALT_SECONDS, ESC_SECONDS, TYPING_SECONDS


def decoded(*parts):
    """The events for some bytes. A number among them is a pause of that many seconds."""
    decoder, now, found = KeyDecoder(), 100.0, []
    for part in (*parts, 5):
        if isinstance(part, bytes):
            found += decoder.feed(part, now)
            continue
        now += part
        while decoder.deadline is not None and decoder.deadline <= now:
            found += decoder.feed(b"", decoder.deadline)
    return found


def keys(*parts):
    return [getattr(event, "key", type(event).__name__) for event in decoded(*parts)]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([b"\x1b", b"[", b"D"], ["left"]),
        ([b"\x1bO", b"P"], ["f1"]),
        ([b"\x1b"], ["escape"]),
        ([b"\x1b\x1b"], ["escape", "escape"]),
        ([b"\x1b", 0.3, b"q"], ["escape", "q"]),
        ([b"\x1b", 0.3, b" "], ["escape", "space"]),
        ([b"\x1b", 0.15, b" "], ["escape", "space"]),
        ([b"\x1b", 0.15, b"\x1b[D"], ["escape", "left"]),
        ([b"\x1b\x1b[<35;20;10M"], ["escape", "MouseMove"]),
        ([b"\x1b", 0.5, b"[", 0.5, b"h"], ["escape", "left_square_bracket", "h"]),
        ([b"\x1b", 0.5, b"N", 0.5, b"Y"], ["escape", "N", "Y"]),
        ([b"\x1b", 0.05, b"q"], ["alt+q"]),
        ([b"\x1b", 0.15, b"]", 0.4, b"\r"], ["escape", "right_square_bracket", "enter"]),
        ([b"\x1b", 0.15, b"O", 0.4, b"y"], ["escape", "O", "y"]),
        ([b"\x1b", 0.15, b"[", 0.15, b"D"], ["left"]),
        ([b"\x1bq"], ["alt+q"]),
        ([b"\x1bb"], ["alt+b"]),
        ([b"\x1b\x7f"], ["alt+backspace"]),
        ([b"\x1b\r"], ["alt+enter"]),
        (["\x1bé".encode()], ["alt+é"]),
        ([b"\x1b\x1b[C"], []),
        ([b"\x1b[1;"], []),
        ([b"\x1b[1;", b"\x03"], ["ctrl+c"]),
        ([b"\xc3", b"\xa9"], ["é"]),
        ([b"\xe9a"], ["replacement_character", "a"]),
        ([b"\x1b[<0;3;4M"], ["MouseDown"]),
        ([b"\x1b[MCq%"], ["MouseMove"]),
        ([b"\x1b[M 34\x1b[M#34"], ["MouseDown", "MouseUp"]),
        ([b"\x1b[M`\xc3\xa9 "], ["MouseScrollUp", "space"]),
        ([b"\x1b[<35;-1;4M "], ["space"]),
        ([b"\x1b[32;;12373:12367:12425:12385:12419u"], []),
        ([b"\x1b[32;;113:113u"], []),
        ([b"\x1b", 0.4, b"[6~"], ["escape"]),
        ([b"\x1b", 0.4, b"[", 0.9, b"6", 0.9, b"~ "], ["escape", "space"]),
        ([b"\x1b", 0.4, b"["], ["escape", "left_square_bracket"]),
        ([b"\x1b", 0.4, b"[[["], ["escape", *["left_square_bracket"] * 3]),
        ([b"\x1b", 0.4, b"]]"], ["escape", *["right_square_bracket"] * 2]),
        ([b"\x1b", 1.1, b"[6"], ["escape", "left_square_bracket", "6"]),
        ([b"\x1b]52;c;" + b"q" * 5000, b"q" * 5000 + b"\x07 "], ["space"]),
        ([b"\x1b[27;3;113~\x1b[113;3;113u\x1b[27;3;51~"], []),
        ([b'\x1bPabc\nq34\x1b\\\x1b];q\x07\x1b[2$p\x1b[1;2 !"q'], []),
        ([b"\x1b[1\x03;5C"], ["ctrl+c", "ctrl+right"]),
        ([b"\x1b]0;q\x1b[D"], ["left"]),
        ([b"\x1bX", *[0.8, b" "] * 7], ["space"]),
        ([b"\x1b", 0.5, b"P2\r"], ["escape", "P", "2", "enter"]),
        ([b"\x1b[200~abc", 1.2, b"q 34\x1b[201~"], ["Paste", "Paste"]),
        ([b"\xc2\x9b6~\x9b6~"], ["pagedown", "pagedown"]),
        ([b"\x1b[123;456z "], ["space"]),
        ([b"\x1b[48;20000;20000;1;1t "], ["space"]),
        ([b"\x1b[99999999999u "], ["space"]),
        ([b"\x1b[200~q\x1b[201~"], ["Paste"]),
        ([b"\x1b[200~q", 0.9, b"q\x1b", 0.5, b"[201~ "], ["Paste", "space"]),
        ([b"\x1b", 0.4, b"[200~q\x1b[201~"], ["escape", "Paste"]),
        (["\u00a0\u3000".encode()], ["space", "space"]),
    ],
)
def test_bytes_become_keys(parts, expected):
    assert keys(*parts) == expected


def test_a_paste_is_bounded():
    (paste,) = decoded(b"\x1b[200~" + b"x" * 10_000 + b"\x1b[201~")
    assert isinstance(paste, events.Paste)
    assert len(paste.text) == 1024


def test_a_paste_keeps_its_joiners_and_any_space_is_a_space():
    (paste,) = decoded("\x1b[200~a\u200cb\u00a0c\u3000d\r\ne\tf\x07\x1b[201~".encode())
    assert paste.text == "a\u200cb c d e f"


KEYS_BEGIN = [bytes(two) for two in product(b"[O", b"ABCDFHMPQRS[<?123456")]
"""After a late start, only these are told from typing if their bytes come one by one."""
SEQUENCES = st.one_of(
    st.from_regex(pattern, fullmatch=True)
    for pattern in (
        rb"\x1b\[[<=>?]?([0-9]{1,5}[;:]){0,12}[0-9]{1,3}[ -/]{0,3}[@-Z\\-~]",
        rb"\x1b\[[@-LN-Z\\-~]",
        rb"\x1b\[[1-8]{1,2}(;[2-8])?~",
        rb"\x1b\[<[0-9]{1,2};[0-9]{1,3};[0-9]{1,3}[Mm]",
        rb"\x1b\[M[ -c][!-\xff]{2}",
        rb"\x1b\[\?[0-9]{1,4};[0-4]\$y",
        rb"\x1b\[\[[A-E]",
        rb"\x1b[NO][@-~]",
        rb"\x1b\][0-9]{1,2};[ -~]{0,20}(\x07|\x1b\\)",
        rb"\x1b[PX^_][ -~]{0,20}\x1b\\",
    )
).filter(lambda sequence: sequence != b"\x1b[200~")


@given(SEQUENCES, st.sampled_from([0, 0.05, 0.24, 0.4, 0.95]))
@settings(max_examples=400)
def test_no_part_of_a_sequence_is_a_key_however_it_is_split_and_delayed(sequence, pause):
    whole = keys(sequence)
    assert len(whole) <= 1
    bytewise = [part for byte in sequence for part in (bytes([byte]), pause)]
    splits = [[sequence[:cut], pause, sequence[cut:]] for cut in range(1, len(sequence))]
    may_be_typing = sequence[1] in b"P]X^_" and len(sequence) * pause > TYPING_SECONDS
    may_be_typing |= pause > ALT_SECONDS and sequence[1:3] not in KEYS_BEGIN
    for parts in splits if may_be_typing else (bytewise, *splits):
        was_taken_for_esc = len(parts[0]) == 1 and pause > ESC_SECONDS
        assert keys(*parts, b"z") == [*(["escape"] if was_taken_for_esc else whole), "z"]


@given(
    st.lists(
        st.binary(max_size=3)
        | st.sampled_from([b"\x1b", b"\x1b[", b"<", b";", b"1", b"u", b"M", b"~", b"]", 0.3])
    )
)
def test_a_key_works_a_second_after_any_bytes(parts):
    assert keys(*parts, 1.01, b" ")[-1] == "space"


@pytest.mark.parametrize(
    ("environment", "colours", "ascii_only", "theme"),
    [
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, "true", False, "night"),
        ({"TERM": "xterm-256color", "COLORFGBG": "0;15"}, "256", False, "day"),
        ({"TERM": "xterm", "LANG": "de_DE.ISO-8859-1"}, "16", True, "terminal"),
        ({"TERM": "linux", "LANG": "en_GB.UTF-8"}, "16", True, "terminal"),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, "none", False, "terminal"),
        ({"TERM": "xterm-256color", "LANG": "C", "LC_ALL": "C.utf8"}, "256", False, "night"),
        ({"TERM": "xterm-256color", "LANG": "en_IN"}, "256", False, "night"),
        ({"TERM": "xterm-256color", "LC_CTYPE": "UTF-8"}, "256", False, "night"),
        ({"TERM": "xterm-256color", "LANG": "sr_RS.UTF-8@latin"}, "256", False, "night"),
        ({"TERM": "xterm-256color", "LANG": "POSIX"}, "256", True, "night"),
        ({"TERM": "xterm", "COLORTERM": "truecolor", "STY": "7.pts-0"}, "256", False, "night"),
        ({"TERM": "screen", "COLORTERM": "truecolor"}, "256", False, "night"),
        ({"TERM": "screen", "COLORTERM": "truecolor", "TMUX": "/t,1,0"}, "true", False, "night"),
    ],
)
def test_abilities(environment, colours, ascii_only, theme):
    found = Capabilities.of(environment)
    assert (found.colours, found.ascii_only, found.theme("auto")) == (colours, ascii_only, theme)
