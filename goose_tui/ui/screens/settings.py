"""The settings of a local game. It is also the opening screen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from textual import events
from textual.message import Message

from goose_tui.engine import PLAYERS, RuleError, Rules, check_finishable
from goose_tui.storage.variants import Entry
from goose_tui.table import Seat, Setup, checked_name, free_name
from goose_tui.ui.keys import ROW_KEYS, key
from goose_tui.ui.screens.form import FormScreen
from goose_tui.ui.screens.rows import RuleRows, viewing_rows
from goose_tui.ui.widgets.form import Row, heading

_SEAT_KEYS = "e renames, x removes, < and > move up and down the order, and a adds a player."
_SEATS = {
    False: ("person", "Press b to make this a bot."),
    True: ("bot", "A bot throws by itself."),
}
_DICE = {
    False: ("the computer's", "The computer throws when you press space."),
    True: ("our own", "Throw real dice and type them in. u takes back a throw."),
}


class SettingsScreen(FormScreen[None]):
    """Edits a draft. Nothing but speed, theme and odds changes until the draft is applied."""

    INTRODUCTION = "Choose who plays and by which rules, then press enter to begin."
    BINDINGS = [
        key("enter", "begin", "Begin a game with these settings", "Begin"),
        *ROW_KEYS,
        key("a", "add", "Add a player", "Add"),
        key("e,f2", "rename", "Rename this player"),
        key("b", "switch_bot", "Make this player a bot, or a person"),
        key("x,delete", "remove", "Remove this player"),
        key("less_than_sign,shift+up", "reorder(-1)", "Move this player up the order"),
        key("greater_than_sign,shift+down", "reorder(1)", "Move this player down the order"),
        key("d", "reset", "Reset the conventions to the variant's own"),
        key("c", "carry_on", "Go on with the unfinished game"),
        key("p", "app.past_games", "Past games, to resume, watch or delete", "Past games"),
        key("escape", "back", "Back to the game", "Back"),
        key("r", "rules", "The rule sheet for these settings", "Rules"),
    ]

    @dataclass
    class Applied(Message):
        """The players want a game with this setup."""

        setup: Setup
        entry: Entry

    class CarryOn(Message):
        """The players want the game that the screen offered."""

    def __init__(
        self, setup: Setup, entry: Entry, on_offer: Callable[[], Sequence[Entry]], in_game: bool
    ) -> None:
        super().__init__()
        self._opened_with = self._draft = setup
        self._rules = RuleRows(entry, setup.rules, on_offer, self.show)
        self._in_game = in_game
        self._offer = ""

    @property
    def setup(self) -> Setup:
        """The draft as it stands."""
        return replace(self._draft, rules=self._rules.rules)

    def offer(self, words: str) -> None:
        """Offer to go on with an unfinished game."""
        self._offer = words
        self.show()

    def heading(self) -> str:
        return "Settings" if self._in_game else "New game · press enter to begin"

    def notice(self) -> str:
        return self._offer

    def table(self) -> tuple[Rules, int]:
        return self._rules.rules, len(self._draft.seats)

    def rows(self) -> Iterator[Row]:
        yield heading("Players")
        for number, seat in enumerate(self._draft.seats):
            title = f"{self._draft.letters[number]} {seat.name}"
            kind, meaning = _SEATS[seat.bot]
            yield Row(f"seat {number}", title, kind, f"{meaning} {_SEAT_KEYS}", self._turn_seat)
        if len(self._draft.seats) < PLAYERS[-1]:
            meaning = f"Press enter to add a player. A table has room for {PLAYERS[-1]}."
            yield Row("add", "+ Add a player", help=meaning, press=self.action_add)
        yield from self._rules
        yield Row("dice", "Dice", *_DICE[self._draft.own_dice], self._switch_dice)
        yield from viewing_rows(self.app, self.show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("rename", "switch_bot", "remove", "reorder"):
            return self._seat is not None
        return {"carry_on": bool(self._offer), "back": self._in_game}.get(action, True)

    def on_click(self, event: events.Click) -> None:
        if self.query_one("#notice").region.contains(*event.screen_offset):
            self.action_carry_on()

    def action_begin(self) -> None:
        if self.form.row and self.form.row.press:
            self.form.press()
            return
        try:
            if self._rules.rules.changes:
                check_finishable(self._rules.rules)
        except RuleError as error:
            self.app.tell(str(error), "error")
        else:
            self.post_message(self.Applied(self.setup, self._rules.entry))

    def action_back(self) -> None:
        from goose_tui.ui.screens.dialogs import Confirm

        if self.setup != self._opened_with:
            question = "Go back to the game, and forget these changes to the players and rules?"
            self.app.push_screen(Confirm(question, self.app.pop_screen))
        elif self.is_active:
            self.app.pop_screen()

    def action_carry_on(self) -> None:
        self.post_message(self.CarryOn())

    def action_reset(self) -> None:
        self._rules.reset()

    def action_add(self) -> None:
        seats = self._draft.seats
        if len(seats) == PLAYERS[-1]:
            self.app.tell(f"A table has room for {PLAYERS[-1]} players.")
        else:
            self._ask_name(len(seats), Seat(free_name(self._draft.names)))

    def action_rename(self) -> None:
        if (number := self._seat) is not None:
            self._ask_name(number, self._draft.seats[number])

    def action_switch_bot(self) -> None:
        if (number := self._seat) is not None:
            seat = self._draft.seats[number]
            self._splice(number, replace(seat, bot=not seat.bot))

    def action_remove(self) -> None:
        if len(self._draft.seats) == PLAYERS[0]:
            self.app.tell(f"A game needs {PLAYERS[0]} players. To play alone, make one a bot.")
        elif (number := self._seat) is not None:
            self._splice(number)

    def action_reorder(self, way: int) -> None:
        seats = list(self._draft.seats)
        if (number := self._seat) is not None and 0 <= number + way < len(seats):
            seats.insert(number + way, seats.pop(number))
            self._draft = replace(self._draft, seats=tuple(seats))
            self.show(f"seat {number + way}")

    @property
    def _seat(self) -> int | None:
        """The seat under the cursor."""
        row = self.form.row
        kind, _, number = (row.key or "" if row else "").partition(" ")
        return int(number) if kind == "seat" else None

    def _ask_name(self, number: int, seat: Seat) -> None:
        from goose_tui.ui.screens.dialogs import Ask

        def accept(name: str) -> None:
            others = (each for n, each in enumerate(self._draft.names) if n != number)
            self._splice(number, replace(seat, name=checked_name(name, others)))

        self.app.push_screen(Ask("What is this player's name?", accept, seat.name))

    def _splice(self, number: int, *seat: Seat) -> None:
        """Put a seat, or none, in the place of the seat with this number."""
        seats = self._draft.seats
        self._draft = replace(self._draft, seats=(*seats[:number], *seat, *seats[number + 1 :]))
        self.show(f"seat {min(number, len(self._draft.seats) - 1)}")

    def _turn_seat(self, way: int) -> None:
        self.action_switch_bot()

    def _switch_dice(self, way: int) -> None:
        self._draft = replace(self._draft, own_dice=not self._draft.own_dice)
        self.show()
