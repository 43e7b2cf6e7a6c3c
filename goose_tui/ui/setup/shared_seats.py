"""A form with the seats of a shared table: the waiting room, or the settings in a game."""

from collections.abc import Iterator

from goose_tui.engine import Player
from goose_tui.i18n.messages import _, press_or_tap, sentences, series
from goose_tui.narration.seats import REMARKS
from goose_tui.table import PawnLook
from goose_tui.ui.dialogs.tally import TallyDialog
from goose_tui.ui.setup.seats_form import SeatsForm, seat_key
from goose_tui.ui.widgets.form import Row, heading


class SharedSeatsForm(SeatsForm):
    """It opens with the cursor on the guest's own seat."""

    def on_mount(self) -> None:
        if mine := next(iter(self.member.seating.own), None):
            self.point_at(mine)

    def seat_rows(self) -> Iterator[Row]:
        """A row for each seat, and those that add one."""
        yield from map(self._seat_row, self.room.players, self.room.setup.looks)
        if self.member.is_opener:
            meaning = _("A bot throws by itself.")
            yield Row("bot", _("+ Add a bot"), help=meaning, press=self.action_add_bot)
        if self.member.owner:
            meaning = _("Several people at one screen can each have a seat.")
            yield Row("add", _("+ Add a player here"), help=meaning, press=self.action_add_player)

    def evening_rows(self) -> Iterator[Row]:
        yield heading(_("The evening"))
        yield Row(
            "tally",
            _("The tally"),
            help=press_or_tap(_("Who has won most. In a game, press y."), _("Who has won most.")),
            press=self.action_tally,
        )
        yield Row(
            "earlier",
            _("Earlier games"),
            help=_("Watch an earlier game of this table again."),
            press=lambda: self.app.call_next(self.app.run_action, "past_games"),
        )

    def action_tally(self) -> None:
        self.app.push_screen(TallyDialog(self.room.tally, self.room.setup))

    def _seat_row(self, player: Player, look: PawnLook) -> Row:
        room, seating = self.room, self.member.seating
        remarks = [
            REMARKS[self.member.presence(player)],
            _("opener") if player in room.players_of(room.opener) else "",
            _("rematch") if player in room.newcomers else "",
        ]
        keys = []
        if seating.may_rename(player):
            keys += [
                press_or_tap(_("f chooses the pawn."), _("Tap the pawn or the name to change it.")),
                press_or_tap(_("e renames this player."), ""),
            ]
        others = []
        if room.table and seating.may_switch_bot(player):
            others.append(
                _("b takes the seat back.") if player.bot else _("b hands the seat to a bot.")
            )
        elif player.bot and seating.may_rename(player):
            others.append(_("f and then b takes the seat back."))
        if seating.may_remove(player) and (room.table or seating.own != [player]):
            others.append(_("x removes this player."))
        keys += (press_or_tap(each, "") for each in others)
        remark, meaning = series(", ", remarks), sentences(*keys)
        return Row(
            seat_key(player.name), player.name, remark, meaning, press=self.action_rename, look=look
        )
