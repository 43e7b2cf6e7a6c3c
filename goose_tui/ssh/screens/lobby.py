"""Where a guest chooses a table."""

from collections.abc import Callable, Iterator
from functools import partial

from goose_tui.engine import Rules
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.ssh.rooms.room import Room
from goose_tui.ssh.screens.base import GuestScreen
from goose_tui.table import checked_name
from goose_tui.text import counted, listed
from goose_tui.ui.keys import ROW_KEYS, key
from goose_tui.ui.screens.dialogs import Ask
from goose_tui.ui.widgets.form import Row, heading

_MOST_TABLES = 30  # in each list


class LobbyScreen(GuestScreen):
    """A new table, a quick game, a code, and the tables that are the guest's or open to all."""

    INTRODUCTION = "Open a table and tell your friends its code, or join theirs."
    BINDINGS = [
        key("enter", "press", "Choose this row", "Choose"),
        *ROW_KEYS[:2],
        key("space", "press", "Choose this row"),
        key("n", "new_table", "Open a new table", "New table"),
        key("c", "code", "Join a table by its code", "Code"),
        key("b", "quick_game", "A quick game against bots", "Bots"),
        key("w", "word", "Type a rejoin word"),
        key("e", "rename", "Change your name"),
        key("r", "rules", "The rule sheet of this table"),
        key("s", "app.settings", "Speed, theme and bell"),
    ]

    def on_mount(self) -> None:
        self.visit.house.hall.listeners.add(self.post_stale)

    def on_unmount(self) -> None:
        self.visit.house.hall.listeners.remove(self.post_stale)

    def heading(self) -> str:
        return f"Lobby · welcome, {self.visit.guest.name}"

    def table(self) -> tuple[Rules, int]:
        hall, row = self.visit.house.hall, self.form.row
        room = hall.rooms.get(row.key or "") if row else None
        return room.arrangement.rules if room else Rules.of(hall.boards[0].variant), 0

    def rows(self) -> Iterator[Row]:
        hall, guest = self.visit.house.hall, self.visit.guest
        mine = hall.games_of(guest)[-_MOST_TABLES:]
        if mine:
            yield heading("Your unfinished games")
            yield from map(self._table_row, reversed(mine))
        yield heading("Play")
        for title, press, meaning in (
            ("New table", self.action_new_table, "Open a table, and tell your friends its code."),
            ("Join by code", self.action_code, "Type the six characters that a friend told you."),
            ("Quick game against bots", self.action_quick_game, "Begin at once."),
        ):
            yield Row(title, title, help=meaning, press=press)
        others = [room for room in hall.listed if room not in mine][:_MOST_TABLES]
        yield heading("Open tables" if others else "No open tables just now")
        yield from map(self._table_row, others)
        yield heading("You")
        yield Row("name", "Name", guest.name, "What the others call you.", press=self.action_rename)
        meaning = "If you had a seat and no SSH key, the word that you were shown gets it back."
        yield Row("word", "Type a rejoin word", help=meaning, press=self.action_word)

    def action_new_table(self) -> None:
        self._go(self.visit.house.hall.open)

    def action_quick_game(self) -> None:
        self._go(self.visit.house.hall.quick_game)

    def action_code(self) -> None:
        def join(code: str) -> None:
            self.visit.attend(self.visit.house.hall.join(self.visit.guest, code))

        self.app.push_screen(Ask("What is the table's code?", join))

    def action_word(self) -> None:
        recognise = partial(self.visit.house.hall.recognise, self.visit.guest)
        self.app.push_screen(Ask("What is your rejoin word?", recognise))

    def action_rename(self) -> None:
        def rename(name: str) -> None:
            self.visit.guest.name = checked_name(name)

        self.app.push_screen(Ask("What is your name?", rename, self.visit.guest.name))

    def _go(self, way_in: Callable[[Guest], Doings]) -> None:
        visit = self.visit
        if visit.doings is None:
            visit.attempt(lambda: visit.attend(way_in(visit.guest)))

    def _table_row(self, room: Room) -> Row:
        names = [chair.seat.name for chair in room.chairs]
        state = "playing" if room.racing else "finished" if room.table else "waiting"
        title = f"{room.code} {room.arrangement.rules.variant.name}"
        press = partial(self._go, partial(self.visit.house.hall.enter, room))
        return Row(
            room.code, title, f"{state}, {counted(len(names), 'seat')}", listed(names), press=press
        )
