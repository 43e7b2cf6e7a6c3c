"""The two kinds of visit: the full-screen app, and the plain mode."""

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
from goose_tui.server.limits.meter import TOO_MUCH_INPUT
from goose_tui.server.limits.work import install_task_factory
from goose_tui.server.visit import FAILED, Pipe, Services, Visit
from goose_tui.terminal.capabilities import Capabilities, shows_screens
from goose_tui.terminal.internals import TerminalApp, forget_closed_apps
from goose_tui.terminal.lines import LineReader
from goose_tui.terminal.pipe_driver import PipeDriver
from goose_tui.terminal.widths import pad_ambiguous_width
from goose_tui.ui.guest import GuestApp

_SILENT = Console(quiet=True)
_MAX_PENDING_LINES = 2000
_ANNOUNCEMENT_SECONDS = 30


def visit_for(services: Services, pipe: Pipe, translator: Translator | None = None) -> Visit:
    """The screens for a terminal that can show them, and the plain mode for anything else."""
    kind = ScreenVisit if shows_screens(pipe.terminal) else PlainVisit
    return kind(services, pipe, translator or translator_for(language_of(pipe.environment)))


class ScreenVisit(Visit):
    """Runs the Textual app, starting in the lobby or at the table that the command names."""

    def __init__(self, services: Services, pipe: Pipe, translator: Translator) -> None:
        super().__init__(services, pipe)
        self._driver: PipeDriver | None = None
        self.app = self.make_app(services, pipe, translator)
        self.app.driver_class = cast(type[Driver], self._make_driver)
        self.app.error_console = _SILENT  # the visit logs an error in one line instead
        self.app.shows_traceback = False

    def make_app(self, services: Services, pipe: Pipe, translator: Translator) -> GuestApp:
        capabilities = Capabilities.of(pipe.environment)
        return GuestApp(services.lobby, pipe.guest, pipe, capabilities, translator, services.odds)

    @property
    def window_size(self) -> Size:
        """The guest's window, within the limits."""
        (columns, rows), limits = self.pipe.size, self.services.limits
        return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))

    def translate(self, text: Text) -> str:
        return self.app.translate.plain(text)

    async def serve(self) -> Text:
        if self.needs_name:
            self.app.after_naming = lambda: self.admit(self.app.translate)
        else:
            self.app.member = self.admit(self.app.translate)
        try:
            if not self.ended:
                await self.app.run_async(size=self.window_size)
            if error := self.app.error:
                raise error
            return self.say_goodbye(self.app.member)
        finally:
            forget_closed_apps()
            if self.app.member:
                self.app.member.leave()

    def feed(self, data: bytes) -> None:
        if data and self.app.member:
            self.app.member.mark_active()
        if not data:
            self.app.exit()
        elif self._driver:
            self._driver.feed(data)

    def redraw(self) -> None:
        if self._driver:
            self._driver.redraw()

    def catch_up(self) -> None:
        if self._driver:
            self._driver.catch_up()

    def announce(self, text: Text) -> None:
        words = pad_ambiguous_width(self.translate(text))
        self.app.notify(words, severity="warning", timeout=_ANNOUNCEMENT_SECONDS, markup=False)

    def stop(self) -> None:
        if self._driver:
            self._driver.stop_application_mode()
        self.app.exit()

    def _make_driver(self, app: TerminalApp, **options: Any) -> PipeDriver:
        install_task_factory()  # Textual's eager one would stall asyncssh
        self._driver = PipeDriver(app, visit=self, **options)
        return self._driver


class PlainVisit(Visit):
    """Lines of text, for a guest with no terminal or a dumb one."""

    def __init__(self, services: Services, pipe: Pipe, translator: Translator) -> None:
        super().__init__(services, pipe)
        self._reader = LineReader(None if pipe.terminal is None else self._echo)
        self._conversation: Conversation | None = None
        self._io = PlainIO(self._write_line, translator)
        self._typed_ahead: list[str | None] = []
        self._input_arrived = Event()

    def translate(self, text: Text) -> str:
        return self._io.translate(text)

    async def serve(self) -> Text:
        if self.needs_name and self.pipe.command.strip() and not await self._ask_name():
            return ""
        if (member := self.admit(self._io.translate)) is None:
            rooms = self.services.lobby.games_of(self.pipe.guest)
            tables = series(COLON, [_("Your tables"), listed(room.code for room in rooms)])
            return series("\n", [self.usage(), tables if rooms else ""])
        lobby, odds, _limits = self.services
        code, io = member.room.code, self._io
        hosting = Hosting(lobby, how_to_join(self.pipe, code), lambda: self.pause)
        self._conversation = Conversation(member, io, odds, lambda: lobby.boards, hosting)
        self._conversation.is_typed = self.pipe.terminal is not None
        self._forward_lines()
        try:
            if member.owner:
                io.say(_("Table {code}", code=code))
            else:
                io.say(_("Table {code}: you are watching.", code=code))
            if self.pipe.terminal is None:  # `ssh` runs a command without one, unless given -t
                line = self.pipe.way_back(code, member.word, with_terminal=True)
                io.say(_("For the board in pictures, press ctrl+c and add -t: {line}", line=line))
            if not self.ended:
                await self._conversation.run()
            if not member.present:
                return _("The opener has removed you from the table.")
            return self.say_goodbye(member)
        finally:
            member.leave()

    def feed(self, data: bytes) -> None:
        self._typed_ahead += self._reader.feed(data)
        self._forward_lines()

    def announce(self, text: Text) -> None:
        self._io.say(text)

    def stop(self) -> None:
        self._input_arrived.set()
        if self._conversation:
            self._conversation.stop()

    async def _ask_name(self) -> bool:
        """Ask until the guest gives a name, or goes."""
        self._io.say(_("What is your name?"))
        while not self.ended:
            if not self._typed_ahead:
                self._input_arrived.clear()
                await self._input_arrived.wait()
            elif (line := self._typed_ahead.pop(0)) is None:
                break
            else:
                try:
                    self.pipe.guest.rename(line)
                    return True
                except GooseError as error:
                    self._io.say(error.words)
        return False

    def _forward_lines(self) -> None:
        self._input_arrived.set()
        if self._conversation:
            for line in self._typed_ahead:
                self._conversation.receive(line)
            self._typed_ahead.clear()
        waiting = self._conversation.pending_lines if self._conversation else self._typed_ahead
        if len(waiting) > _MAX_PENDING_LINES:
            self.end(TOO_MUCH_INPUT, FAILED)

    def _echo(self, text: str) -> None:
        if not self.pipe.congested:
            self.pipe.write(text)

    def _write_line(self, line: str) -> None:
        newline = "\n" if self.pipe.terminal is None else "\r\n"
        if self.pipe.congested:
            self.end(_("You have stopped reading, so the server has let you go."), FAILED)
        else:
            self.pipe.write(f"{line}\n".replace("\n", newline))
