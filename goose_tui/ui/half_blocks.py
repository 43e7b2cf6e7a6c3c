"""Pixels as text: `▀` and `▄` in two colours, and a blank where both pixels are alike."""

from functools import lru_cache
from typing import NamedTuple

from goose_tui.art.canvas import PixelLine
from goose_tui.art.palette import RGB
from goose_tui.ui.runs import Run, Runs


class _Stretch(NamedTuple):
    """Cells that share their two colours. Blanks alone need no ink."""

    text: str
    ink: str
    ground: str


@lru_cache(maxsize=2048)
def runs_of(line: PixelLine, palette: str) -> Runs:
    """A line in as few runs as will do, since each costs the terminal two colours."""
    stretches = [_Stretch("", "", "")]
    for upper, lower, letter in zip(*line, strict=True):
        last = stretches[-1]
        if letter != " ":
            cell = _Stretch(letter, upper, lower)
        elif upper == lower:
            cell = _Stretch(" ", "", lower)
        elif upper == last.ground and last.ink in ("", lower):
            cell = _Stretch("▄", lower, upper)
        else:
            cell = _Stretch("▀", upper, lower)
        if cell.ground == last.ground and (cell.ink == last.ink or not (cell.ink and last.ink)):
            stretches[-1] = _Stretch(last.text + cell.text, last.ink or cell.ink, last.ground)
        else:
            stretches.append(cell)
    return tuple(_run(stretch, RGB[palette]) for stretch in stretches[1:])


def _run(stretch: _Stretch, rgb: dict[str, str]) -> Run:
    text, ink, ground = stretch
    weight = "bold " if text.strip(" ▀▄") else ""
    return Run(text, f"{weight}{rgb[ink or ground]} on {rgb[ground]}")
