"""Slow reading that leaves the keys alive."""

import asyncio
from collections.abc import Callable
from threading import Event
from typing import TypeVar

Reading = TypeVar("Reading")


async def in_thread(read: Callable[[Callable[[], None]], Reading]) -> Reading:
    """Run `read`, which calls its argument now and then so that it can be cancelled.

    A thread cannot be stopped from outside, and quitting would wait for it.
    """
    cancelled = Event()

    def check() -> None:
        if cancelled.is_set():
            raise asyncio.CancelledError

    try:
        return await asyncio.to_thread(read, check)
    finally:
        cancelled.set()
