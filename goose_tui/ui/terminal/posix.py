"""The driver for a local terminal on Linux and macOS."""

import os
import select
import signal
import sys
from asyncio import get_running_loop
from contextlib import suppress
from time import monotonic
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from goose_tui.ui.terminal.keys import PATIENCE, KeyDecoder

_POLL_SECONDS = 0.1  # how soon the input thread notices that the app has ended


class PosixDriver(LinuxDriver):
    """Textual's driver, made to survive bad bytes, slow links, signals and a hang-up."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._output = sys.stdout.fileno()
        self._quit = app.exit
        self._events = get_running_loop()
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            self._events.add_signal_handler(number, self._end, number)

    def write(self, data: str) -> None:
        unsent = data.encode(errors="replace")
        with suppress(OSError):  # the terminal has gone, and the input thread ends the app
            while unsent:
                select.select([], [self._output], [])
                unsent = unsent[os.write(self._output, unsent) :]

    def run_input_thread(self) -> None:
        decoder, heard = KeyDecoder(), monotonic()
        while not self.exit_event.is_set():
            messages = []
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := self._read()):
                    self._events.call_soon_threadsafe(self._end, signal.SIGHUP)
                    return
                messages, heard = decoder.feed(data), monotonic()
            elif decoder.waiting and monotonic() - heard >= PATIENCE:
                messages = decoder.give_up()
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _end(self, number: int) -> None:
        self._quit(return_code=128 + number)
