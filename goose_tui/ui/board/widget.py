"""The spiral board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from textual import events
from textual.geometry import Offset, Region, Size, clamp
from textual.message import Message
from textual.reactive import var

from goose_tui.engine import Rules
from goose_tui.i18n.messages import Translator
from goose_tui.playback.moment import Moment
from goose_tui.table import PawnLook
from goose_tui.ui.board.drawn import drawing
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import Spiral, fit
from goose_tui.ui.widgets.base import MomentView
from goose_tui.ui.widgets.runs import PictureLine, Run, Runs, chip, chip_width

_IN_VIEW = 2  # lines kept in view around a moving pawn
Renderer = Callable[[BoardFrame], Sequence[PictureLine]]
"""Gives the lines of one board at one size. It is slow to make, and quick to call."""


class Board(MomentView):
    """The pawns on the spiral. A board too tall for its room scrolls to follow the move.

    Where the panels lie over its left part, the start is a porch beneath them.
    """

    @dataclass
    class Pointed(Message):
        """The mouse is on a square, or on none."""

        square: int | None

    @dataclass
    class Fitted(Message):
        """The board has taken its shape for a new size."""

        spiral: Spiral

    pointed: var[int | None] = var(None, init=False)
    top = var(0, init=False)
    """The line of the board at the top of the widget: below 0 if there is room above it."""

    def __init__(self, moment: Moment) -> None:
        super().__init__(moment)
        self._spiral: Spiral | None = None
        self._renderer: Renderer | None = None
        self._spare = 0
        """The lines that the widget has more than the board. Below 0, the board scrolls."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Above the panels, it leaves them at least a quarter of the table."""
        most = container.height * 3 // 4
        return min(most, fit(self.moment.setup.rules.variant.finish, width, most).height)

    def draw(self) -> None:
        if self.size:
            rules, (width, height) = self.moment.setup.rules, self.size
            panels = (panel.region for panel in self.screen.query("#side *"))
            porch = max((each.width for each in panels if each.overlaps(self.region)), default=None)
            spiral = self._spiral = fit(rules.variant.finish, width, height, porch)
            self._renderer = renderer_for(rules, spiral, self.app.palette, self.app.translate)
            self._spare = height - spiral.height
            self.margin = max(0, width - spiral.width) // 2
            self.watch_moment()
            self.post_message(self.Fitted(spiral))

    def region_of(self, square: int) -> Region:
        """Where a square is on the screen."""
        box = Region(*self._spiral.boxes[square]).grow((0, 0, 1, 0)) if self._spiral else Region()
        return box.translate(self.region.offset + Offset(self.margin, -self.top))

    def validate_top(self, top: int) -> int:
        if self._spare < 0:
            return clamp(top, 0, -self._spare)
        return -self._spare if self._spiral and self._spiral.porch else -(self._spare // 2)

    def watch_moment(self) -> None:
        if spiral := self._spiral:
            moment = self.moment
            box = spiral.boxes[moment.state.squares[moment.beat.step.seat]]
            lowest = box.y + box.height + _IN_VIEW - spiral.height - self._spare
            self.top = min(max(self.top, lowest), box.y - _IN_VIEW)
            self._show_moment()

    def watch_pointed(self) -> None:
        self._show_moment()

    def watch_top(self) -> None:
        self._show_moment()

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._spiral:
            square = self._spiral.square_at(event.x - self.margin, event.y + self.top)
            if square != self.pointed:
                self.post_message(self.Pointed(square))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.on_mouse_move(event)

    def on_leave(self) -> None:
        self.post_message(self.Pointed(None))

    def on_mouse_scroll_down(self) -> None:
        self.top += 2

    def on_mouse_scroll_up(self) -> None:
        self.top -= 2

    def _show_moment(self) -> None:
        if self._spiral and self._renderer:
            lines, top = self._renderer(BoardFrame.of(self.moment, self.pointed)), self.top
            self.lines = self._in_view(self._spiral, [*[()] * -top, *lines[max(0, top) :]])

    def _in_view(self, spiral: Spiral, lines: list[PictureLine]) -> list[PictureLine]:
        """Where the board is cut off, a line names the pawns that are out of view."""
        if self._spare >= 0:
            return lines
        pawns = BoardFrame.of(self.moment).pawns
        last = spiral.height + self._spare - 1
        if self.top > 0:
            lines[0] = _beyond(spiral, "▴", [p for p in pawns if spiral.boxes[p[0]].y <= self.top])
        if self.top < -self._spare:
            below = [p for p in pawns if spiral.boxes[p[0]].y >= self.top + last]
            lines[last] = _beyond(spiral, "▾", below)
        return lines


def _beyond(spiral: Spiral, arrow: str, pawns: list[tuple[int, PawnLook]]) -> Runs:
    named = ((chip(look, chip_width([look])), Run(f" {square} ")) for square, look in pawns)
    return (Run(" " * spiral.porch + f" {arrow * 3} ", "$news"), *chain.from_iterable(named))


def renderer_for(
    rules: Rules, spiral: Spiral, palette: str | None, translate: Translator
) -> Renderer:
    """One that paints if there is a palette, or else one that draws."""
    if palette is None:
        return drawing(rules, spiral, translate).lines
    return painting(rules, spiral, translate).lines
