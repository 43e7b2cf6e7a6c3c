"""One TCP connection of a browser. It fetches one file, or becomes a WebSocket."""

import asyncio

from goose_tui.server.limits import Limits, counted_as
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.web.access import Access

_FETCHES_PER_GUEST, _MIN_FETCHES = 2, 16  # one browser makes six at once, for a moment


class WebConnection(ByteMeter):
    """Keeps aiohttp's protocol within the limits.

    Until a visit begins it is in the set `fetching`, and times out after `login_seconds`. That set
    is counted apart from the guests, or a full server could not send the page that says so.
    """

    def __init__(
        self, http: asyncio.Protocol, limits: Limits, access: Access, fetching: set["WebConnection"]
    ) -> None:
        super().__init__(http, limits)
        self.address = ""
        """As the limits count it. Behind a proxy, it is unknown until the request has come."""
        self._access = access
        self._fetching = fetching
        self._is_lost = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._protocol.connection_made(transport)
        loop = asyncio.get_running_loop()
        self._timeout = loop.call_later(self._limits.login_seconds, self.transport.abort)
        self._fetching.add(self)
        if len(self._fetching) > _max_fetches(self._limits.connections):
            self.transport.abort()
        elif not self._access.is_proxy(self.peer):
            self.count_against(counted_as(self.peer))

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        self.stop_fetching()
        super().connection_lost(exc)

    def count_against(self, address: str) -> None:
        """Set the address, and abort the connection if that address has too many."""
        self.address = address
        from_address = sum(each.address == address for each in self._fetching)
        if from_address > _max_fetches(self._limits.connections_per_address):
            self.transport.abort()

    def stop_fetching(self) -> None:
        self._fetching.discard(self)
        self._timeout.cancel()

    def close(self) -> None:
        self.transport.close()

    def abort_in(self, seconds: float) -> None:
        """Replace the timeout. A lost connection gets none, which would keep it in memory."""
        self._timeout.cancel()
        if not self._is_lost:
            self._timeout = asyncio.get_running_loop().call_later(seconds, self.transport.abort)


def _max_fetches(guests: int) -> int:
    return max(guests * _FETCHES_PER_GUEST, _MIN_FETCHES)
