"""A Textual driver whose terminal is at the far end of a pipe."""

import re
from asyncio import TimerHandle, get_running_loop
from collections import deque
from collections.abc import Sequence
from time import monotonic
from typing import Any, Protocol

from textual import events
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from goose_tui.terminal.capabilities import CURSOR_TO_BOTTOM
from goose_tui.terminal.internals import TerminalApp
from goose_tui.terminal.keys import KeyDecoder
from goose_tui.terminal.widths import with_cursor_corrections

# The alternate screen, no cursor, no wrapping, and reports of the mouse and of pastes.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
_LEAVE = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
_EMPTY_FRAME = re.compile(r"\x1b\[\d+;\d+H")  # Textual ends each frame by placing the cursor
_REDRAW_SECONDS = 0.1
_MAX_QUEUED = 120  # keys; further ones are dropped
_MAX_REPEATS = 3  # of one key, from a guest who is over their share of the processor


class Output(Protocol):
    """The sending side of a connection."""

    @property
    def is_behind(self) -> bool:
        """Whether a frame would have to queue. It is true whenever `congested` is."""

    @property
    def congested(self) -> bool:
        """Whether the guest has stopped reading, so that the write buffer is full."""

    def write(self, text: str) -> None: ...


class RemoteTerminal(Protocol):
    """What the driver needs of a guest's visit."""

    @property
    def pipe(self) -> Output: ...

    @property
    def window_size(self) -> Size: ...

    @property
    def pause(self) -> float:
        """Seconds to leave between two of the guest's keys."""


class PipeDriver(Driver):
    """Needs no thread: the visit hands it bytes on the event loop."""

    def __init__(self, app: TerminalApp, *, visit: RemoteTerminal, **options: Any) -> None:
        super().__init__(app, **options)
        self._guest_app = app
        self._visit = visit
        app.differ.link_is_behind = lambda: visit.pipe.is_behind
        self._decoder = KeyDecoder()
        self._decoder_timer: TimerHandle | None = None
        self._redraw_timer: TimerHandle | None = None
        self._queue: deque[Message] = deque()
        self._is_dispatching = False
        self._dispatched_at = 0.0
        self._pause_timer: TimerHandle | None = None
        self._active = False

    def start_application_mode(self) -> None:
        self._active = True
        self._visit.pipe.write(_ENTER)
        self._send_size()

    def stop_application_mode(self) -> None:
        if self._active:
            self._visit.pipe.write(CURSOR_TO_BOTTOM + _LEAVE)
        self.disable_input()

    def disable_input(self) -> None:
        self._active = False
        for timer in filter(None, (self._decoder_timer, self._redraw_timer, self._pause_timer)):
            timer.cancel()

    def write(self, data: str) -> None:
        if self._active and not (self._visit.pipe.congested or _EMPTY_FRAME.fullmatch(data)):
            self._visit.pipe.write(with_cursor_corrections(data))

    def catch_up(self) -> None:
        """Send the frames that were held back, as one."""
        if output := self._guest_app.differ.catch_up():
            self.write(output)

    def send_message(self, message: Message) -> None:
        self._guest_app.post_message(message)

    def feed(self, data: bytes) -> None:
        """Decode the guest's input. Empty bytes flush what the decoder has held back."""
        if self._decoder_timer:
            self._decoder_timer.cancel()
        self.enqueue(self._decoder.feed(data, monotonic()))
        if (deadline := self._decoder.deadline) is not None and self._active:
            self._decoder_timer = get_running_loop().call_later(
                deadline - monotonic(), self.feed, b""
            )

    def enqueue(self, messages: Sequence[Message]) -> None:
        """Queue the guest's events for the app, and drop those over the limits."""
        for message in messages:
            if self._allows(message, is_latest=message is messages[-1]):
                self._queue.append(message)
        if not self._is_dispatching:
            self._dispatch()

    def redraw(self) -> None:
        """Schedule one full repaint, however often this is called."""
        if self._active and not self._redraw_timer:
            seconds = max(_REDRAW_SECONDS, self._visit.pause)
            self._redraw_timer = get_running_loop().call_later(seconds, self._redraw)

    def _redraw(self) -> None:
        self._redraw_timer = None
        self._send_size()
        self._guest_app.call_later(self._guest_app.refresh)

    def _send_size(self) -> None:
        size = self._visit.window_size
        self.send_message(events.Resize(size, size))

    def _allows(self, message: Message, is_latest: bool) -> bool:
        if len(self._queue) >= _MAX_QUEUED:
            return False
        if isinstance(message, events.MouseMove):
            return is_latest and not self._visit.pause
        last_keys = [_key(each) for each in self._queue][-_MAX_REPEATS:]
        is_held_down = last_keys == [_key(message)] * _MAX_REPEATS
        return not (is_held_down and self._visit.pause)

    def _dispatch(self) -> None:
        """Give the app one event at a time, so that the cost of each is known before the next."""
        self._is_dispatching = bool(self._queue) and self._active
        if not self._is_dispatching:
            return
        if (seconds := self._dispatched_at + self._visit.pause - monotonic()) > 0:
            self._pause_timer = get_running_loop().call_later(seconds, self._dispatch)
            return
        self._dispatched_at = monotonic()
        self.process_message(self._queue.popleft())
        self._guest_app.call_later(self._dispatch)


def _key(message: Message) -> object:
    return getattr(message, "key", type(message))
