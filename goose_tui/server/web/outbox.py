"""Sends on a WebSocket in order, and finds out how much of that has arrived."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from aiohttp import web

from goose_tui.server.backlog import Backlog, Probe


class Outbox:
    """The backlog's probes are pings, which a browser answers by itself."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket = socket
        self._jobs = asyncio.Queue[Callable[[], Awaitable[object]]]()
        self._backlog = Backlog()
        self._probes: deque[Probe] = deque()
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
        if self._backlog.wants_probe:
            self._probe()

    def close(self) -> None:
        """Hang up, after all that is waiting."""
        self._jobs.put_nowait(self._socket.close)

    def take_ping(self, token: bytes) -> None:
        self._jobs.put_nowait(partial(self._socket.pong, token))

    def take_pong(self, token: bytes) -> None:
        """A browser may answer only the last of several pings."""
        if answered := next((each for each in self._probes if _token(each) == token), None):
            while self._probes.popleft() is not answered:
                pass
            self._backlog.answer(answered, monotonic())
            if self._backlog.wants_probe:
                self._probe()

    def _probe(self) -> None:
        self._probes.append(probe := self._backlog.probe(monotonic()))
        self._jobs.put_nowait(partial(self._socket.ping, _token(probe)))


def _token(probe: Probe) -> bytes:
    return str(probe.sent).encode()
