"""A Textual driver whose terminal is at the far end of a pipe."""

import re
from asyncio import TimerHandle, get_running_loop
from collections import deque
from collections.abc import Sequence
from time import monotonic
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from goose_tui.lobby import TokenBucket
from goose_tui.server.visit import Visit
from goose_tui.ui.terminal.abilities import BELOW_THE_GAME
from goose_tui.ui.terminal.keys import KeyDecoder
from goose_tui.ui.terminal.shadow import Shadow
from goose_tui.ui.terminal.widths import anchored

# The other screen, no cursor, no wrapping, and reports of the mouse and of pastes.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
_EMPTY_FRAME = re.compile(r"\x1b\[\d+;\d+H")  # Textual ends each frame by placing the cursor
_REDRAW_SECONDS = 0.1
_BURST_SECONDS = 3
_MOST_WAITING, _MOST_REPEATS = 32, 3  # keys that are kept for a guest who is over their share


def window_size(visit: Visit) -> Size:
    """The guest's window, within the limits."""
    (columns, rows), limits = visit.pipe.size, visit.services.limits
    return Size(min(columns or 80, limits.columns), min(rows or 24, limits.rows))


class PipeDriver(Driver):
    """Needs no thread: the visit hands it bytes on the event loop."""

    def __init__(self, app: App[Any], *, visit: Visit, shadow: Shadow, **options: Any) -> None:
        super().__init__(app, **options)
        self._guest_app = app
        self._visit = visit
        self._shadow = shadow
        shadow.link_is_behind = lambda: visit.pipe.is_behind
        self._decoder = KeyDecoder()
        keys = visit.services.limits.keys
        self._keys, self._moves = (TokenBucket(keys, keys * _BURST_SECONDS) for _ in range(2))
        self._giving_up: TimerHandle | None = None
        self._redrawing: TimerHandle | None = None
        self._waiting: deque[Message] = deque()
        self._is_passing_on = False
        self._passed_on_at = 0.0
        self._pausing: TimerHandle | None = None
        self._active = False

    def start_application_mode(self) -> None:
        self._active = True
        self._visit.pipe.write(_ENTER)
        self._send_size()

    def stop_application_mode(self) -> None:
        if self._active:
            self._visit.pipe.write(BELOW_THE_GAME + _LEAVE)
        self.disable_input()

    def disable_input(self) -> None:
        self._active = False
        for timer in filter(None, (self._giving_up, self._redrawing, self._pausing)):
            timer.cancel()

    def write(self, data: str) -> None:
        if self._active and not _EMPTY_FRAME.fullmatch(data):
            self._visit.write(anchored(data))

    def catch_up(self) -> None:
        """Send the frames that were held back, as one."""
        if output := self._shadow.catch_up():
            self.write(output)

    def send_message(self, message: Message) -> None:
        self._guest_app.post_message(message)

    def feed(self, data: bytes) -> None:
        """Take the guest's input. Without any, the decoder gives what it has held back."""
        if self._giving_up:
            self._giving_up.cancel()
        self.take(self._decoder.feed(data, monotonic()))
        if (deadline := self._decoder.deadline) is not None and self._active:
            self._giving_up = get_running_loop().call_later(deadline - monotonic(), self.feed, b"")

    def take(self, messages: Sequence[Message]) -> None:
        """Pass on what the guest did, within the limits."""
        for message in messages:
            if self._allows(message, is_latest=message is messages[-1]):
                self._waiting.append(message)
        if not self._is_passing_on:
            self._pass_on()

    def redraw(self) -> None:
        """Paint everything again soon, however often this is asked for."""
        if self._active and not self._redrawing:
            seconds = max(_REDRAW_SECONDS, self._visit.pause)
            self._redrawing = get_running_loop().call_later(seconds, self._redraw)

    def _redraw(self) -> None:
        self._redrawing = None
        self._send_size()
        self._guest_app.call_later(self._guest_app.refresh)

    def _send_size(self) -> None:
        size = window_size(self._visit)
        self.send_message(events.Resize(size, size))

    def _allows(self, message: Message, is_latest: bool) -> bool:
        if isinstance(message, events.MouseMove):
            return is_latest and not self._visit.pause and self._moves.spend()
        if self._waiting and self._visit.pause:
            last_keys = [_key(each) for each in self._waiting][-_MOST_REPEATS:]
            is_held_down = last_keys == [_key(message)] * _MOST_REPEATS
            if is_held_down or len(self._waiting) >= _MOST_WAITING:
                return False
        return self._keys.spend()

    def _pass_on(self) -> None:
        """Give the app one event at a time, so that the cost of each is known before the next."""
        self._is_passing_on = bool(self._waiting) and self._active
        if not self._is_passing_on:
            return
        if (seconds := self._passed_on_at + self._visit.pause - monotonic()) > 0:
            self._pausing = get_running_loop().call_later(seconds, self._pass_on)
            return
        self._passed_on_at = monotonic()
        self.process_message(self._waiting.popleft())
        self._guest_app.call_later(self._pass_on)


def _key(message: Message) -> object:
    return getattr(message, "key", type(message))
