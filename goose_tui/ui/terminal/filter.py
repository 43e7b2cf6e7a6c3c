"""Fits every finished line to one terminal's colours and characters.

Textual caches a style's escape codes whatever the colour depth, so with several apps in one
process the first app's depth would leak to the rest. Here a poorer terminal gets different
styles instead, which every console writes in the same way.
"""

from functools import cache, lru_cache

from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from goose_tui.art.palette import XTERM
from goose_tui.ui.terminal.abilities import Abilities, Colours
from goose_tui.ui.terminal.ascii import to_ascii

_SYSTEMS = {"16": ColorSystem.STANDARD, "256": ColorSystem.EIGHT_BIT}


@lru_cache(maxsize=2048)
def _recoloured(style: Style, colours: Colours) -> Style:
    if colours == "none":
        return style.without_color
    ink, paper = (c and _stand_in(c, colours) for c in (style.color, style.bgcolor))
    return style + Style.from_color(ink, paper)


def _stand_in(colour: RichColor, colours: Colours) -> RichColor:
    """The palette chooses its own among 256, since the nearest would merge many a pair."""
    if colours == "256" and colour.triplet and colour.triplet.hex in XTERM:
        return RichColor.from_ansi(XTERM[colour.triplet.hex])
    return colour.downgrade(_SYSTEMS[colours])


class TerminalFilter(LineFilter):
    """Reduces colours to those of a terminal, and characters to ASCII if it needs that."""

    def __init__(self, abilities: Abilities) -> None:
        super().__init__()
        self._abilities = abilities

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        colours, ascii_only = self._abilities.colours, self._abilities.ascii_only
        return [
            Segment(
                to_ascii(text) if ascii_only else text,
                _recoloured(style, colours) if style and colours != "true" else style,
            )
            for text, style, _ in segments
        ]


@cache
def filters_for(abilities: Abilities) -> tuple[LineFilter, ...]:
    """The filters that a terminal needs. Like terminals share one, and so share its results."""
    needs_none = abilities.colours == "true" and not abilities.ascii_only
    return () if needs_none else (TerminalFilter(abilities),)
