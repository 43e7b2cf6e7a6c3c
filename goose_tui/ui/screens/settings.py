"""The settings of a local game. It is also the opening screen."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from textual import events, work
from textual.binding import Binding
from textual.message import Message

from goose_tui.engine import PLAYERS
from goose_tui.lobby import Member
from goose_tui.storage.games import latest_unfinished
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Confirm
from goose_tui.ui.screens.form import CHOICE_KEYS, ROW_KEYS, RULES_KEY
from goose_tui.ui.screens.past_games import GameChosen
from goose_tui.ui.screens.rows import RESET_KEY, Boards, TableRows, viewing_rows
from goose_tui.ui.screens.seats import SEAT_KEYS, SeatsScreen, seat_key
from goose_tui.ui.widgets.form import Row, heading
from goose_tui.wording import N_, Text, _, listed, ngettext, sentences

_EDITING = _("e renames, x removes, < and > move up and down the order, and a adds a player.")
_SEATS = {
    False: (_("person"), sentences(_("Press b to make this a bot."), _EDITING)),
    True: (_("bot"), sentences(_("A bot throws by itself."), _EDITING)),
}
_DICE: dict[bool, tuple[Text, Text]] = {
    False: (_("the computer's"), _("The computer throws when you press space.")),
    True: (_("our own"), _("Throw real dice and type them in. u takes back a throw.")),
}


class SettingsScreen(SeatsScreen):
    """Sets up a room for the next game. Only speed, theme and odds touch a game in play."""

    INTRODUCTION = _("Choose who plays and by which rules, then press enter to begin.")
    BINDINGS = with_priority(
        Binding("enter", "begin", N_("Begin"), tooltip=N_("Begin a game like this"), id="begin"),
        *ROW_KEYS,
        *CHOICE_KEYS,
        *SEAT_KEYS,
        Binding("b", "switch_bot", N_("Make this player a bot, or a person"), False, id="bot"),
        Binding("<,shift+up", "reorder(-1)", N_("Move this player up"), False, id="seat-up"),
        Binding(">,shift+down", "reorder(1)", N_("Move this player down"), False, id="seat-down"),
        RESET_KEY,
        Binding("c", "carry_on", N_("Go on with the unfinished game"), False, id="carry-on"),
        Binding(
            "p",
            "app.past_games",
            N_("Past games"),
            tooltip=N_("Past games, to resume, watch or delete"),
            id="past-games",
        ),
        Binding("escape", "back", N_("Back"), tooltip=N_("Back to the game"), id="leave"),
        RULES_KEY,
    )

    @dataclass
    class Applied(Message):
        """The players want the game that this member's room is set up for."""

        member: Member
        changed: bool

    def __init__(self, member: Member, boards: Boards, in_game: bool) -> None:
        super().__init__(member)
        self._table_rows = TableRows(self.app, member, boards)
        self._opened_with = member.room.arrangement
        self._in_game = in_game
        self._unfinished: Path | None = None

    def on_mount(self) -> None:
        if not self._in_game:
            self.offer_unfinished_game()

    @work
    async def offer_unfinished_game(self) -> None:
        if game := await asyncio.to_thread(latest_unfinished):
            self._unfinished = game.path
            self.notice = ngettext(
                "Press c to carry on with your last game: {names}, {board}, {count} throw",
                "Press c to carry on with your last game: {names}, {board}, {count} throws",
                game.throws,
                names=listed(game.names),
                board=game.variant,
            )

    def describe_heading(self) -> Text:
        return _("Settings") if self._in_game else _("New game · press enter to begin")

    def describe_rows(self) -> Iterator[Row]:
        setup = self.room.arrangement.setup
        yield heading(_("Players"))
        for piece, seat in zip(setup.pieces, setup.seats, strict=True):
            title = f"{piece.letters} {seat.name}"
            yield Row(seat_key(seat.name), title, *_SEATS[seat.bot], self.action_switch_bot)
        if len(setup.seats) < PLAYERS[-1]:
            meaning = _("Press enter to add a player. A table has room for 12.")
            yield Row("add", _("+ Add a player"), help=meaning, press=self.action_add_player)
        yield from self._table_rows.rules()
        yield self._table_rows.option("own_dice", _("Dice"), _DICE)
        yield from viewing_rows(self.app)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "carry_on":
            return self._unfinished is not None
        if action == "back":
            return self._in_game
        return super().check_action(action, parameters)

    def action_begin(self) -> None:
        if self.form.row and self.form.row.press:
            self.form.press()
            return
        with self.app.telling_errors():
            self.member.check_ready()
            self.post_message(self.Applied(self.member, self.room.arrangement != self._opened_with))

    def action_back(self) -> None:
        if self.room.arrangement == self._opened_with:
            self.action_close()
        else:
            question = _("Go back to the game, and forget these changes to the players and rules?")
            self.app.push_screen(Confirm(question, self.action_close))

    def on_click(self, event: events.Click) -> None:
        if self.query_one("#notice").region.contains(*event.screen_offset):
            self.action_carry_on()

    def action_carry_on(self) -> None:
        if self._unfinished and self._unfinished.exists():
            self.post_message(GameChosen(self._unfinished, watch=False))
        else:
            self.app.tell(_("That game has been deleted."))

    def action_reset(self) -> None:
        self._table_rows.reset()

    def action_switch_bot(self, way: int = 1) -> None:
        if self.chair:
            self.member.switch_bot(self.chair)

    def action_reorder(self, way: int) -> None:
        if self.chair:
            self.member.move(self.chair, way)
