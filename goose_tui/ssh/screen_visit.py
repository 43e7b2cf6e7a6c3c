"""A visit with a terminal: one app of the guest's own."""

from asyncio import get_running_loop
from typing import Any, cast

from rich.console import Console
from textual.app import App
from textual.driver import Driver

from goose_tui.ssh.app import GuestApp
from goose_tui.ssh.driver import ChannelDriver
from goose_tui.ssh.session import Session
from goose_tui.ui.terminal.abilities import Abilities
from goose_tui.ui.terminal.internals import error_of, fail_without_traceback, forget_closed_apps

_SILENT = Console(quiet=True)


class AppVisit:
    """Runs any Textual app on a session."""

    def __init__(self, session: Session, app: App[None]) -> None:
        self._session = session
        self._app = app
        self._driver: ChannelDriver | None = None
        self._stopped = False
        app.driver_class = cast(type[Driver], self._make_driver)
        app.error_console = _SILENT  # the session logs an error in one line instead
        fail_without_traceback(app)

    async def run(self) -> str:
        try:
            if not self._stopped:
                await self._app.run_async(size=self._session.size)
        finally:
            forget_closed_apps()
        if error := error_of(self._app):
            raise error
        return ""

    def feed(self, data: bytes) -> None:
        if not data:
            self._app.exit()
        elif self._driver:
            self._driver.feed(data)

    def redraw(self) -> None:
        if self._driver:
            self._driver.redraw()

    def stop(self) -> None:
        self._stopped = True
        if self._driver:
            self._driver.stop_application_mode()
        self._app.exit()

    def _make_driver(self, app: App[None], **options: Any) -> ChannelDriver:
        # From Python 3.12 Textual has just made the loop's tasks eager, which stalls asyncssh.
        get_running_loop().set_task_factory(None)
        self._driver = ChannelDriver(app, session=self._session, **options)
        return self._driver


class ScreenVisit(AppVisit):
    """The game's own app, from the lobby or the table that the command names."""

    def __init__(self, session: Session) -> None:
        self._guest_app = GuestApp(session.house, session.guest, Abilities.of(session.environment))
        super().__init__(session, self._guest_app)

    async def run(self) -> str:
        app, house = self._guest_app, self._session.house
        doings = house.admit(app.guest, self._session.command)
        app.attend(doings)
        try:
            await super().run()
            seated = app.doings and app.doings.owner
            return f"To come back: {house.way_back(app.doings)}" if app.doings and seated else ""
        finally:
            app.attend(None)

    def feed(self, data: bytes) -> None:
        if data and (doings := self._guest_app.doings):
            doings.room.clock.stir(doings.guest)
        super().feed(data)
