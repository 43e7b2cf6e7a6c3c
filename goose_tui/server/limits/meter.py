"""Limits a connection's bytes in both directions, beneath SSH or HTTP."""

import asyncio
from typing import Protocol, cast

from goose_tui.i18n.messages import Text, _
from goose_tui.rooms import TokenBucket
from goose_tui.server.limits import Limits

TOO_MUCH_INPUT = _("You sent too much input at once.")
_BURST_SECONDS = 4


class Observer(Protocol):
    """Is called when input floods in, and when the write buffer has drained."""

    def refuse(self, reason: Text) -> None: ...

    def catch_up(self) -> None: ...


class ByteMeter(asyncio.Protocol):
    """Wraps a library's protocol, which would neither limit input nor heed a full write buffer."""

    def __init__(self, protocol: asyncio.Protocol, limits: Limits) -> None:
        self.observer: Observer | None = None
        self.is_full = False
        """Whether the write buffer is full, because the guest has stopped reading."""
        self._protocol = protocol
        self._limits = limits
        self._input = TokenBucket(limits.input_bytes, limits.input_bytes * _BURST_SECONDS)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(self._limits.unsent_bytes)
        self.transport.set_protocol(self)
        self.peer: str = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]

    def data_received(self, data: bytes) -> None:
        if self._input.spend(len(data)):
            self._protocol.data_received(data)
        elif self.observer:
            self.transport.pause_reading()
            self.observer.refuse(TOO_MUCH_INPUT)
        else:
            self.transport.abort()

    def eof_received(self) -> None:
        self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._protocol.connection_lost(exc)

    def pause_writing(self) -> None:
        self.is_full = True
        self.transport.pause_reading()  # or replies to further requests would pile up

    def resume_writing(self) -> None:
        self.is_full = False
        self.transport.resume_reading()
        if self.observer:
            self.observer.catch_up()
