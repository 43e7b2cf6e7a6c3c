"""One life of the worker process, seen from the parent."""

import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Final

from goose_tui.odds.service.messages import Order, Report, receive, send
from goose_tui.odds.work import ONE_THREAD

NICENESS: Final = 15


class Child:
    """Starts the worker and talks to it from two threads, so that no method here waits."""

    def __init__(self, on_report: Callable[[Report], None], on_exit: Callable[[], None]) -> None:
        self._on_report = on_report
        self._on_exit = on_exit
        self._changed = threading.Condition()
        self._unsent: dict[int, Order | None] = {}
        self._stopped = False
        threading.Thread(target=self._live, name="odds reports", daemon=True).start()

    def order(self, number: int, order: Order) -> None:
        """Have some work done."""
        with self._changed:
            self._unsent[number] = order
            self._changed.notify()

    def call_off(self, number: int) -> None:
        """Have it dropped. An order that is still here is never sent, so no backlog grows."""
        with self._changed:
            if self._unsent.pop(number, None) is None:
                self._unsent[number] = None
                self._changed.notify()

    def stop(self) -> None:
        """Close the worker's input, which ends it."""
        with self._changed:
            self._stopped = True
            self._changed.notify()

    def _live(self) -> None:
        try:
            with suppress(OSError), _start_worker() as process:
                assert process.stdin
                assert process.stdout
                threading.Thread(
                    target=self._write, args=[process.stdin], name="odds orders", daemon=True
                ).start()
                for report in receive(process.stdout):
                    self._on_report(report)
                process.kill()
        finally:
            self.stop()
            self._on_exit()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError, ValueError), pipe:  # the worker may die, and the pipe be closed
            while message := self._next_message():
                send(pipe, message)

    def _next_message(self) -> tuple[int, Order | None] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._unsent or self._stopped)
            if self._stopped:
                return None
            number = next(iter(self._unsent))
            return number, self._unsent.pop(number)


def _start_worker() -> subprocess.Popen[bytes]:
    """Start it at low priority, out of reach of the terminal and of the current directory."""
    if sys.platform == "win32":
        group, flags = None, subprocess.CREATE_NO_WINDOW | subprocess.IDLE_PRIORITY_CLASS
    else:
        group, flags = 0, 0  # not a new session: Linux would give that a full share of the CPU
    paths = [str(Path(__file__).parents[3]), os.environ.get("PYTHONPATH", "")]
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "goose_tui.odds.service.worker"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        process_group=group,
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return process
