"""Which picture a square has."""

from goose_tui.art.files import gallery_names
from goose_tui.art.library import Subject, gallery
from goose_tui.art.palette import PAINTS
from goose_tui.engine import Again, Back, Jump, Nothing, Repeat, Square, Wait


def picture_of(square: Square) -> Subject:
    """The picture that a square names, or else that of its kind, or else that of its effect."""
    if square.picture or square.kind in gallery_names():
        return square.picture or square.kind
    match square.effect:
        case Jump():
            return "ladder" if helps(square) else "slide"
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


def helps(square: Square) -> bool:
    """Whether a pawn is glad to land there."""
    match square.effect:
        case Jump(to):
            return to > square.at
        case Repeat() | Again() | Nothing():
            return True
        case Wait() | Back():
            return False
