"""A line of a picture is a few runs of text, each with a style. None is ever read as markup."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rich.cells import cell_len

from goose_tui.art.canvas import PixelLine


class Run(NamedTuple):
    text: str
    style: str = ""
    """As Textual writes one: a variable of the theme, or the colours of pixels."""


Runs = tuple[Run, ...]
PictureLine = Runs | PixelLine


def width_of(line: Iterable[Run]) -> int:
    """How many cells of the terminal the runs take."""
    return sum(cell_len(run.text) for run in line)


def centred(line: Runs, width: int, style: str, filler: str = " ") -> Runs:
    """The runs in the middle of `width` cells."""
    spare = max(0, width - width_of(line))
    return (Run(filler * (spare // 2), style), *line, Run(filler * (spare - spare // 2), style))


def split_after(length: int, lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each wrapped line in two: its part of the text's first `length` characters, and the rest."""
    for line in lines:
        yield line[:length], line[length:]
        length = max(0, length - len(line) - 1)
