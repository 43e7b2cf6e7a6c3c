"""The picture and the text on each square of the printed board."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len

from goose_tui.art.library import Subject, ground_of, picture_of
from goose_tui.art.palette import RGB
from goose_tui.engine import START, Effect, Rules
from goose_tui.i18n.messages import Translator
from goose_tui.narration.squares import brief
from goose_tui.paper.ribbon import Cell, Ribbon
from goose_tui.terminal.cells import wrapped, wrapped_within

_LETTER, _CAPITAL = 0.52, 0.76  # widths in em, estimated since the font is unknown
_MIN_FONT_SIZE, _MARGIN = 1.9, 0.6  # mm
_NAME, _EFFECT = 0.125, 0.115  # font sizes, as fractions of `Ribbon.coin`
_LARGE_COIN = 30  # mm; fonts grow no further


class Lettering(NamedTuple):
    lines: list[str]
    size: float
    width: float = 0

    @property
    def height(self) -> float:
        return len(self.lines) * self.size


class Tile(NamedTuple):
    """One square as it is printed."""

    at: int
    cell: Cell
    picture: Subject = ""
    tint: str = ""
    name: Lettering = Lettering([], 0)
    effect: Lettering = Lettering([], 0)

    @property
    def text_top(self) -> float:
        """How far below the middle the text begins. In a bend it keeps clear of the edge."""
        above_effect = self.cell.depth(self.effect.width) - self.effect.height
        return min(above_effect, self.cell.depth(self.name.width)) - self.name.height - _MARGIN

    @property
    def number(self) -> str:
        """With a full stop if it could be misread upside down."""
        text = str(self.at)
        return f"{text}." if set(text) <= set("689") and set(text) != {"8"} else text


def tiles(rules: Rules, ribbon: Ribbon, translate: Translator) -> Iterator[Tile]:
    """The squares between the start and the finish."""
    space, scale = ribbon.step * 0.9, min(ribbon.coin, _LARGE_COIN)
    for at in range(START + 1, rules.variant.finish):
        tile = Tile(at, ribbon.cell(at))
        if square := rules.squares.get(at):
            effect = "" if square.effect == Effect() else translate(brief([square]))
            tile = tile._replace(
                picture=picture_of(square),
                tint=RGB["day"][ground_of(square)],
                name=lettering(translate(square.name), space, scale * _NAME, max_lines=2),
                effect=lettering(effect, space, scale * _EFFECT, max_lines=1),
            )
        yield tile


def lettering(text: str, space: float, size: float, max_lines: int) -> Lettering:
    """Text in the largest font up to `size` that fits. In the smallest it may be cut short."""
    letter = _LETTER + (_CAPITAL - _LETTER) * sum(map(str.isupper, text)) / max(1, len(text))
    while True:
        columns = int(space / (size * letter))
        keeps_words = all(cell_len(word) <= columns for word in text.split())
        if size <= _MIN_FONT_SIZE or (keeps_words and len(wrapped(text, columns)) <= max_lines):
            lines = wrapped_within(text, columns, max_lines) if text else []
            return Lettering(lines, size, max(map(cell_len, lines), default=0) * size * letter)
        size = max(_MIN_FONT_SIZE, size * 0.95)
