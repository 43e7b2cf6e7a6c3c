"""A Textual driver whose terminal is at the far end of a pipe."""

from asyncio import TimerHandle, get_running_loop
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from goose_tui.lobby import TokenBucket
from goose_tui.server.visit import Visit
from goose_tui.ui.terminal.keys import PATIENCE, KeyDecoder

# The other screen, no cursor, no wrapping, and reports of the mouse and of pastes.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
_REDRAW_SECONDS = 0.1
_BURST_SECONDS = 3


def window_size(visit: Visit) -> Size:
    """The guest's window, within the limits."""
    (columns, rows), limits = visit.pipe.size, visit.services.limits
    return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))


class PipeDriver(Driver):
    """Needs no thread: the visit hands it bytes on the event loop."""

    def __init__(self, app: App[Any], *, visit: Visit, **options: Any) -> None:
        super().__init__(app, **options)
        self._guest_app = app
        self._visit = visit
        self._decoder = KeyDecoder()
        keys = visit.services.limits.keys
        self._keys, self._moves = (TokenBucket(keys, keys * _BURST_SECONDS) for _ in range(2))
        self._giving_up: TimerHandle | None = None
        self._redrawing: TimerHandle | None = None
        self._active = False

    def start_application_mode(self) -> None:
        self._active = True
        self._visit.pipe.write(_ENTER)
        self._send_size()

    def stop_application_mode(self) -> None:
        if self._active:
            self._visit.pipe.write(_LEAVE)
        self.disable_input()

    def disable_input(self) -> None:
        self._active = False
        for timer in filter(None, (self._giving_up, self._redrawing)):
            timer.cancel()

    def write(self, data: str) -> None:
        if self._active:
            self._visit.write(data)

    def send_message(self, message: Message) -> None:
        self._guest_app.post_message(message)

    def feed(self, data: bytes) -> None:
        """Take the guest's input."""
        if self._giving_up:
            self._giving_up.cancel()
        self._deliver(self._decoder.feed(data))
        if self._decoder.waiting and self._active:
            self._giving_up = get_running_loop().call_later(PATIENCE, self._give_up)

    def redraw(self) -> None:
        """Paint everything again soon, however often this is asked for."""
        if self._active and not self._redrawing:
            self._redrawing = get_running_loop().call_later(_REDRAW_SECONDS, self._redraw)

    def _redraw(self) -> None:
        self._redrawing = None
        self._send_size()
        self._guest_app.call_later(self._guest_app.refresh)

    def _send_size(self) -> None:
        size = window_size(self._visit)
        self.send_message(events.Resize(size, size))

    def _give_up(self) -> None:
        self._deliver(self._decoder.give_up())

    def _deliver(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, events.MouseMove):
                allowed = message is messages[-1] and self._moves.spend()
            else:
                allowed = self._keys.spend()
            if allowed and self._active:
                self.process_message(message)
