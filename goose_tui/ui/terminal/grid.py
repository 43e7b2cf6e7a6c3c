"""Lines as a terminal's cells, and the codes that select their styles."""

from functools import lru_cache
from itertools import chain, compress
from operator import ne
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from goose_tui.ui.terminal.widths import is_doubtful


class Pen(NamedTuple):
    """A style, as the codes that select it."""

    attributes: str = ""
    ink: str = "39"
    """Empty for a blank, which looks the same in any ink."""
    ground: str = "49"


class Cell(NamedTuple):
    """One column of one line. Cells that look alike are equal."""

    text: str
    """Empty in the second column of a wide character."""
    pen: Pen
    is_doubtful: bool = False
    """Whether a terminal may give the text another width."""


Line = list[Cell]


def cells_of(strip: Strip) -> Line:
    return list(chain.from_iterable(map(_cells_of_segment, strip)))


def overlaid(line: Line, x: int, cells: Line) -> Line:
    """A line with cells laid over it. Half of a wide character that is left becomes a blank."""
    left, right = line[:x], line[x + len(cells) :]
    if 0 < x < len(line) and not line[x].text:
        left[-1] = _cell(" ", left[-1].pen)
    if right and not right[0].text:
        right[0] = _cell(" ", right[0].pen)
    return left + [_cell(" ", Pen())] * (x - len(left)) + cells + right


@lru_cache(maxsize=8192)
def change_of_pen(old: Pen, new: Pen) -> tuple[str, Pen]:
    """The codes that get from one pen to another, and the pen in use after them."""
    codes = []
    if old.attributes not in ("", new.attributes):
        codes, old = ["0"], Pen()
    new = Pen(new.attributes, new.ink or old.ink, new.ground)
    codes += compress(new, map(ne, new, old))
    return f"\x1b[{';'.join(codes)}m" if codes else "", new


@lru_cache(maxsize=8192)
def _cells_of_segment(segment: Segment) -> tuple[Cell, ...]:
    text, pen = segment.text, _pen(segment.style or Style())
    if not is_doubtful(text) and segment.cell_length == len(text):
        return tuple(_cell(character, pen) for character in text)
    cells = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            cells += [_cell(text[start:end], pen)] + [Cell("", pen, True)] * (width - 1)
    return tuple(cells)


@lru_cache(maxsize=8192)
def _cell(text: str, pen: Pen) -> Cell:
    if text == " " and not pen.attributes:
        return Cell(text, pen._replace(ink=""))
    return Cell(text, pen, is_doubtful(text))


@lru_cache(maxsize=4096)
def _pen(style: Style) -> Pen:
    return Pen(
        Strip.render_ansi(style.without_color, ColorSystem.TRUECOLOR),
        ";".join(style.color.get_ansi_codes()) if style.color else Pen().ink,
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else Pen().ground,
    )
