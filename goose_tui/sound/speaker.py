"""Sound at home, played by `worker.py` in a child process.

There a device cannot hold up the screen or write on it, and painting cannot make a sound stutter.
"""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from goose_tui.odds.work import ONE_THREAD
from goose_tui.sound.tones import Sound

_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("worker.py")))


class Speaker:
    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._pipe: asyncio.StreamWriter | None = None

    @property
    def is_open(self) -> bool:
        return self._pipe is not None and not self._pipe.is_closing()

    def switch(self, on: bool) -> None:
        """Begin to open the device, or to let it go."""
        if on and self._task is None:
            self._task = asyncio.create_task(self._run_worker())
        elif self._task and not on:
            self._task.cancel()
            self._task = self._pipe = None

    def play(self, sound: Sound) -> None:
        """Until the device is open, a sound is dropped: it would come late."""
        if self._pipe and self.is_open:
            self._pipe.write(msgspec.json.encode(sound) + b"\n")

    async def close(self) -> None:
        if task := self._task:
            self.switch(False)
            await asyncio.wait([task])

    async def _run_worker(self) -> None:
        worker = await asyncio.create_subprocess_exec(
            *_COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | ONE_THREAD,
        )
        assert worker.stdout
        try:
            if await worker.stdout.readline():
                self._pipe = worker.stdin
            await worker.wait()
        finally:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
