"""Runs as Textual's Line API takes them."""

from collections.abc import Iterable

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.strip import Strip
from textual.style import Style

from goose_tui.ui.runs import Run


def strip_of(runs: Iterable[Run], base: Style, width: int) -> Strip:
    """A line of exactly `width` cells, over a widget's own style."""
    segments = [Segment(text, _rich_style(base, style)) for text, style in runs]
    return Strip(segments).adjust_cell_length(width, base.rich_style)


def _rich_style(base: Style, style: str) -> RichStyle:
    """One that spells out both its colours needs neither the widget nor the theme."""
    return RichStyle.parse(style) if " on #" in style else (base + Style.parse(style)).rich_style
