"""Remembers what a terminal shows, so that a frame sends only what differs.

Textual writes a changed line from its widget's left edge, with both colours spelt out for every
stretch. A painted line has dozens of stretches, and a hopping pawn changes three or four.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from goose_tui.ui.terminal.widths import is_doubtful

Patch = tuple[int, int, Strip]
"""A part of a line, after its x and y."""


class Pen(NamedTuple):
    """A style, as the codes that select it."""

    attributes: str = ""
    ink: str = "39"
    ground: str = "49"


class Shadow:
    """Turns frames into output. Frames that come while the link is behind are merged into one."""

    def __init__(self) -> None:
        self.link_is_behind: Callable[[], bool] = lambda: False
        self._shown: dict[int, dict[int, Strip]] = {}
        self._unsent: dict[tuple[int, int], Strip] = {}

    def frame(self, patches: Iterable[Patch], is_whole: bool) -> str:
        """The output for a frame. A whole one is written in full, whatever was shown before."""
        if is_whole:
            self._shown.clear()
            self._unsent.clear()
        for x, y, strip in patches:
            self._unsent.pop((x, y), None)  # so that it is written after any that it overlaps
            self._unsent[x, y] = strip
        return self.catch_up()

    def catch_up(self) -> str:
        """The output for all that is still unsent, if the link has room for it."""
        if not self._unsent or self.link_is_behind():
            return ""
        output, pen, unsent, self._unsent = [], Pen(), self._unsent, {}
        for (left, y), strip in unsent.items():
            cursor = None
            for x, segment in self._changes(left, y, strip):
                if x != cursor:
                    output.append(f"\x1b[{y + 1};{x + 1}H")
                codes, pen = _change_of_pen(pen, segment.style, segment.text.isspace())
                output += codes, segment.text
                cursor = x + segment.cell_length
        return "".join(output) + "\x1b[0m" if output else ""

    def _changes(self, left: int, y: int, strip: Strip) -> Iterable[tuple[int, Segment]]:
        """The stretches of a patch that the terminal does not show yet."""
        line, right = self._shown.setdefault(y, {}), left + strip.cell_length
        old = line.get(left)
        if old is strip:
            return ()
        for x in [x for x, each in line.items() if x < right and left < x + each.cell_length]:
            del line[x]
        if is_doubtful(strip.text):  # which a terminal may spread over the next stretch
            return _placed(left, strip)
        line[left] = strip
        shown = dict(_placed(left, old)) if old else {}
        return [(x, segment) for x, segment in _placed(left, strip) if shown.get(x) != segment]


def _placed(x: int, strip: Strip) -> Iterator[tuple[int, Segment]]:
    for segment in strip:
        if segment.text:
            yield x, segment
            x += segment.cell_length


@lru_cache(maxsize=8192)
def _change_of_pen(pen: Pen, style: Style | None, is_blank: bool) -> tuple[str, Pen]:
    """The codes that get a style from the pen in use, and the pen in use after them."""
    new = _pen(style or Style())
    if is_blank and not (new.attributes or pen.attributes):
        new = new._replace(ink=pen.ink)  # which would not show
    if new.attributes == pen.attributes:
        codes = [code for code, old in zip(new, pen, strict=True) if code != old]
    else:
        codes = ["0", *(code for code, old in zip(new, Pen(), strict=True) if code != old)]
    return f"\x1b[{';'.join(codes)}m" if codes else "", new


def _pen(style: Style) -> Pen:
    return Pen(
        Strip.render_ansi(style.without_color, ColorSystem.TRUECOLOR),
        ";".join(style.color.get_ansi_codes()) if style.color else Pen().ink,
        ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else Pen().ground,
    )
