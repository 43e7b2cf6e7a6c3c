"""The driver for a local terminal on Linux and macOS."""

import os
import re
import select
import signal
import sys
from asyncio import get_running_loop
from contextlib import suppress
from time import monotonic
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from goose_tui.terminal.capabilities import CURSOR_TO_BOTTOM
from goose_tui.terminal.keys import KeyDecoder
from goose_tui.terminal.widths import with_cursor_corrections

_POLL_SECONDS = 0.05  # how soon the input thread notices a deadline, or that the app has ended
_LEAVE_SCREEN = "\x1b[?1049l"
_KITTY_KEYS = re.compile(r"\x1b\[[<>]\d*u")  # a protocol under which some keys stop working


def stop_job() -> None:
    """Stop as ctrl+z stops any program: with all of its job, such as the `make` that started it.

    Where no shell is there to continue the job, the system ignores this.
    """
    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
    os.killpg(os.getpgrp(), signal.SIGTSTP)
    signal.signal(signal.SIGTSTP, handler)


class PosixDriver(LinuxDriver):
    """Textual's driver, made to survive bad bytes, slow links, signals and a hang-up."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._output = sys.stdout.fileno()
        self._local_app = app
        self._reading = self._has_started = False
        self._event_loop = get_running_loop()
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            self._event_loop.add_signal_handler(number, self._exit_on_signal, number)

    def start_application_mode(self) -> None:
        if self._reading:  # Textual calls this after `kill -STOP` and `kill -CONT` too
            self.suspend_application_mode()
        if self._has_started:
            app = self._local_app
            self._event_loop.call_soon_threadsafe(app.call_later, app.run_action, "repaint")
        self._has_started = True
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def write(self, data: str) -> None:
        if data == _LEAVE_SCREEN:
            data = CURSOR_TO_BOTTOM + data
        if _KITTY_KEYS.fullmatch(data):
            return
        unsent = with_cursor_corrections(data).encode(errors="replace")
        with suppress(OSError):  # the terminal has gone, and the input thread ends the app
            while unsent:
                select.select([], [self._output], [])
                unsent = unsent[os.write(self._output, unsent) :]

    def run_input_thread(self) -> None:
        self._reading = True
        decoder = KeyDecoder()
        try:
            while not self.exit_event.is_set():
                has_input = select.select([self.fileno], [], [], _POLL_SECONDS)[0]
                data = self._read() if has_input else b""
                if has_input and not data:
                    self._event_loop.call_soon_threadsafe(self._exit_on_signal, signal.SIGHUP)
                    return
                for message in decoder.feed(data, monotonic()):
                    self.process_message(message)
        finally:
            self._reading = False

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _exit_on_signal(self, number: int) -> None:
        self._local_app.exit(return_code=128 + number)
