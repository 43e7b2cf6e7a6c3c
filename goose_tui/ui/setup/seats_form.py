"""A form with a row for each seat: the settings and the waiting room are both one."""

from textual import on

from goose_tui.engine import Player, Rules
from goose_tui.ui.setup.form import FormScreen
from goose_tui.ui.setup.seats import SeatsScreen
from goose_tui.ui.widgets.chooser import Cursor
from goose_tui.ui.widgets.form import Form
from goose_tui.ui.widgets.pawn_row import PawnRow, pawn_items


def seat_key(name: str) -> str:
    """The key of a player's row, so that the cursor stays with them as the seats change."""
    return f"seat {name}"


class SeatsForm(FormScreen, SeatsScreen):
    """A subclass composes a `PawnRow` too, whose cursor follows the form's."""

    @property
    def player(self) -> Player | None:
        key = self.form.row.key if self.form.row else None
        return next((player for player in self.room.players if seat_key(player.name) == key), None)

    def point_at(self, player: Player) -> None:
        self.go_to_row(seat_key(player.name))

    def describe_table(self) -> tuple[Rules, int]:
        return self.room.setup.rules, len(self.room.players)

    def has_stakes(self) -> bool:
        return self.room.setup.stakes

    def follow_cursor(self) -> None:
        super().follow_cursor()
        pawn_row, player = self.query_one(PawnRow), self.player
        pawn_row.pawns = tuple(pawn_items(self.room.setup.players, self.app.translate))
        pawn_row.cursor = Cursor(self.room.players.index(player) if player else None)

    @on(Form.PawnClicked)
    def choose_pawn_of_row(self) -> None:
        if self.is_active:
            self.action_choose_pawn()
