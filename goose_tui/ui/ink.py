"""Lines of inked text. Nothing here parses markup, so a player's name is only ever text."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size


class Run(NamedTuple):
    """Some text, the names of the palette's inks for it, and what a click on it does."""

    text: str
    ink: str = ""
    action: str = ""


Line = tuple[Run, ...]


def width_of(line: Iterable[Run]) -> int:
    """How many cells of the terminal the runs take."""
    return sum(cell_len(run.text) for run in line)


def clip(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width` cells."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    """The text in exactly `width` cells."""
    return set_cell_size(clip(text, width), max(width, 0))


def centred(runs: Iterable[Run], width: int, ink: str = "", filler: str = " ") -> Line:
    """The runs in the middle of `width` cells."""
    line = tuple(runs)
    spare = max(0, width - width_of(line))
    return (Run(filler * (spare // 2), ink), *line, Run(filler * (spare - spare // 2), ink))


@lru_cache(maxsize=1024)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    """The text broken between words, by cells and not by characters."""
    width = max(width, 2)
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width)
    return tuple(lines)


def paragraph(text: str, width: int, height: int, ink: str = "") -> list[Line]:
    """Wrapped text in at most `height` lines."""
    lines = list(wrapped(text, width))
    if len(lines) > height > 0:
        lines[height - 1] = clip(" ".join(lines[height - 1 :]), width)
    return [(Run(line, ink),) for line in lines[: max(height, 0)]]


def pawn(letter: str, seat: int, width: int = 1) -> Run:
    """A player's pawn."""
    return Run(f"{letter:^{width}}", f"pawn-{seat}")
