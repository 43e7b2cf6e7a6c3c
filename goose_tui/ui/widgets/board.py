"""The spiral board, through the Line API."""

from dataclasses import dataclass

from rich.segment import Segment
from textual import events, getters
from textual.geometry import clamp
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from goose_tui.engine import Rules
from goose_tui.table import Moment
from goose_tui.ui.app import GooseApp
from goose_tui.ui.board.drawn.drawing import Drawing, drawing
from goose_tui.ui.board.runs import Runs
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.optimisations import repaint_changes, share_lines

_IN_VIEW = 2  # lines kept in view around a moving pawn


class BoardView(Widget):
    """Shows lines of a drawn board in its middle, and repaints only those that change."""

    app = getters.app(GooseApp)

    lines: var[list[Runs]] = var(list, init=False)
    margin = reactive(0, init=False)
    """The empty columns on the left."""

    def on_mount(self) -> None:
        share_lines(self, lambda: [(self.margin, line) for line in self.lines])

    def watch_lines(self, old: list[Runs], new: list[Runs]) -> None:
        repaint_changes(self, old, new)

    def render_line(self, y: int) -> Strip:
        base, runs = self.visual_style, self.lines[y] if y < len(self.lines) else ()
        styles = {name: (base + Style.parse(name)).rich_style for name in {s for _text, s in runs}}
        segments = (Segment(text, styles[name]) for text, name in runs)
        strip = Strip([Segment(" " * self.margin, base.rich_style), *segments])
        return strip.adjust_cell_length(self.container_size.width, base.rich_style).simplify()


class Board(BoardView):
    """The pawns on the spiral. A board too tall for its room scrolls to follow the move."""

    @dataclass
    class Pointed(Message):
        """The mouse is on a square, or on none."""

        square: int | None

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    pointed: var[int | None] = var(None, init=False)
    top = var(0, init=False)
    """The line of the board at the top of the widget: below 0 if there is room above it."""

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(Board.moment, moment)
        self._drawing: Drawing | None = None
        self._spare = 0
        """The lines that the widget has more than the board. Below 0, the board scrolls."""

    def on_resize(self) -> None:
        rules, (width, height) = self.moment.setup.rules, self.size
        spiral = fit(rules.variant.finish, width, height)
        self._drawing = drawing(rules, spiral, self.app.translate)
        self._spare, self.margin = height - spiral.height, max(0, width - spiral.width) // 2
        self.watch_moment()

    def validate_top(self, top: int) -> int:
        return clamp(top, 0, -self._spare) if self._spare < 0 else -(self._spare // 2)

    def watch_moment(self) -> None:
        if self._drawing:
            spiral, moment = self._drawing.spiral, self.moment
            box = spiral.boxes[moment.state.squares[moment.beat.step.seat]]
            lowest = box.y + box.height + _IN_VIEW - spiral.height - self._spare
            self.top = min(max(self.top, lowest), box.y - _IN_VIEW)
            self._draw()

    def watch_pointed(self) -> None:
        self._draw()

    def watch_top(self) -> None:
        self._draw()

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._drawing:
            square = self._drawing.spiral.square_at(event.x - self.margin, event.y + self.top)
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

    def _draw(self) -> None:
        if self._drawing:
            moment, top = self.moment, self.top
            letters, squares, actor = moment.setup.letters, moment.state.squares, moment.actor
            mover_first = sorted(range(len(squares)), key=lambda seat: seat != actor)
            pawns = tuple((squares[seat], letters[seat], seat) for seat in mover_first)
            lines = self._drawing.lines(pawns, moment.trail, self.pointed)
            self.lines = lines[top:] if top >= 0 else [()] * -top + lines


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
        self.margin = max(0, width - spiral.width) // 2
        self.lines = [()] * ((height - len(lines)) // 2) + lines
