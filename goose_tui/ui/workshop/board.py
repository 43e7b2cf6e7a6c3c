"""The board in the workshop, on which one square is picked."""

from dataclasses import dataclass

from textual import events
from textual.geometry import clamp
from textual.message import Message

from goose_tui.engine import Rules
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.preview import Preview
from goose_tui.ui.board.spiral import Spot


class WorkBoard(Preview):
    """One that is too tall for its room scrolls to the picked square."""

    @dataclass
    class Clicked(Message):
        square: int

    frame = BoardFrame()

    def show(self, rules: Rules, frame: BoardFrame) -> None:
        """Both at once, since the old frame may not fit the new board."""
        self.set_reactive(Preview.rules, rules)
        self.frame = frame
        self.draw()

    def beside(self, square: int, way: Spot) -> int:
        """The square on that side of this one, or at the edge the same."""
        squares = self.spiral.squares if self.spiral else {}
        cells = (cell for cell, number in squares.items() if number == square)
        beyond = (squares.get((x + way[0], y + way[1]), square) for x, y in cells)
        return next((number for number in beyond if number not in (0, square)), square)

    def shown(self) -> BoardFrame:
        return self.frame

    def top(self, spare: int) -> int:
        if spare >= 0 or self.spiral is None:
            return super().top(spare)
        return clamp(
            self.spiral.boxes[self.frame.pointed or 0].y - self.size.height // 2, 0, -spare
        )

    def on_click(self, event: events.Click) -> None:
        if spiral := self.spiral:
            y = event.y + self.top(self.size.height - spiral.height)
            if square := spiral.square_at(event.x - self.margin, y):
                self.post_message(self.Clicked(square))
