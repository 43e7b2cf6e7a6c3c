"""One guest's channel: it feeds their visit, carries its output, and contains its errors."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic
from typing import Protocol

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.ssh.house import House
from goose_tui.ssh.log import log
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.ssh.wire import Wire

_LINGER_SECONDS = 5  # for the client to read the last words and hang up by itself


class Visit(Protocol):
    """What runs on a session: an app, or the plain mode."""

    async def run(self) -> str:
        """Serve the guest until they leave, and return the parting words."""

    def feed(self, data: bytes) -> None:
        """Take input. Empty bytes are the end of it."""

    def redraw(self) -> None:
        """The window has changed, or output was dropped."""

    def stop(self) -> None:
        """Give the terminal back at once, and make `run` return soon."""


Visitor = Callable[["Session"], Visit]


class Session(asyncssh.SSHServerSession[bytes]):
    """Subsystems such as SFTP stay refused, and a command is only ever a table to go to."""

    def __init__(self, house: House, guest: Guest, wire: Wire, visitor: Visitor) -> None:
        self.house = house
        self.guest = guest
        self.command = ""
        self.heard_at = monotonic()
        self.task: asyncio.Task[None] | None = None
        self._wire = wire
        self._visitor = visitor
        self._visit: Visit | None = None
        self._paused = self._dropped = self._ended = False

    @property
    def started(self) -> bool:
        return self.task is not None

    @property
    def terminal(self) -> str | None:
        """The guest's TERM, if they asked for a terminal."""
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
        """The window's size, within the limits."""
        columns, rows, *_ = self._channel.get_terminal_size()
        limits = self.house.limits
        return min(columns or 80, limits.columns), min(rows or 24, limits.rows)

    def write(self, text: str, always: bool = False) -> bool:
        """Send text, and say if it went. While the guest is not reading, it is dropped."""
        if (self._paused or self._wire.full) and not always:
            self._dropped = True
            return False
        with suppress(BrokenPipeError):
            self._channel.write(text.encode(errors="replace"))
        return True

    def end(self, words: str = "", status: int = 0) -> None:
        """Stop the visit, say why, and close."""
        if self._ended:
            return
        self._ended = True
        if status:
            log.info("%s from %s was told: %s", self.guest.name, self.guest.address, words)
        if self._visit:
            self._visit.stop()
        if words:
            text = f"{words}\n".replace("\n", "\n" if self.terminal is None else "\r\n")
            stream = asyncssh.EXTENDED_DATA_STDERR if status else None
            with suppress(BrokenPipeError):
                self._channel.write(text.encode(errors="replace"), stream)
        self._channel.exit(status)
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self._connection.abort)

    def check_drained(self) -> None:
        if self._dropped and self._visit and not (self._paused or self._wire.full):
            self._dropped = False
            self._visit.redraw()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel, self._connection = chan, chan.get_connection()
        chan.set_write_buffer_limits(self.house.limits.unsent_bytes)

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        self.command = command
        return True

    def session_started(self) -> None:
        self._visit = self._visitor(self)
        self.task = asyncio.create_task(self._run(self._visit))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.heard_at = monotonic()
        if data and self._visit and not self._ended:
            self._visit.feed(data)

    def eof_received(self) -> bool:
        if self._visit:
            self._visit.feed(b"")
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._visit:
            self._visit.redraw()

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        self.check_drained()

    async def _run(self, visit: Visit) -> None:
        guest = self.guest
        log.info("%s joined from %s with %s", guest.name, guest.address, guest.key or "no key")
        try:
            self.end(await visit.run())
        except GooseError as error:
            self.end(str(error), status=2)
        except Exception:
            log.exception("the visit of %s failed", guest.name)
            self.end("Sorry, something went wrong. Your seat is kept: connect again.", status=1)
        finally:
            self._visit = None
            log.info("%s from %s left", guest.name, guest.address)
