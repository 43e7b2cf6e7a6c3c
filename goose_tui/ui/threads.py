"""Slow reading that leaves the keys alive."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import TypeVar

Reading = TypeVar("Reading")


async def in_thread(read: Callable[[Callable[[], None]], Reading]) -> Reading:
    """Run `read`, which calls its argument now and then so that it can be called off.

    A thread cannot be cancelled, and quitting would wait for it.
    """
    called_off = Event()

    def check() -> None:
        if called_off.is_set():
            raise asyncio.CancelledError

    try:
        return await asyncio.to_thread(read, check)
    finally:
        called_off.set()
