"""The settings of a guest who is at a game: the seats, and how they watch."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding

from goose_tui.i18n.messages import N_, Text, _, listed
from goose_tui.narration.seats import watching
from goose_tui.ui.keys import (
    BOT_KEY,
    CHOICE_KEYS,
    EARLIER_GAMES_KEY,
    ROW_KEYS,
    RULES_KEY,
    SEAT_KEYS,
    TALLY_KEY,
)
from goose_tui.ui.screen import with_priority
from goose_tui.ui.setup.rows import phrases_row, viewing_rows
from goose_tui.ui.setup.shared_seats import SharedSeatsForm
from goose_tui.ui.widgets.form import Row, heading
from goose_tui.ui.widgets.pawn_row import PawnRow


class TableScreen(SharedSeatsForm):
    """Every change applies at once. The game goes on meanwhile."""

    INTRODUCTION = _("Players join, leave and are renamed here, and the race goes on.")
    BINDINGS = with_priority(
        Binding("escape,s", "close", N_("Done"), id="close"),
        Binding("enter", "done_or_press", N_("Use this row, or else close"), False, id="enter"),
        *ROW_KEYS,
        *CHOICE_KEYS,
        *SEAT_KEYS,
        BOT_KEY,
        EARLIER_GAMES_KEY,
        TALLY_KEY,
        RULES_KEY,
    )

    def compose_top(self) -> ComposeResult:
        yield PawnRow()

    def describe_heading(self) -> Text:
        return _("Settings · it is your turn") if self.member.my_turn else _("Settings")

    def describe_rows(self) -> Iterator[Row]:
        member, room = self.member, self.room
        yield heading(_("Players"))
        yield from self.seat_rows()
        if room.watchers:
            everyone = listed(dict.fromkeys(room.watchers.values()), most=20)
            yield Row("watchers", watching(room), help=everyone)
        yield from viewing_rows(self.app, bell=True)
        yield phrases_row(member.guest, self.follow)
        yield from self.evening_rows()
        if member.is_opener and not room.racing:
            meaning = _("Go back to the waiting room, to change the rules or seat the watchers.")
            yield Row("reopen", _("Change the table"), help=meaning, press=self._reopen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "add_player":
            return self.member.owner is not None
        return super().check_action(action, parameters)

    def action_done_or_press(self) -> None:
        if self.form.row and self.form.row.press and not self.player:
            self.form.press()
        else:
            self.action_close()

    def _reopen(self) -> None:
        with self.app.toasting_errors():
            self.member.reopen()
