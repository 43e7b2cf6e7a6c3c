"""How each kind of square looks, as a glyph and a colour."""

import math
from itertools import chain
from typing import NamedTuple

from goose_tui.art.library import helps
from goose_tui.engine import Rules


class SquareStyle(NamedTuple):
    glyph: str
    hue: str
    sketch: str
    """A line of text that stands in for its picture."""

    @property
    def style(self) -> str:
        return f"$tile-{self.hue}"


class Heat(NamedTuple):
    """A square's tint on the painted board, and on the drawn one."""

    paint: str
    hue: str


_TRADITIONAL = {
    "goose": SquareStyle("»", "green", "\\__(o>"),
    "bridge": SquareStyle("∩", "blue", "╭┬┬┬┬┬╮"),
    "inn": SquareStyle("⌂", "orange", "z z Z"),
    "well": SquareStyle("○", "teal", "╰┤~~~├╯"),
    "maze": SquareStyle("§", "purple", "┌┘┌┐└┬┐"),
    "prison": SquareStyle("#", "grey", "┼┼┼┼┼┼┼"),
    "death": SquareStyle("†", "red", "(x_x)"),
    "dice": SquareStyle("∷", "pink", "[:] [∷]"),
}
_GLYPHS = {True: "▲◆∞¤", False: "▼≈¶¬"}
_SPARE_GLYPHS = "abcdefghijklmnpqrstuwyz"
_HUES = {
    True: ("blue", "teal", "olive", "green"),
    False: ("red", "orange", "purple", "brown", "grey", "pink"),
}
_HEAT = {
    0.05: Heat("dusk", "grey"),
    0.2: Heat("water", "blue"),
    0.4: Heat("ice", "teal"),
    0.6: Heat("yellow", "olive"),
    0.8: Heat("peach", "orange"),
    math.inf: Heat("orange", "red"),
}


def heat_of(share: float) -> Heat:
    """From cold to hot, by the share of games that come to a square."""
    return next(heat for below, heat in _HEAT.items() if share < below)


def heat_label(rules: Rules, at: int) -> str:
    """A square's number, with a star if it has a story."""
    return f"{at}*" if at in rules.squares and rules.squares[at].story else str(at)


def square_styles(rules: Rules) -> dict[str, SquareStyle]:
    """The look of each `Square.group`. An author's own are cool if they help, and warm if not."""
    groups = dict.fromkeys(square.group for square in rules.squares.values())
    firsts = {square.group: square for square in reversed(rules.squares.values())}
    chosen = {kind: square_style for kind, square_style in _TRADITIONAL.items() if kind in groups}
    for group in groups:
        if group not in chosen:
            is_good = helps(firsts[group])
            glyphs = {square_style.glyph for square_style in chosen.values()}
            taken = {square_style.hue for square_style in chosen.values()}
            candidates = chain(_GLYPHS[is_good], _SPARE_GLYPHS)
            glyph = next((each for each in candidates if each not in glyphs), "?")
            hues = _HUES[is_good] + _HUES[not is_good]
            hue = next((each for each in hues if each not in taken), hues[len(chosen) % len(hues)])
            chosen[group] = SquareStyle(glyph, hue, " ".join(glyph * 3))
    return chosen
