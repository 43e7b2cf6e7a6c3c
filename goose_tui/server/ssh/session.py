"""An SSH session as the pipe of a visit."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from time import monotonic

import asyncssh
from asyncssh.connection import SSHConnection

from goose_tui.rooms import NAME_TO_FILL_IN, Guest, is_to_fill_in
from goose_tui.server.admin import AdminVisit, is_admin_command
from goose_tui.server.limits.backlog import Backlog
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.server import Server
from goose_tui.server.visit import Visit
from goose_tui.terminal.capabilities import shows_screens

_LINGER_SECONDS = 5  # for the client to read the last words and hang up by itself
_PLAIN_LOGIN = re.compile(r"\w[\w.-]*")  # which no shell or client takes for something else
_REQUEST = b"keepalive@openssh.com"  # a client that does not know it answers with a refusal


class Session(asyncssh.SSHServerSession[bytes]):
    """Subsystems such as SFTP stay refused, and a command is a table to go to or an admin's."""

    def __init__(
        self, server: Server, guest: Guest, meter: ByteMeter, allow_pty: bool, is_admin: bool
    ) -> None:
        self.guest = guest
        self.command = ""
        self.visit: Visit | None = None
        self._server = server
        self._endpoint = server.endpoint
        self._meter = meter
        self._allow_pty = allow_pty
        self._is_admin = is_admin
        self._paused = False

    # What the visit asks of its pipe

    @property
    def terminal(self) -> str | None:
        return self._channel.get_terminal_type()

    @property
    def environment(self) -> Mapping[str, str]:
        sent = self._channel.get_environment_bytes().items()
        text = {
            name.decode(errors="replace"): value.decode(errors="replace") for name, value in sent
        }
        return text | {"TERM": self.terminal or ""}

    @property
    def size(self) -> tuple[int, int]:
        return self._channel.get_terminal_size()[:2]

    @property
    def is_behind(self) -> bool:
        return self.congested or self._prober.is_behind

    @property
    def congested(self) -> bool:
        return self._paused or self._meter.full

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(BrokenPipeError):
            self._channel.write(data)
            self._prober.count(len(data))

    def close(self, last_words: str, status: int) -> None:
        if last_words:
            text = f"{last_words}\n".replace("\n", "\n" if self.terminal is None else "\r\n")
            stream = asyncssh.EXTENDED_DATA_STDERR if status else None
            with suppress(BrokenPipeError):
                self._channel.write(text.encode(errors="replace"), stream)
        self._channel.exit(status)
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._connection.abort)

    def invitation(self, code: str) -> str:
        return self._endpoint.command(code)

    def link(self, code: str) -> str | None:
        return self._endpoint.link(code)

    def way_back(self, code: str, word: str | None, with_terminal: bool = False) -> str:
        login = self._connection.get_extra_info("username")
        if is_to_fill_in(login):
            login = self.guest.login
        if not _PLAIN_LOGIN.fullmatch(login):
            login = "guest" if word else NAME_TO_FILL_IN
        tty = with_terminal or shows_screens(self.terminal)
        return self._endpoint.command(code, word, login=login, tty=tty)

    # What asyncssh tells its session

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
        self._prober = Prober(self._connection, self._catch_up)
        chan.set_write_buffer_limits(self._server.limits.unsent_bytes)

    def connection_lost(self, exc: Exception | None) -> None:
        if self.visit:
            self.visit.end()
        else:
            self.close("", 0)

    def pty_requested(self, term_type: str, term_size: object, term_modes: object) -> bool:
        return self._allow_pty

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        if is_admin_command(self.command):
            admin_visit = partial(AdminVisit, server=self._server, is_admin=self._is_admin)
            self.visit = self._server.start_visit(self, admin_visit)
        else:
            if shows_screens(self.terminal):
                self._prober.start()
            self.visit = self._server.start_visit(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if data and self.visit:
            self.visit.receive(data)

    def eof_received(self) -> bool:
        if self.visit:
            self.visit.receive(b"")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self.visit:
            self.visit.redraw()

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self._catch_up()

    def _catch_up(self) -> None:
        if self.visit:
            self.visit.catch_up()


class Prober:
    """Sends a backlog's probes, and calls back after each answer."""

    def __init__(self, connection: SSHConnection, on_answer: Callable[[], object]) -> None:
        self._connection = connection
        self._on_answer = on_answer
        self._backlog = Backlog()
        self._is_about_to_ask = False

    @property
    def is_behind(self) -> bool:
        return self._backlog.is_behind

    def start(self) -> None:
        """Time the link while it is empty. Without this, nothing is ever asked."""
        self._ask_soon()

    def count(self, size: int) -> None:
        """Take note of bytes that have been written."""
        self._backlog.add(size)
        self._ask_if_due()

    def _ask_if_due(self) -> None:
        if self._backlog.wants_probe and not self._is_about_to_ask:
            self._ask_soon()

    def _ask_soon(self) -> None:
        self._is_about_to_ask = True
        self._connection.create_task(self._ask())

    async def _ask(self) -> None:
        self._is_about_to_ask = False
        probe = self._backlog.probe(monotonic())
        await self._connection._make_global_request(_REQUEST)  # private: there is no public way
        self._backlog.answer(probe, monotonic())
        self._ask_if_due()
        self._on_answer()
