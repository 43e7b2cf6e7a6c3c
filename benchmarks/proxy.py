"""A slow or distant link on loopback. The tests use it too."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from time import perf_counter
from typing import NamedTuple

_PACKET = 1400
_BUFFERED_PACKETS = 200  # as in a modem or a mobile network: many seconds of a slow link


class Link(NamedTuple):
    bits_a_second: float = inf
    round_trip: float = 0
    """In seconds, while the link is empty."""


@asynccontextmanager
async def proxy(port: int, link: Link) -> AsyncIterator[int]:
    """Gives a port whose connections reach another port through a link."""
    connections = set[asyncio.Task[None]]()

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        connections.add(asyncio.create_task(_carry(reader, far_writer, link)))
        connections.add(asyncio.create_task(_carry(far_reader, writer, link)))

    listener = await asyncio.start_server(connect, "127.0.0.1", 0)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.close()
        for task in connections:
            task.cancel()
        await asyncio.gather(*connections, return_exceptions=True)


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, link: Link) -> None:
    """One direction of a connection."""
    packets = asyncio.Queue[tuple[float, bytes]](_BUFFERED_PACKETS)

    async def take() -> None:
        free_at = 0.0
        with suppress(ConnectionError):
            while data := await reader.read(_PACKET):
                free_at = max(free_at, perf_counter()) + len(data) * 8 / link.bits_a_second
                await packets.put((free_at + link.round_trip / 2, data))
        await packets.put((0, b""))

    taking = asyncio.create_task(take())
    try:
        while (packet := await packets.get())[1]:
            reason, data = packet
            await asyncio.sleep(reason - perf_counter())
            writer.write(data)
            await writer.drain()
    finally:
        taking.cancel()
        writer.close()
