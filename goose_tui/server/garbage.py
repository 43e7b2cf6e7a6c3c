"""Schedules the server's garbage collections.

A closed app or screen is full of reference cycles, and a full collection stops every table for
about 10 ms for each guest. So long-lived objects are frozen (`gc.freeze`), and unfrozen only when
enough visits have ended to be worth the pause.
"""

import asyncio
import gc
import sys
from time import perf_counter

from goose_tui.server.server import Server

_LONGEST_PAUSE = 0.03
_MIN_DEPARTURES = 10
_CLOSING_SECONDS = 3
_BLOCKS_PER_GUEST = 45_000  # a guest needs 20,000, and leaves as many behind on the way to a game
_NEVER = 1_000_000


async def collect_garbage(server: Server) -> None:
    """Collect everything when many guests have left, or memory has grown more than expected."""
    gc.freeze()
    gc.set_threshold(10_000, 5, _NEVER)
    ended, blocks = server.visits_ended, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        present, departed = len(server.visits), server.visits_ended - ended
        aged = gc.get_count()[2] > 0  # objects have reached the oldest generation
        expected = blocks + _BLOCKS_PER_GUEST * (present + _MIN_DEPARTURES)
        many_left = departed > max(_MIN_DEPARTURES, present // 2)
        if many_left or (aged and sys.getallocatedblocks() > expected):
            await _wait_for_closing_apps(server)
            gc.unfreeze()
            _collect()
            ended, blocks = server.visits_ended, sys.getallocatedblocks()
        elif aged:
            _collect()


async def _wait_for_closing_apps(server: Server) -> None:
    """So that one collection frees them with the rest."""
    if closing := [task for visit, task in server.visits.items() if visit.ended]:
        await asyncio.wait(closing, timeout=_CLOSING_SECONDS)


def _collect() -> None:
    began = perf_counter()
    gc.collect()
    if perf_counter() - began > _LONGEST_PAUSE:
        gc.freeze()
