"""How each kind of square looks, on the drawn board and on the painted one."""

from itertools import chain
from typing import NamedTuple

from goose_tui.art.files import gallery_names
from goose_tui.art.library import Subject, gallery
from goose_tui.art.palette import PAINTS
from goose_tui.engine import Again, Back, Jump, Nothing, Repeat, Square, Variant, Wait


class Look(NamedTuple):
    glyph: str
    hue: str
    sketch: str
    """A line of text that stands in for its picture."""

    @property
    def style(self) -> str:
        return f"$tile-{self.hue}"


_TRADITIONAL = {
    "goose": Look("»", "green", "\\__(o>"),
    "bridge": Look("∩", "blue", "╭┬┬┬┬┬╮"),
    "inn": Look("⌂", "orange", "z z Z"),
    "well": Look("○", "teal", "╰┤~~~├╯"),
    "maze": Look("§", "purple", "┌┘┌┐└┬┐"),
    "prison": Look("#", "grey", "┼┼┼┼┼┼┼"),
    "death": Look("†", "red", "(x_x)"),
    "dice": Look("∷", "pink", "[:] [∷]"),
}
_GLYPHS = {True: "▲◆∞¤", False: "▼≈¶¬"}
_SPARE_GLYPHS = "abcdefghijklmnpqrstuwyz"
_HUES = {
    True: ("blue", "teal", "olive", "green"),
    False: ("red", "orange", "purple", "brown", "grey", "pink"),
}


def looks(variant: Variant) -> dict[str, Look]:
    """Each kind's look. An author's own kinds get cool colours if they help, warm if not."""
    first_of_kind = {square.kind: square for square in reversed(variant.squares)}
    chosen = {kind: look for kind, look in _TRADITIONAL.items() if kind in first_of_kind}
    for kind in dict.fromkeys(square.kind for square in variant.squares):
        if kind not in chosen:
            helps = _helps(first_of_kind[kind])
            glyphs = {look.glyph for look in chosen.values()}
            taken = {look.hue for look in chosen.values()}
            wishes = chain(_GLYPHS[helps], _SPARE_GLYPHS)
            glyph = next((each for each in wishes if each not in glyphs), "?")
            hues = _HUES[helps] + _HUES[not helps]
            hue = next((each for each in hues if each not in taken), hues[len(chosen) % len(hues)])
            chosen[kind] = Look(glyph, hue, " ".join(glyph * 3))
    return chosen


def picture_of(square: Square) -> Subject:
    """The picture that a square names, or else that of its kind, or else that of its effect."""
    if square.picture or square.kind in gallery_names():
        return square.picture or square.kind
    match square.effect:
        case Jump():
            return "ladder" if _helps(square) else "slide"
        case Repeat():
            return "boots"
        case Again():
            return "clover"
        case Wait():
            return "hourglass"
        case Back():
            return "signpost"
        case Nothing():
            return "book"


def ground_of(square: Square) -> str:
    """The pixel that a square's picture lies on."""
    return PAINTS[gallery(picture_of(square)).ground]


def _helps(square: Square) -> bool:
    match square.effect:
        case Jump(to):
            return to > square.at
        case Repeat() | Again() | Nothing():
            return True
        case Wait() | Back():
            return False
