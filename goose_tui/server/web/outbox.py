"""Sends on a WebSocket in order, and finds out how much of that has arrived."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from aiohttp import web

from goose_tui.server.backlog import Backlog, Probe

_MOST_PROBES = 64  # that are unanswered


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
