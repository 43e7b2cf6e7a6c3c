"""Runs as Textual's Line API takes them."""

from collections.abc import Iterable

from rich.segment import Segment
from textual.strip import Strip
from textual.style import Style

from goose_tui.ui.runs import Run


def strip_of(runs: Iterable[Run], base: Style, width: int) -> Strip:
    """A line of exactly `width` cells, over a widget's own style."""
    segments = [Segment(text, (base + Style.parse(style)).rich_style) for text, style in runs]
    return Strip(segments).adjust_cell_length(width, base.rich_style)
