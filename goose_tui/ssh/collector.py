"""Decides when the server looks for garbage.

A closed app or screen is all cycles, so only a full collection frees it. That stops every table
for about 10 ms for each guest, which is too long to leave to Python's own timing.
"""

import asyncio
import gc
import sys
from collections.abc import Collection

_FEWEST_DEPARTURES = 10
_BLOCKS_EACH = 25_000  # about half as much again as a guest needs
_NEVER = 1_000_000


async def collect_garbage(connections: Collection[object]) -> None:
    """Collect when many guests have left, or when memory has grown more than guests explain."""
    gc.freeze()
    gc.set_threshold(10_000, 10, _NEVER)
    before: set[int] = set()
    departed, blocks = 0, sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        present = set(map(id, connections))
        departed, before = departed + len(before - present), present
        many_left = departed > max(_FEWEST_DEPARTURES, len(present) // 2)
        if many_left or sys.getallocatedblocks() > blocks + _BLOCKS_EACH * (
            len(present) + _FEWEST_DEPARTURES
        ):
            gc.collect()
            departed, blocks = 0, sys.getallocatedblocks()
