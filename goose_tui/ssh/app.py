"""A guest's app: the lobby, the waiting room and the same game screen as at home."""

from collections.abc import Callable

from textual.message import Message

from goose_tui.engine import GooseError
from goose_tui.narration.summary import verdict
from goose_tui.ssh.house import House
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.ssh.rooms.place import GuestPlace
from goose_tui.ssh.screens.lobby import LobbyScreen
from goose_tui.ssh.screens.settings import GuestSettingsScreen
from goose_tui.ssh.screens.waiting import WaitingScreen
from goose_tui.storage.settings import Settings
from goose_tui.table import Table
from goose_tui.ui.app import GooseApp
from goose_tui.ui.screens.dialogs import Confirm
from goose_tui.ui.screens.game import GameScreen, show_game
from goose_tui.ui.terminal.abilities import Abilities


class GuestApp(GooseApp):
    """Shows whichever screen suits the state of the guest's room."""

    class RoomChanged(Message):
        """Posted from whichever guest's app made the change, and handled in this one."""

    def __init__(self, house: House, guest: Guest, abilities: Abilities) -> None:
        super().__init__(Settings(), abilities, house.advisor)
        self.house = house
        self.guest = guest
        self.doings: Doings | None = None
        self._showing: tuple[Doings | None, Table | None] | None = None

    def attend(self, doings: Doings | None) -> None:
        """Follow another room, or none, and leave the last."""
        if self.doings:
            self.doings.room.listeners.remove(self._post_changed)
            self.doings.room.leave(self.guest)
        self.doings = doings
        if doings:
            doings.room.listeners.add(self._post_changed)
        self._post_changed()

    def attempt(self, deed: Callable[[], object]) -> None:
        """Do something, or tell the guest why it cannot be done."""
        try:
            deed()
        except GooseError as error:
            self.tell(str(error), "warning")

    def on_mount(self) -> None:
        self.on_guest_app_room_changed()

    def on_guest_app_room_changed(self) -> None:
        if self.doings and self.guest not in self.doings.room.present:
            self.attend(None)
            self.tell("The opener has removed you from the table.", "warning")
        doings = self.doings
        table = doings.room.table if doings else None
        if self._showing == (doings, table):
            return
        _, before = self._showing or (None, None)
        self._showing = (doings, table)
        saw_the_end = isinstance(self.screen, GameScreen) and self.screen.scene.shows_result
        if doings is None:
            self.go_to(LobbyScreen())
        elif table is None:
            self.go_to(WaitingScreen(doings))
        else:
            show_game(self, GuestPlace(doings, table))
        if doings and before and before.game.state.over and not saw_the_end:
            sequel = "This is the rematch." if table else "The table is open to changes."
            self.tell(f"{verdict(before.setup, before.game.state)}. {sequel}")

    def action_settings(self) -> None:
        self.push_screen(GuestSettingsScreen(self.doings))

    def action_rematch(self) -> None:
        if self.doings and not self.doings.owner:
            self.action_new_game()
        elif self.doings and self._showing == (self.doings, self.doings.room.table):
            self.attempt(self.doings.rematch)

    def action_new_game(self) -> None:
        self.push_screen(Confirm("Leave this table for the lobby? You can come back.", self.leave))

    def leave(self) -> None:
        """Go to the lobby. Before the race, that gives up the guest's seats."""
        if self.doings:
            self.doings.give_up_seats()
        self.attend(None)

    def _post_changed(self) -> None:
        doings = self.doings
        gone = doings is not None and self.guest not in doings.room.present
        if gone or self._showing != (doings, doings.room.table if doings else None):
            self.post_message(self.RoomChanged())
