"""The two kinds of visit: an app of the guest's own, or the plain mode at the same table."""

from asyncio import Event
from typing import Any, cast

from rich.console import Console
from textual.driver import Driver
from textual.geometry import Size

from goose_tui.engine import GooseError
from goose_tui.i18n.languages import language_of, translator_for
from goose_tui.i18n.messages import COLON, Text, Translator, _, listed, series
from goose_tui.narration.seats import how_to_join
from goose_tui.plain.conversation import Conversation, Hosting
from goose_tui.plain.io import PlainIO
from goose_tui.server.limits.work import install_task_factory
from goose_tui.server.visit import FAILED, TOO_MUCH_INPUT, Pipe, Services, Visit
from goose_tui.terminal.capabilities import Capabilities, shows_screens
from goose_tui.terminal.internals import TerminalApp, forget_closed_apps
from goose_tui.terminal.lines import LineReader
from goose_tui.terminal.pipe_driver import PipeDriver
from goose_tui.terminal.widths import pad_ambiguous_width
from goose_tui.ui.guest import GuestApp

_SILENT = Console(quiet=True)
_MOST_LINES_WAITING = 2000
_NEWS_SECONDS = 30


def visit_for(services: Services, pipe: Pipe, translator: Translator | None = None) -> Visit:
    """The screens for a terminal that can show them, and the plain mode for anything else."""
    kind = ScreenVisit if shows_screens(pipe.terminal) else PlainVisit
    return kind(services, pipe, translator or translator_for(language_of(pipe.environment)))


class AppVisit(Visit):
    """Runs any Textual app on a pipe."""

    def __init__(
        self, services: Services, pipe: Pipe, translator: Translator, app: TerminalApp
    ) -> None:
        super().__init__(services, pipe, translator)
        self._app = app
        self._driver: PipeDriver | None = None
        app.driver_class = cast(type[Driver], self._make_driver)
        app.error_console = _SILENT  # the visit logs an error in one line instead
        app.shows_traceback = False

    @property
    def window_size(self) -> Size:
        """The guest's window, within the limits."""
        (columns, rows), limits = self.pipe.size, self.services.limits
        return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))

    async def serve(self) -> Text:
        try:
            if not self.ended:
                await self._app.run_async(size=self.window_size)
        finally:
            forget_closed_apps()
        if error := self._app.error:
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

    def catch_up(self) -> None:
        if self._driver:
            self._driver.catch_up()

    def tell(self, news: Text) -> None:
        text = pad_ambiguous_width(self.translate(news))
        self._app.notify(text, severity="warning", timeout=_NEWS_SECONDS, markup=False)

    def stop(self) -> None:
        if self._driver:
            self._driver.stop_application_mode()
        self._app.exit()

    def _make_driver(self, app: TerminalApp, **options: Any) -> PipeDriver:
        install_task_factory()  # Textual's eager one would stall asyncssh
        self._driver = PipeDriver(app, visit=self, **options)
        return self._driver


class ScreenVisit(AppVisit):
    """The game's own app, from the lobby or the table that the command names."""

    def __init__(self, services: Services, pipe: Pipe, translator: Translator) -> None:
        self.app = self.make_app(services, pipe, translator)
        super().__init__(services, pipe, translator, self.app)

    def translate(self, text: Text) -> str:
        return self.app.translate.plain(text)

    def make_app(self, services: Services, pipe: Pipe, translator: Translator) -> GuestApp:
        capabilities = Capabilities.of(pipe.environment)
        return GuestApp(services.lobby, pipe.guest, pipe, capabilities, translator, services.odds)

    async def serve(self) -> Text:
        if self.needs_name:
            self.app.after_naming = self.admit
        else:
            self.app.member = self.admit()
        try:
            await super().serve()
            return self.say_goodbye(self.app.member)
        finally:
            if self.app.member:
                self.app.member.leave()

    def feed(self, data: bytes) -> None:
        if data and self.app.member:
            self.app.member.mark_active()
        super().feed(data)


class PlainVisit(Visit):
    """Lines of text, for a guest with no terminal or a dumb one."""

    def __init__(self, services: Services, pipe: Pipe, translator: Translator) -> None:
        super().__init__(services, pipe, translator)
        self._reader = LineReader(None if pipe.terminal is None else self.write)
        self._conversation: Conversation | None = None
        self._voice = PlainIO(self._write_line, translator)
        self._typed_ahead: list[str | None] = []
        self._woken = Event()

    def translate(self, text: Text) -> str:
        return self._voice.translate(text)

    async def serve(self) -> Text:
        if self.needs_name and self.pipe.command.strip() and not await self._ask_name():
            return ""
        if (member := self.admit()) is None:
            rooms = self.services.lobby.games_of(self.pipe.guest)
            tables = series(COLON, [_("Your tables"), listed(room.code for room in rooms)])
            return series("\n", [self.usage(), tables if rooms else ""])
        lobby, odds, _limits = self.services
        code, voice = member.room.code, self._voice
        invitation = how_to_join(self.pipe, code)
        self._conversation = Conversation(
            member,
            voice,
            odds,
            lambda: lobby.boards,
            Hosting(lobby, invitation, lambda: self.pause),
        )
        self._pass_on_lines()
        try:
            if member.owner:
                voice.say(_("Table {code}", code=code))
            else:
                voice.say(_("Table {code}: you are watching.", code=code))
            if self.pipe.terminal is None:  # which is also what `ssh` gives a command by default
                line = self.pipe.way_back(code, member.word, with_terminal=True)
                voice.say(
                    _("For the board in pictures, press ctrl+c and add -t: {line}", line=line)
                )
            if not self.ended:
                await self._conversation.run()
            if not member.present:
                return _("The opener has removed you from the table.")
            return self.say_goodbye(member)
        finally:
            member.leave()

    def feed(self, data: bytes) -> None:
        self._typed_ahead += self._reader.feed(data)
        self._pass_on_lines()

    def tell(self, news: Text) -> None:
        self._voice.say(news)

    def stop(self) -> None:
        self._woken.set()
        if self._conversation:
            self._conversation.stop()

    async def _ask_name(self) -> bool:
        """Ask until the guest gives a name, or goes."""
        self._voice.say(_("What is your name?"))
        while not self.ended:
            if not self._typed_ahead:
                self._woken.clear()
                await self._woken.wait()
            elif (line := self._typed_ahead.pop(0)) is None:
                break
            else:
                try:
                    self.pipe.guest.rename(line)
                    return True
                except GooseError as error:
                    self._voice.say(error.words)
        return False

    def _pass_on_lines(self) -> None:
        self._woken.set()
        if self._conversation:
            for line in self._typed_ahead:
                self._conversation.receive(line)
            self._typed_ahead.clear()
        waiting = self._conversation.pending_lines if self._conversation else self._typed_ahead
        if len(waiting) > _MOST_LINES_WAITING:
            self.end(TOO_MUCH_INPUT, FAILED)

    def _write_line(self, line: str) -> None:
        newline = "\n" if self.pipe.terminal is None else "\r\n"
        if not self.write(f"{line}\n".replace("\n", newline)):
            self.end(_("You have stopped reading, so the server has let you go."), FAILED)
