"""Decides when the server looks for garbage.

A closed app or screen is all cycles, and a collection that reaches them stops every table for
about 10 ms for each guest. So what lasts is frozen out of the frequent collections, and thawed
only when enough has ended to be worth the pause.
"""

import asyncio
import gc
import sys
from collections.abc import Collection
from time import perf_counter

_LONGEST_PAUSE = 0.03
_FEWEST_DEPARTURES = 10
_BLOCKS_EACH = 45_000  # a guest needs 20,000, and leaves as many behind on the way to a game
_NEVER = 1_000_000


async def collect_garbage(connections: Collection[object]) -> None:
    """Thaw when many guests have left, or when memory has grown more than guests explain."""
    gc.freeze()
    gc.set_threshold(10_000, 5, _NEVER)
    before: set[int] = set()
    departed, blocks = 0, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        present = set(map(id, connections))
        departed, before = departed + len(before - present), present
        aged = gc.get_count()[2] > 0  # something has grown old since the last collection
        explained = blocks + _BLOCKS_EACH * (len(present) + _FEWEST_DEPARTURES)
        many_left = departed > max(_FEWEST_DEPARTURES, len(present) // 2)
        if many_left or (aged and sys.getallocatedblocks() > explained):
            gc.unfreeze()
            _collect()
            departed, blocks = 0, sys.getallocatedblocks()
        elif aged:
            _collect()


def _collect() -> None:
    began = perf_counter()
    gc.collect()
    if perf_counter() - began > _LONGEST_PAUSE:
        gc.freeze()
