"""A program in a real pseudo-terminal. The tests use it too."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
from collections.abc import Mapping, Sequence
from time import perf_counter
from typing import Self


class PtyProcess:
    """Starts the program with the terminal as its own, and kills it on leaving a `with` block."""

    def __init__(
        self,
        command: Sequence[str],
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.terminal, self.far_end = pty.openpty()
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.far_end)
        self.output = b""
        self.started = perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=self.far_end,
            stdout=self.far_end,
            stderr=self.far_end,
            env={**os.environ, **(env or {})},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.far_end)

    def hang_up(self) -> None:
        if self.terminal >= 0:
            os.close(self.terminal)
            self.terminal = -1

    def resize(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.terminal, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def send(self, keys: bytes) -> None:
        os.write(self.terminal, keys)

    def read(self, seconds: float) -> bytes:
        """The next output, or nothing if none comes in time."""
        if not select.select([self.terminal], [], [], seconds)[0]:
            return b""
        data = os.read(self.terminal, 1 << 16)
        self.output += data
        return data

    def settle(self, quiet: float = 0.06) -> float:
        """Read until the output stops, and return when the last of it came."""
        last = perf_counter()
        while self.read(quiet):
            last = perf_counter()
        return last
