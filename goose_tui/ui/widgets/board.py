"""The spiral board."""

from collections import defaultdict
from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, clamp
from textual.message import Message
from textual.reactive import var

from goose_tui.engine import Rules
from goose_tui.ui.board.drawing import drawing
from goose_tui.ui.board.spiral import Spiral, fit
from goose_tui.ui.ink import Line, Run
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.panel import Panel, ScenePanel

_MARGIN = 2  # lines kept in view around a moving pawn


class Board(ScenePanel):
    """Shows the pawns on the spiral. A board too tall for its room scrolls to follow the move."""

    @dataclass
    class Pointed(Message):
        """The mouse is on a square, or on none."""

        square: int | None

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._spiral: Spiral | None = None
        self._corner = Offset(0, 0)
        self._followed: object = None

    def draw(self, width: int, height: int) -> list[Line]:
        moment = self.scene.moment
        rules, state = moment.setup.rules, moment.state
        spiral = self._spiral = fit(rules.variant.finish, width, height)
        mover = moment.actor if moment.actor is not None else moment.beat.step.seat
        pawns = defaultdict(list)
        for seat in sorted(range(len(state.pawns)), key=lambda seat: seat != mover):
            pawns[state.pawns[seat].square].append((moment.setup.letters[seat], seat))
        lines = drawing(rules, spiral).lines(pawns, moment.trail, self.scene.pointed)
        self._frame(spiral, width, height, state.pawns[moment.beat.step.seat].square)
        return _framed(lines, self._corner, height)

    def _frame(self, spiral: Spiral, width: int, height: int, square: int) -> None:
        top = self._corner.y
        if self._followed != (spiral, height, square):
            self._followed = (spiral, height, square)
            box = spiral.boxes[square]
            top = min(max(top, box.y + box.height + _MARGIN - height), box.y - _MARGIN)
        spare = spiral.height - height
        top = clamp(top, 0, spare) if spare > 0 else -(-spare // 2)
        self._corner = Offset(-max(0, (width - spiral.width) // 2), top)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if self._spiral:
            square = self._spiral.square_at(*(event.offset + self._corner))
            if square != self.scene.pointed:
                self.post_message(self.Pointed(square))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.on_mouse_move(event)

    def on_leave(self) -> None:
        self.post_message(self.Pointed(None))

    def on_mouse_scroll_down(self) -> None:
        self.roll(2)

    def on_mouse_scroll_up(self) -> None:
        self.roll(-2)

    def roll(self, lines: int) -> None:
        """Scroll, until a pawn next moves."""
        self._corner += (0, lines)
        self.redraw()


class Preview(Panel):
    """An empty board, as small as it has to be."""

    rules: var[Rules | None] = var(None)

    def watch_rules(self) -> None:
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        if self.rules is None:
            return []
        finish = self.rules.variant.finish
        spiral = fit(finish, width, height + 1, narrowest=len(f"{finish - 1}»"))
        lines = drawing(self.rules, spiral).lines({})[:-1]
        corner = Offset(-max(0, (width - spiral.width) // 2), -max(0, (height - len(lines)) // 2))
        return _framed(lines, corner, height)


def _framed(lines: list[Line], corner: Offset, height: int) -> list[Line]:
    """What shows through a window whose top left is at `corner` of the board."""
    margin = Run(" " * -corner.x, "wall")
    above: list[Line] = [()] * -corner.y
    return above + [(margin, *line) for line in lines[max(corner.y, 0) : corner.y + height]]
