"""A link for a phone's camera."""

import re
from functools import lru_cache
from itertools import zip_longest

import segno
from textual import getters
from textual.content import Content, Span
from textual.geometry import Size
from textual.widget import Widget

from goose_tui.ui.app import GooseApp

_MARGIN = 2  # modules; cameras need no more, and the standard's four would not fit 24 lines
_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


@lru_cache(maxsize=64)
def qr_lines(link: str) -> tuple[str, ...]:
    """The light modules are the ink, so the code is right on a dark terminal without colours."""
    rows = list(segno.make_qr(link, error="L").matrix_iter(border=_MARGIN))
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
    return tuple("".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs)


class QrCode(Widget):
    """Takes exactly the room that its code needs."""

    app = getters.app(GooseApp)

    def __init__(self, link: str) -> None:
        super().__init__()
        self._lines = qr_lines(link)
        self.extent = Size(len(self._lines[0]), len(self._lines))
        self.styles.width, self.styles.height = self.extent

    def fits(self, columns: int, lines: int) -> bool:
        """Whether it can be shown whole, with this much of the window left for other things."""
        needed, window = self.extent + Size(columns, lines), self.app.size
        is_roomy = needed.width <= window.width and needed.height <= window.height
        return is_roomy and not self.app.abilities.ascii_only

    def render(self) -> Content:
        """Whole blocks are blanks in reverse, since a font's may leave gaps between the lines."""
        text = "\n".join(self._lines)
        blocks = [Span(*found.span(), "reverse") for found in re.finditer("█+", text)]
        return Content(text.replace("█", " "), blocks)
