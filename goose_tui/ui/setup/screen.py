"""The settings of a local game."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.reactive import var

from goose_tui.engine import PLAYERS
from goose_tui.i18n.messages import N_, Text, _, sentences
from goose_tui.rooms import Member
from goose_tui.ui.app import GameRequested
from goose_tui.ui.dialogs.questions import Confirm
from goose_tui.ui.keys import (
    BEGIN_KEY,
    CHOICE_KEYS,
    LOCAL_SEAT_KEYS,
    PAST_GAMES_KEY,
    ROW_KEYS,
    RULES_KEY,
    SEAT_KEYS,
)
from goose_tui.ui.screen import with_priority
from goose_tui.ui.setup.rows import RESET_KEY, Boards, TableRows, viewing_rows
from goose_tui.ui.setup.seats_form import SeatsForm, seat_key
from goose_tui.ui.widgets.form import Row, heading
from goose_tui.ui.widgets.pawn_row import PawnRow

_EDITING = _("f chooses the pawn, e renames, x removes, and < and > change the order.")
_SEATS = {
    False: (_("person"), sentences(_("Press b to make this a bot."), _EDITING)),
    True: (_("bot"), sentences(_("A bot throws by itself."), _EDITING)),
}
_DICE: dict[bool, tuple[Text, Text]] = {
    False: (_("the computer's"), _("The computer throws when you press space.")),
    True: (_("our own"), _("Throw real dice and type them in. u takes back a throw.")),
}


class SettingsScreen(SeatsForm):
    """Sets up a room. A game in play follows its seats at once, but no new order or rules."""

    INTRODUCTION = _(
        "Choose who plays and by which rules, then press enter. In mid-race, players join, leave "
        "and are renamed at once. Other rules, or another order, begin a new game."
    )
    BINDINGS = with_priority(
        BEGIN_KEY,
        Binding("enter", "go_on", N_("Go on"), tooltip=N_("Go on with the race"), id="go-on"),
        *ROW_KEYS,
        *CHOICE_KEYS,
        Binding("escape", "back", N_("Back"), tooltip=N_("Leave the settings"), id="leave"),
        *SEAT_KEYS,
        *LOCAL_SEAT_KEYS,
        RESET_KEY,
        PAST_GAMES_KEY,
        RULES_KEY,
    )

    goes_on = var(False, bindings=True)
    """Whether there is a race, and nothing that was chosen here needs a new one."""

    def __init__(self, member: Member, boards: Boards) -> None:
        super().__init__(member)
        self._table_rows = TableRows(self.app, member, boards, self.follow)
        self.set_reactive(SettingsScreen.goes_on, member.room.racing)

    def compose_top(self) -> ComposeResult:
        yield PawnRow()

    def describe_heading(self) -> Text:
        if not self.room.racing:
            return _("Settings")
        if self.goes_on:
            return _("Settings · the race goes on")
        return _("Settings · these need a new game")

    def follow(self) -> None:
        self.goes_on = self.room.racing and not self.room.has_pending_rule_changes
        super().follow()

    def describe_rows(self) -> Iterator[Row]:
        setup = self.room.setup
        yield heading(_("Players"))
        for look, seat in zip(setup.looks, setup.players, strict=True):
            key, turn = seat_key(seat.name), self.action_switch_bot
            yield Row(key, seat.name, *_SEATS[seat.bot], turn, look=look)
        if len(setup.players) < PLAYERS[-1]:
            meaning = _("Press enter to add a player. A table has room for 12.")
            yield Row("add", _("+ Add a player"), help=meaning, press=self.action_add_player)
        yield from self._table_rows.rules()
        yield self._table_rows.option("own_dice", _("Dice"), _DICE)
        yield from viewing_rows(self.app)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("begin", "go_on"):
            return self.goes_on == (action == "go_on")
        return super().check_action(action, parameters)

    def action_begin(self) -> None:
        if self.form.row and self.form.row.press:
            self.form.press()
            return
        with self.app.toasting_errors():
            self.member.check_ready()
            self.post_message(GameRequested(self.member, self.room.table))

    def action_go_on(self) -> None:
        if self.form.row and self.form.row.press:
            self.form.press()
        else:
            self.action_close()

    def action_back(self) -> None:
        if self.room.has_pending_rule_changes:
            question = _("Go back to the game, and forget the changes to the rules and the order?")
            self.app.push_screen(Confirm(question, self._forget_and_close))
        else:
            self.action_close()

    def _forget_and_close(self) -> None:
        self.room.discard_rule_changes()
        self.action_close()

    def action_reset(self) -> None:
        self._table_rows.reset()
