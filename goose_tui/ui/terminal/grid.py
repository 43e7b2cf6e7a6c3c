"""Lines as a terminal's cells, and the codes that select their styles."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import split_graphemes
from rich.color import ColorSystem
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
    line: Line = []
    if len(strip.text) == strip.cell_length and not is_doubtful(strip.text):
        for text, style, _ in strip:
            line += map(_cells_in(style).__getitem__, text)
        return line
    for text, style, _ in strip:
        pen = _cells_in(style).pen
        for start, end, width in split_graphemes(text)[0]:
            if width:
                line += [_cell(text[start:end], pen)] + [Cell("", pen, True)] * (width - 1)
    return line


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
    new = new._replace(ink=new.ink or old.ink)
    codes += [code for code, in_use in zip(new, old, strict=True) if code != in_use]
    return f"\x1b[{';'.join(codes)}m" if codes else "", new


class _Cells(dict[str, Cell]):
    """The cell for each character in one style. Every line of every terminal shares them."""

    def __init__(self, style: Style | None) -> None:
        self.pen = _pen(style) if style else Pen()

    def __missing__(self, character: str) -> Cell:
        self[character] = _cell(character, self.pen)
        return self[character]


_cells_in = lru_cache(maxsize=4096)(_Cells)


def _cell(text: str, pen: Pen) -> Cell:
    if text == " " and not pen.attributes:
        return Cell(text, pen._replace(ink=""))
    return Cell(text, pen, is_doubtful(text))


def _pen(style: Style) -> Pen:
    return Pen(
        Strip.render_ansi(style.without_color, ColorSystem.TRUECOLOR),
        ";".join(style.color.get_ansi_codes()) if style.color else Pen().ink,
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else Pen().ground,
    )
