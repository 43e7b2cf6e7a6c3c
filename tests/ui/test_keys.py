import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from goose_tui.ui.terminal.abilities import Abilities
from goose_tui.ui.terminal.keys import KeyDecoder


def keys(*chunks):
    decoder = KeyDecoder()
    found = [event for chunk in chunks for event in decoder.feed(chunk)] + decoder.give_up()
    return [getattr(event, "key", type(event).__name__) for event in found]


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        ([b"\x1b", b"[", b"D"], ["left"]),
        ([b"\x1bO", b"P"], ["f1"]),
        ([b"\x1b"], ["escape"]),
        ([b"\x1bq"], ["escape", "q"]),
        ([b"\x1b\x1b[C"], ["escape", "right"]),
        ([b"\x1b[1;"], []),
        ([b"\xc3", b"\xa9"], ["é"]),
        ([b"\xe9a"], ["replacement_character", "a"]),
        ([b"\x1b[<0;3;4M"], ["MouseDown"]),
        ([b"\x1b[123;456z "], ["space"]),
        ([b"\x1b[48;20000;20000;1;1t "], ["space"]),
        ([b"\x1b[99999999999u "], ["space"]),
        ([b"\x1b[200~q\x1b[201~"], ["Paste"]),
    ],
)
def test_bytes_become_keys(chunks, expected):
    assert keys(*chunks) == expected


def test_a_paste_is_bounded():
    (paste,) = KeyDecoder().feed(b"\x1b[200~" + b"x" * 10_000 + b"\x1b[201~")
    assert isinstance(paste, events.Paste)
    assert len(paste.text) == 200


@given(
    st.lists(
        st.binary(max_size=3)
        | st.sampled_from([b"\x1b", b"\x1b[", b"<", b";", b"1", b"u", b"M", b"~"])
    )
)
def test_a_key_works_after_any_bytes(chunks):
    decoder = KeyDecoder()
    for chunk in chunks:
        decoder.feed(chunk)
    decoder.give_up()
    assert decoder.feed(b" ")[-1].key == "space"


@pytest.mark.parametrize(
    ("environment", "colours", "ascii_only", "theme"),
    [
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, "true", False, "night"),
        ({"TERM": "xterm-256color", "COLORFGBG": "0;15"}, "256", False, "day"),
        ({"TERM": "xterm", "LANG": "de_DE.ISO-8859-1"}, "16", True, "terminal"),
        ({"TERM": "linux", "LANG": "en_GB.UTF-8"}, "16", True, "terminal"),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, "none", False, "terminal"),
        ({"TERM": "xterm-256color", "LANG": "C", "LC_ALL": "C.utf8"}, "256", False, "night"),
    ],
)
def test_abilities(environment, colours, ascii_only, theme):
    found = Abilities.of(environment)
    assert (found.colours, found.ascii_only, found.theme("auto")) == (colours, ascii_only, theme)
