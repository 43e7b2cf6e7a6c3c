"""The spiral board, through the Line API."""

from dataclasses import dataclass
from itertools import zip_longest

from rich.segment import Segment
from textual import events, getters
from textual.geometry import Offset, Region, clamp
from textual.message import Message
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from goose_tui.engine import Rules
from goose_tui.table import Moment
from goose_tui.ui.app import GooseApp
from goose_tui.ui.board.drawing import drawing
from goose_tui.ui.board.runs import Run, Runs
from goose_tui.ui.board.spiral import Spiral, fit

_MARGIN = 2  # lines kept in view around a moving pawn


class BoardView(Widget):
    """Shows lines of a drawn board, and repaints only those that change."""

    app = getters.app(GooseApp)

    lines: var[list[Runs]] = var(list, init=False)

    def watch_lines(self, old: list[Runs], new: list[Runs]) -> None:
        for y, (before, after) in enumerate(zip_longest(old, new)):
            if before != after:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        base = self.visual_style
        runs = self.lines[y] if y < len(self.lines) else ()
        strip = Strip(
            Segment(text, (base + Style.parse(style)).rich_style) for text, style in runs if text
        )
        return strip.adjust_cell_length(self.size.width, base.rich_style).simplify()

    def show(self, lines: list[Runs], corner: Offset) -> None:
        """Show the part of a board whose top left is at `corner`, which may lie outside it."""
        margin = Run(" " * -corner.x, "$wall")
        shown = [(margin, *line) for line in lines[max(corner.y, 0) : corner.y + self.size.height]]
        self.lines = [*[()] * -corner.y, *shown]


class Board(BoardView):
    """The pawns on the spiral. A board too tall for its room scrolls to follow the move."""

    @dataclass
    class Pointed(Message):
        """The mouse is on a square, or on none."""

        square: int | None

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    pointed: var[int | None] = var(None, init=False)
    top = var(0, init=False)
    """The line of the board at the top of the widget, while the board is too tall for it."""

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(Board.moment, moment)

    @property
    def spiral(self) -> Spiral:
        return fit(self.moment.setup.rules.variant.finish, *self.size)

    def validate_top(self, top: int) -> int:
        return clamp(top, 0, max(0, self.spiral.height - self.size.height))

    def watch_moment(self) -> None:
        self._follow_the_move()

    def watch_pointed(self) -> None:
        self._draw()

    def watch_top(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._follow_the_move()

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if (square := self.spiral.square_at(*(event.offset + self._corner))) != self.pointed:
            self.post_message(self.Pointed(square))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.on_mouse_move(event)

    def on_leave(self) -> None:
        self.post_message(self.Pointed(None))

    def on_mouse_scroll_down(self) -> None:
        self.top += 2

    def on_mouse_scroll_up(self) -> None:
        self.top -= 2

    @property
    def _corner(self) -> Offset:
        spiral, (width, height) = self.spiral, self.size
        left, above = max(0, width - spiral.width) // 2, max(0, height - spiral.height) // 2
        return Offset(-left, self.top - above)

    def _follow_the_move(self) -> None:
        if self.size:
            box = self.spiral.boxes[self.moment.state.squares[self.moment.beat.step.seat]]
            lowest = box.y + box.height + _MARGIN - self.size.height
            self.top = min(max(self.top, lowest), box.y - _MARGIN)
            self._draw()

    def _draw(self) -> None:
        if not self.size:
            return
        moment = self.moment
        setup, squares = moment.setup, moment.state.squares
        mover_first = sorted(range(len(squares)), key=lambda seat: seat != moment.actor)
        pawns = tuple((squares[seat], setup.letters[seat], seat) for seat in mover_first)
        board = drawing(setup.rules, self.spiral, self.app.translate)
        self.show(board.lines(pawns, moment.trail, self.pointed), self._corner)


class Preview(BoardView):
    """An empty board, as small as it has to be."""

    rules: var[Rules | None] = var(None, init=False)

    def watch_rules(self) -> None:
        self._draw()

    def on_resize(self) -> None:
        self._draw()

    def _draw(self) -> None:
        if self.rules is None or not self.size:
            self.lines = []
            return
        finish, (width, height) = self.rules.variant.finish, self.size
        spiral = fit(finish, width, height + 1, narrowest=len(f"{finish - 1}»"))
        lines = drawing(self.rules, spiral, self.app.translate).lines()[:-1]  # without the start
        left, above = max(0, width - spiral.width) // 2, max(0, height - len(lines)) // 2
        self.show(lines, Offset(-left, -above))
