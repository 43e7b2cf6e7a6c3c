"""Meters a connection's bytes, beneath SSH or HTTP."""

import asyncio
from collections.abc import Callable

from goose_tui.rooms import TokenBucket
from goose_tui.server.limits import Limits

_BURST_SECONDS = 4


class ByteMeter(asyncio.Protocol):
    """Sits between a socket and a library that would neither limit input nor heed a full buffer."""

    def __init__(
        self,
        transport: asyncio.Transport,
        protocol: asyncio.Protocol,
        limits: Limits,
        on_flood: Callable[[], object],
        on_drained: Callable[[], object],
    ) -> None:
        self.full = False
        """Whether the guest has stopped taking what is sent."""
        self.protocol = protocol
        self._transport = transport
        self._input = TokenBucket(limits.input_bytes, limits.input_bytes * _BURST_SECONDS)
        self._on_flood = on_flood
        self._on_drained = on_drained
        transport.set_write_buffer_limits(limits.unsent_bytes)
        transport.set_protocol(self)

    def data_received(self, data: bytes) -> None:
        if self._input.spend(len(data)):
            self.protocol.data_received(data)
        else:
            self._transport.pause_reading()
            self._on_flood()

    def eof_received(self) -> None:
        self.protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self.protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self.full = True
        self._transport.pause_reading()  # or replies to further requests would pile up

    def resume_writing(self) -> None:
        self.full = False
        self._transport.resume_reading()
        self._on_drained()
