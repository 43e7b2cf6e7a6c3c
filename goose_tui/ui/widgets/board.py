"""The spiral board."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, clamp
from textual.message import Message
from textual.reactive import var

from goose_tui.engine import Rules
from goose_tui.table import Moment
from goose_tui.ui.board.drawing import drawing
from goose_tui.ui.board.spiral import Spiral, fit
from goose_tui.ui.ink import Line, Run
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.panel import Panel
from goose_tui.ui.widgets.scene_panel import ScenePanel

_MARGIN = 2  # lines kept in view around a moving pawn


class Board(ScenePanel):
    """Shows the pawns on the spiral. A board too tall for its room scrolls to follow the move."""

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    """The scene's moment, or a later one in the same walk. Only the board shows those."""

    @dataclass
    class Pointed(Message):
        """The mouse is on a square, or on none."""

        square: int | None

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.set_reactive(Board.moment, scene.moment)
        self._spiral: Spiral | None = None
        self._corner = Offset(0, 0)
        self._followed: object = None

    def watch_moment(self) -> None:
        self.redraw()

    def watch_scene(self, old: Scene, new: Scene) -> None:
        if old.pointed != new.pointed:
            self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        moment = self.moment
        rules, squares = moment.setup.rules, moment.state.squares
        spiral = self._spiral = fit(rules.variant.finish, width, height)
        seats = sorted(range(len(squares)), key=lambda seat: seat != moment.actor)
        pawns = tuple((squares[seat], moment.setup.letters[seat], seat) for seat in seats)
        lines = drawing(rules, spiral).lines(pawns, moment.trail, self.scene.pointed)
        self._keep_in_view(spiral, width, height, squares[moment.beat.step.seat])
        return _framed(lines, self._corner, height)

    def _keep_in_view(self, spiral: Spiral, width: int, height: int, square: int) -> None:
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
        lines = drawing(self.rules, spiral).lines()[:-1]
        corner = Offset(-max(0, (width - spiral.width) // 2), -max(0, (height - len(lines)) // 2))
        return _framed(lines, corner, height)


def _framed(lines: list[Line], corner: Offset, height: int) -> list[Line]:
    """What shows through a window whose top left is at `corner` of the board."""
    shown = lines[max(corner.y, 0) : corner.y + height]
    if corner.x:
        shown = [(Run(" " * -corner.x, "wall"), *line) for line in shown]
    return [*[()] * -corner.y, *shown]
