"""Remembers what a terminal shows, so that a frame sends only the cells that differ.

Textual writes a changed line from its widget's left edge, with both colours spelt out for every
stretch. A painted line has dozens of stretches, and a hopping pawn changes three or four.
"""

from collections.abc import Callable, Iterable
from itertools import compress, count
from operator import attrgetter, ne

from textual.strip import Strip

from goose_tui.ui.terminal.grid import Line, Pen, cells_of, change_of_pen, overlaid

Patch = tuple[int, int, Strip]
"""A part of a line, after its x and y."""


class Shadow:
    """Turns frames into output. Frames that come while the link is behind are merged into one."""

    def __init__(self) -> None:
        self.link_is_behind: Callable[[], bool] = lambda: False
        self._wanted: list[Line] = []
        self._shown: dict[int, Line] = {}
        self._unsent: set[int] = set()
        self._size: tuple[int, int] | None = None
        self._is_trusted = True

    def distrust(self) -> None:
        """Something else may have changed the terminal, so write the next whole frame in full."""
        self._is_trusted = not self._shown

    def whole_frame(self, strips: Iterable[Strip]) -> str:
        """The output for a frame that has every line."""
        lines = list(map(cells_of, strips))
        size = max(map(len, lines), default=0), len(lines)
        if self._size not in (None, size) or not self._is_trusted:
            self._shown.clear()
        self._size, self._is_trusted = size, True
        self._wanted, self._unsent = lines, set(range(len(lines)))
        return self.catch_up()

    def partial_frame(self, patches: Iterable[Patch]) -> str:
        """The output for a frame that changes parts of the last one."""
        for x, y, strip in patches:
            self._wanted += [[]] * (y + 1 - len(self._wanted))
            self._wanted[y] = overlaid(self._wanted[y], x, cells_of(strip))
            self._unsent.add(y)
        return self.catch_up()

    def catch_up(self) -> str:
        """The output for all that is still unsent, if the link has room for it."""
        if not self._unsent or self.link_is_behind():
            return ""
        output, pen, last_wanted = [], Pen(), None
        for y in sorted(self._unsent):
            line, cursor = self._wanted[y], None
            for x in _changes(self._shown.get(y, []), line):
                if cursor is None:
                    output.append(f"\x1b[{y + 1};{x + 1}H")
                elif x > cursor:
                    output.append(f"\x1b[{x - cursor}C")
                cell, cursor = line[x], x + 1
                if cell.pen is not last_wanted:
                    last_wanted = cell.pen
                    codes, pen = change_of_pen(pen, cell.pen)
                    output.append(codes)
                output.append(cell.text)
            self._shown[y] = line
        self._unsent.clear()
        return "".join(output) + "\x1b[0m" if output else ""


def _changes(old: Line, new: Line) -> Iterable[int]:
    """The columns to write.

    A terminal may spread doubtful text over what follows it, so the two are written together.
    """
    if len(old) != len(new):
        return range(len(new))
    if old == new:
        return ()
    changed = list(compress(count(), map(ne, old, new)))
    end = changed[-1] + 1
    if (doubt := min(_first_doubt(old[:end]), _first_doubt(new[:end]))) < end:
        return [*(x for x in changed if x < doubt), *range(doubt, len(new))]
    return changed


def _first_doubt(line: Line) -> int:
    return next(compress(count(), map(attrgetter("is_doubtful"), line)), len(line))
