"""A WebSocket as the pipe of a visit."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Literal

from aiohttp import web

from goose_tui.rooms import Guest
from goose_tui.server.limits.backlog import Backlog, Probe
from goose_tui.server.server import Server
from goose_tui.server.visit import SENT_AWAY, WRONG_CALL
from goose_tui.server.web.connection import WebConnection
from goose_tui.server.web.messages import written

_MOST_PROBES = 64  # that are unanswered
Next = Literal["wait", "again", "lobby", "name"]
"""What a page does after the end: it reconnects by itself, or offers to, or offers the lobby, or
asks for a name afresh."""

_LINGER_SECONDS = 5  # for the page to read the last words and hang up by itself


class Outbox:
    """The backlog's probes are pings, which a browser answers by itself."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self._jobs = asyncio.Queue[Callable[[], Awaitable[object]]]()
        self._backlog = Backlog()
        self._probes: dict[bytes, Probe] = {}
        self._probe()

    @property
    def is_behind(self) -> bool:
        return self._backlog.is_behind

    async def run(self) -> None:
        with suppress(ConnectionError):
            while not self._socket.closed:
                await (await self._jobs.get())()

    def put(self, message: bytes | str) -> None:
        if isinstance(message, bytes):
            self._jobs.put_nowait(partial(self._socket.send_bytes, message))
        else:
            self._jobs.put_nowait(partial(self._socket.send_str, message))
        self._backlog.add(len(message))
        self._probe_if_due()

    def close(self) -> None:
        """Hang up, after all that is waiting."""
        self._jobs.put_nowait(self._socket.close)

    def take_ping(self, token: bytes) -> None:
        self._jobs.put_nowait(partial(self._socket.pong, token))

    def take_pong(self, token: bytes) -> None:
        """A browser may answer only the last of several pings."""
        if answered := self._probes.get(token):
            self._probes = {
                t: each for t, each in self._probes.items() if each.sent > answered.sent
            }
            self._backlog.answer(answered, monotonic())
            self._probe_if_due()

    def _probe_if_due(self) -> None:
        if self._backlog.wants_probe and len(self._probes) < _MOST_PROBES:
            self._probe()

    def _probe(self) -> None:
        probe = self._backlog.probe(monotonic())
        self._probes[token := str(probe.sent).encode()] = probe
        self._jobs.put_nowait(partial(self._socket.ping, token))


class SocketPipe:
    """Its session says who the guest is, before a visit begins."""

    guest: Guest
    terminal = "xterm-256color"
    environment: Mapping[str, str] = {}

    def __init__(self, server: Server, connection: WebConnection, outbox: Outbox) -> None:
        self.command = ""
        self.size = 0, 0
        self.is_closed = False
        self._server = server
        self._connection = connection
        self._outbox = outbox
        self._unsent_view: object = None

    @property
    def is_behind(self) -> bool:
        return self.congested or self._outbox.is_behind

    @property
    def congested(self) -> bool:
        return self._connection.is_full

    def write(self, text: str) -> None:
        """When the server stops, the last frame stays in view until it is back."""
        if not (self.is_closed or self._server.is_stopping):
            self._outbox.put(text.encode(errors="replace"))

    def close(self, last_words: str, status: int) -> None:
        then: Next = "lobby" if status in (WRONG_CALL, SENT_AWAY) else "again"
        self.hang_up(last_words, "wait" if self._server.is_stopping else then)

    def invitation(self, code: str) -> str:
        return self._server.endpoint.command(code)

    def link(self, code: str) -> str | None:
        return self._server.endpoint.link(code)

    def way_back(self, code: str, word: str | None, with_terminal: bool = False) -> str:
        """The word is in the fragment, which no browser sends, so no proxy logs it."""
        return f"{self.link(code)}#{word}" if word else f"{self.link(code)}"

    def send(self, kind: str, content: object) -> None:
        """A message for the page. While the browser is not reading, only the last view is kept."""
        if kind == "view":
            self._unsent_view = content if self.congested else None
        if not (self.congested or self.is_closed):
            self._outbox.put(written(kind, content))

    def catch_up(self) -> None:
        if self._unsent_view:
            self.send("view", self._unsent_view)

    def hang_up(self, words: str, then: Next) -> None:
        self.is_closed = True
        self._outbox.put(written("end", {"words": words, "next": then}))
        self._outbox.close()
        self._connection.abort_in(_LINGER_SECONDS)
