"""Pawns and cards in a row, to choose from. The screen has the keys, and sets the cursor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.reactive import var

from goose_tui.table import Seat
from goose_tui.table.pawns import pieces_of
from goose_tui.ui.menus.cards import Card, card_row
from goose_tui.ui.menus.display import Cursor, Display
from goose_tui.ui.menus.parade import Walker, parade
from goose_tui.ui.widgets.easel import Easel
from goose_tui.wording import Text, Translator, _

FEW = 6
"""So many pawns stand in one row in a narrow window."""


class Chooser(Easel):
    """Shows a `Display`, and reports a click on any thing in it."""

    @dataclass
    class Clicked(Message):
        chooser: "Chooser"
        number: int

        @property
        def control(self) -> "Chooser":
            return self.chooser

    cursor = var(Cursor(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[int, Region] = {}

    def lay_out(self) -> Display:
        raise NotImplementedError

    def draw(self) -> None:
        self.lines, self.boxes = self.lay_out() if self.size else Display([], {})

    def watch_cursor(self) -> None:
        self.draw()

    def on_click(self, event: events.Click) -> None:
        for number, box in self.boxes.items():
            if box.contains_point(event.offset - self.gutter.top_left):
                self.post_message(self.Clicked(self, number))


class Parade(Chooser):
    """Pawns on a path."""

    walkers: var[tuple[Walker, ...]] = var((), init=False)

    def watch_walkers(self) -> None:
        self.draw()

    def lay_out(self) -> Display:
        return parade(self.walkers, self.cursor, *self.size, self.app.palette)


class CardRow(Chooser):
    """Pictures with a word or two under each."""

    cards: var[tuple[Card, ...]] = var((), init=False)

    def watch_cards(self) -> None:
        self.draw()

    def lay_out(self) -> Display:
        if not self.cards:
            return Display([], {})
        return card_row(self.cards, self.cursor, *self.size, self.app.palette)


def walkers_of(
    seats: Sequence[Seat], translate: Translator, winner: str | None = None
) -> Iterator[Walker]:
    """The players of a table. A winner's pawn has a cup, and a bot's is wound up with a key."""
    for seat, piece in zip(seats, pieces_of(seats), strict=True):
        wordings: list[Text] = [seat.name]
        if seat.bot:
            wordings.insert(0, _("{name} ({remark})", name=seat.name, remark=_("bot")))
        beside = "cup" if seat.name == winner else "winder" if seat.bot else ""
        yield Walker(tuple(map(translate, wordings)), piece, beside)
