"""A line of the board is a few runs of text, each with a style. None is ever read as markup."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.cells import cell_len


class Run(NamedTuple):
    text: str
    style: str = ""
    """As Textual writes one, usually a variable of the theme."""


Runs = tuple[Run, ...]


def width_of(line: Iterable[Run]) -> int:
    """How many cells of the terminal the runs take."""
    return sum(cell_len(run.text) for run in line)


def centred(line: Runs, width: int, style: str, filler: str = " ") -> Runs:
    """The runs in the middle of `width` cells."""
    spare = max(0, width - width_of(line))
    return (Run(filler * (spare // 2), style), *line, Run(filler * (spare - spare // 2), style))


def pawn(letter: str, seat: int, width: int = 1) -> Run:
    """A player's pawn."""
    return Run(f"{letter:^{width}}", f"$pawn-{seat}")
