"""Decides when the server looks for garbage.

A closed app or screen is all cycles, and a collection that reaches them stops every table for
about 10 ms for each guest. So what lasts is frozen out of the frequent collections, and thawed
only when enough has ended to be worth the pause.
"""

import asyncio
import gc
import sys
from time import perf_counter

from goose_tui.server.server import Server

_LONGEST_PAUSE = 0.03
_FEWEST_DEPARTURES = 10
_LEAVING_SECONDS = 3
_BLOCKS_EACH = 45_000  # a guest needs 20,000, and leaves as many behind on the way to a game
_NEVER = 1_000_000


async def collect_garbage(server: Server) -> None:
    """Thaw when many guests have left, or when memory has grown more than guests explain."""
    gc.freeze()
    gc.set_threshold(10_000, 5, _NEVER)
    ended, blocks = server.visits_ended, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        present, departed = len(server.visits), server.visits_ended - ended
        aged = gc.get_count()[2] > 0  # something has grown old since the last collection
        explained = blocks + _BLOCKS_EACH * (present + _FEWEST_DEPARTURES)
        many_left = departed > max(_FEWEST_DEPARTURES, present // 2)
        if many_left or (aged and sys.getallocatedblocks() > explained):
            await _let_leavers_go(server)
            gc.unfreeze()
            _collect()
            ended, blocks = server.visits_ended, sys.getallocatedblocks()
        elif aged:
            _collect()


async def _let_leavers_go(server: Server) -> None:
    """Wait for apps that are closing, so that one collection frees them with the rest."""
    if leaving := [task for visit, task in server.visits.items() if visit.ended]:
        await asyncio.wait(leaving, timeout=_LEAVING_SECONDS)


def _collect() -> None:
    began = perf_counter()
    gc.collect()
    if perf_counter() - began > _LONGEST_PAUSE:
        gc.freeze()
