"""One TCP connection of a browser. It fetches one file, or becomes a WebSocket."""

import asyncio
from collections.abc import Callable
from typing import cast

from goose_tui.server.limits import Limits, counted_as
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.web.access import Access

_FETCHES_EACH, _FEWEST_FETCHES = 2, 16  # one browser makes six at once, for a moment


class WebConnection(asyncio.Protocol):
    """Keeps aiohttp's protocol within the limits.

    Until a visit begins it is among the `fetching`, and has `login_seconds` to live. Those are
    counted apart from the guests, or a full server could not send the page that says so.
    """

    def __init__(
        self,
        limits: Limits,
        access: Access,
        fetching: set["WebConnection"],
        http: asyncio.Protocol,
    ) -> None:
        self.address = ""
        """As the limits count it. Behind a proxy, it is unknown until the request has come."""
        self.on_flood: Callable[[], object] = self.abort
        self.on_drained: Callable[[], object] = lambda: None
        self._limits = limits
        self._access = access
        self._fetching = fetching
        self._http = http
        self._deadline: asyncio.TimerHandle | None = None
        self._is_lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]
        self._meter = ByteMeter(self._transport, self, self._limits, self._flooded, self._drained)
        self._http.connection_made(transport)
        self.abort_in(self._limits.login_seconds)
        self._fetching.add(self)
        if len(self._fetching) > _fetches_for(self._limits.connections):
            self.abort()
        elif not self._access.is_proxy(self.peer):
            self.locate(counted_as(self.peer))

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        self.stop_fetching()
        self._http.connection_lost(exc)

    @property
    def is_full(self) -> bool:
        """Whether the browser has stopped taking what is sent."""
        return self._meter.full

    def locate(self, address: str) -> None:
        """Count it against an address. One too many is dropped."""
        self.address = address
        neighbours = sum(each.address == address for each in self._fetching)
        if neighbours > _fetches_for(self._limits.connections_per_address):
            self.abort()

    def stop_fetching(self) -> None:
        self._fetching.discard(self)
        if self._deadline:
            self._deadline.cancel()

    def close(self) -> None:
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def abort_in(self, seconds: float) -> None:
        """Set its deadline. A connection that is lost gets none, which would keep it in memory."""
        if self._deadline:
            self._deadline.cancel()
        if not self._is_lost:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.abort)

    def _flooded(self) -> None:
        self.on_flood()

    def _drained(self) -> None:
        self.on_drained()


def _fetches_for(guests: int) -> int:
    return max(guests * _FETCHES_EACH, _FEWEST_FETCHES)
