"""A row of picture cards."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, clamp
from textual.reactive import var

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, gallery_names, prop
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.ui.widgets.chooser import (
    Chooser,
    ChooserLayout,
    Cursor,
    label,
    listing,
    pixel_style,
    spaced,
)
from goose_tui.ui.widgets.runs import Run, runs_of

_FIELD = PAINTS["field"]
_NARROWEST, _LOWEST = 10, 5


class Card(NamedTuple):
    wordings: tuple[str, ...]
    """Its label, from the longest form to the shortest."""
    picture: str
    """From the gallery, or a prop."""
    ground: str


@lru_cache(maxsize=64)
def card_row(
    cards: tuple[Card, ...], cursor: Cursor, width: int, height: int, palette: str | None
) -> ChooserLayout:
    """Where not all fit, those around the chosen one, with an arrow towards the others."""
    narrowest = max(_NARROWEST, *(cell_len(card.wordings[-1]) + 1 for card in cards))
    if palette is None or height < _LOWEST or width < narrowest + 4:
        return listing([(Run(""), card.wordings) for card in cards], cursor, width, height)
    count = len(cards) if len(cards) * narrowest <= width else (width - 4) // narrowest
    pitch = min((width if count == len(cards) else width - 4) // count, height * 3 + 2)
    first = clamp((cursor.at or 0) - count // 2, 0, len(cards) - count)
    left, ink = (width - pitch * count) // 2, WHITE if palette == "night" else INK
    canvas, style = Canvas(width, height - 1, _FIELD), pixel_style(ink, _FIELD, palette)
    margin = 1 if height < 8 else 2
    boxes, labels = {}, []
    is_terse = any(cell_len(card.wordings[0]) > pitch - 2 for card in cards)
    for column, number in enumerate(range(first, first + count)):
        box = boxes[number] = Region(left + column * pitch, 0, pitch, height)
        wide = (pitch - margin - 1) | 1
        area = Rect(box.x + (pitch - wide) // 2, margin, wide, canvas.height - margin - 1)
        chosen = cursor if number == cursor.at else None
        _paint_card(canvas, cards[number], area, chosen, palette)
        wordings = cards[number].wordings[-1:] if is_terse else cards[number].wordings
        labels.append((label(wordings, pitch - 1, style, chosen, palette),))
    for number, x, arrow in ((first - 1, 0, "‹"), (first + count, width - 2, " ›")):
        if number in range(len(cards)):
            canvas.write(arrow, x, canvas.height // 2, ink)
            boxes[number] = Region(x, 0, 2, height)
    lines = [runs_of(line, palette) for line in canvas.lines()]
    return ChooserLayout([*lines, spaced(labels, left, pitch, width, style)], boxes)


def _paint_card(
    canvas: Canvas, card: Card, area: Rect, chosen: Cursor | None, palette: str
) -> None:
    corner = _FIELD
    if chosen:
        corner = PAINTS["yellow" if palette == "night" else "red"]
        canvas.fill(Rect(area.x - 1, area.y - 1, area.width + 2, area.height + 2), corner)
    canvas.fill(area, PAINTS[card.ground])
    for x in (area.x, area.right - 1):
        for y in (area.y, area.bottom - 1):
            canvas.dot(x, y, corner)
    picture = gallery(card.picture) if card.picture in gallery_names() else prop(card.picture)
    height = area.height - 1 if area.height > 7 else area.height
    if sprite := picture.filling(area.width, height):
        canvas.stand(sprite, area.middle, area.bottom - (area.height - sprite.height) // 2)


class CardRow(Chooser):
    """Pictures with a word or two under each."""

    DRAWN_FROM = ("cursor", "cards")

    cards: var[tuple[Card, ...]] = var((), init=False)

    def lay_out(self) -> ChooserLayout:
        if not self.cards:
            return ChooserLayout([], {})
        return card_row(self.cards, self.cursor, *self.size, self.app.palette)
