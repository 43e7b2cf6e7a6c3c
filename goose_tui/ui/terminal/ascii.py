"""ASCII stand-ins for all that the game draws."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len

from goose_tui.ui.terminal.widths import FILLER

_STAND_INS = {
    " ": FILLER + "\N{NO-BREAK SPACE}¡¿♡◉★△◇■✿☾✚♛▽♜",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼",
    "-": "─╴╶━═",
    "|": "│╵╷┃║▌▐▏▎▊▉",
    ">": "»▸›→",
    "<": "«‹←",
    "^": "⌂↑▴",
    "v": "↓▾▼",
    ".": "·…▁▂",
    ":": "∷▃▄",
    "=": "∩▅▆",
    "#": "▇█",
    "c": "◎",
    "o": "○œº",
    "O": "●Œ",
    "%": "§",
    "x": "†",
    "*": "▲",
    "$": "◆",
    "&": "∞",
    "@": "¤",
    "~": "≈",
    "!": "¶",
    "/": "¬",
    '"': "„“”",
    "a": "ª",
    "s": "ß",
}
_ASCII = {glyph: plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}


def to_ascii(text: str) -> str:
    """The text in ASCII, in just as many cells."""
    return text if text.isascii() else "".join(map(_stand_in, text))


@lru_cache(maxsize=1024)
def _stand_in(character: str) -> str:
    base = _ASCII.get(character) or unicodedata.normalize("NFD", character)[0]
    return (base if base.isascii() else "?") * cell_len(character)
