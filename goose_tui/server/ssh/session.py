"""An SSH session as the pipe of a visit."""

import asyncio
import re
from contextlib import suppress
from time import monotonic

import asyncssh

from goose_tui.rooms import PLACEHOLDER_LOGIN, Guest, is_placeholder_login
from goose_tui.server.admin import AdminVisit, is_admin_command
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.server import Server
from goose_tui.server.visit import LINGER_SECONDS, Pipe, Visit
from goose_tui.terminal.capabilities import shows_screens

_SHELL_SAFE_LOGIN = re.compile(r"\w[\w.-]*")
_PROBE_REQUEST = b"keepalive@openssh.com"  # a client that does not know it still sends a refusal


class SshSession(Pipe, asyncssh.SSHServerSession[bytes]):
    """Subsystems such as SFTP stay refused. A command names a table, or is an admin's."""

    def __init__(
        self, server: Server, guest: Guest, meter: ByteMeter, allow_pty: bool, is_admin: bool
    ) -> None:
        super().__init__(server.endpoint, meter)
        self.guest = guest
        self.visit: Visit | None = None
        self._server = server
        self._allow_pty = allow_pty
        self._is_admin = is_admin
        self._is_paused = False
        self._is_probe_scheduled = False

    # Called by the visit

    @property
    def congested(self) -> bool:
        return self._is_paused or super().congested

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        with suppress(BrokenPipeError):
            self._channel.write(data)
            self._backlog.add(len(data))
            self._probe_if_due()

    def close(self, last_words: str, status: int) -> None:
        if last_words:
            text = f"{last_words}\n".replace("\n", "\n" if self.terminal is None else "\r\n")
            stream = asyncssh.EXTENDED_DATA_STDERR if status else None
            with suppress(BrokenPipeError):
                self._channel.write(text.encode(errors="replace"), stream)
        self._channel.exit(status)
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self._connection.abort)

    def way_back(self, code: str, word: str | None, with_terminal: bool = False) -> str:
        login = self._connection.get_extra_info("username")
        if is_placeholder_login(login):
            login = self.guest.login
        if not _SHELL_SAFE_LOGIN.fullmatch(login):
            login = "guest" if word else PLACEHOLDER_LOGIN
        tty = with_terminal or shows_screens(self.terminal)
        return self._endpoint.command(code, word, login=login, tty=tty)

    # Called by asyncssh

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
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
        self.terminal = self._channel.get_terminal_type()
        self.size = self._channel.get_terminal_size()[:2]
        self.environment = {
            name.decode(errors="replace"): value.decode(errors="replace")
            for name, value in self._channel.get_environment_bytes().items()
        } | {"TERM": self.terminal or ""}
        if is_admin_command(self.command):
            self.visit = AdminVisit(self._server, self, self._is_admin)
        else:
            self.visit = self._server.make_visit(self._server.services, self)
            if shows_screens(self.terminal):
                self._schedule_probe()  # the first one times the link while it is empty
        self._server.start_visit(self.visit)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if data and self.visit:
            self.visit.receive(data)

    def eof_received(self) -> bool:
        if self.visit:
            self.visit.receive(b"")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = width, height
        if self.visit:
            self.visit.redraw()

    def pause_writing(self) -> None:
        self._is_paused = True

    def resume_writing(self) -> None:
        self._is_paused = False
        if self.visit:
            self.visit.catch_up()

    # The backlog's probes

    def _probe_if_due(self) -> None:
        if self._backlog.wants_probe and not self._is_probe_scheduled:
            self._schedule_probe()

    def _schedule_probe(self) -> None:
        self._is_probe_scheduled = True
        self._connection.create_task(self._probe())

    async def _probe(self) -> None:
        self._is_probe_scheduled = False
        probe = self._backlog.probe(monotonic())
        await self._connection._make_global_request(_PROBE_REQUEST)  # private: no public way
        self._backlog.answer(probe, monotonic())
        self._probe_if_due()
        if self.visit:
            self.visit.catch_up()
