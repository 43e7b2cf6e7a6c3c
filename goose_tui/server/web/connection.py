"""One TCP connection of a browser. It fetches one file, or becomes a WebSocket."""

import asyncio
from collections.abc import Callable
from typing import cast

from goose_tui.server.meter import Meter
from goose_tui.server.server import Server, origin
from goose_tui.server.web.access import Access

_FETCHES_EACH = 8  # that one browser may make at once


class WebConnection(asyncio.Protocol):
    """Keeps aiohttp's protocol within the limits.

    Until a visit begins it is among the `fetching`, and has `login_seconds` to live. Those are
    counted apart from the guests, or a full server could not send the page that says so.
    """

    def __init__(
        self,
        server: Server,
        access: Access,
        fetching: set["WebConnection"],
        http: asyncio.Protocol,
    ) -> None:
        self.on_flood: Callable[[], object] = self.abort
        self.on_drained: Callable[[], object] = lambda: None
        self._limits = server.limits
        self._access = access
        self._fetching = fetching
        self._http = http
        self._deadline: asyncio.TimerHandle | None = None
        self._is_lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        limits, self._transport = self._limits, cast(asyncio.Transport, transport)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = origin(self.peer)
        self._meter = Meter(self._transport, self, limits, self._flooded, self._drained)
        self.abort_in(limits.login_seconds)
        self._http.connection_made(transport)
        if self._is_one_too_many():
            self.abort()
        self._fetching.add(self)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        self.stay()
        self._http.connection_lost(exc)

    @property
    def is_full(self) -> bool:
        """Whether the browser has stopped taking what is sent."""
        return self._meter.full

    def stay(self) -> None:
        """From now on it counts as a guest's."""
        self._fetching.discard(self)
        if self._deadline:
            self._deadline.cancel()

    def close(self) -> None:
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def abort_in(self, seconds: float) -> None:
        """Set its deadline. A connection that is lost has none, which would keep it in memory."""
        if self._deadline:
            self._deadline.cancel()
        if not self._is_lost:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.abort)

    def _is_one_too_many(self) -> bool:
        limits, others = self._limits, self._fetching
        if len(others) >= limits.connections * _FETCHES_EACH:
            return True
        neighbours = sum(each.address == self.address for each in others)
        is_crowded = neighbours >= limits.connections_per_address * _FETCHES_EACH
        return is_crowded and not self._access.is_proxy(self.peer)

    def _flooded(self) -> None:
        self.on_flood()

    def _drained(self) -> None:
        self.on_drained()
