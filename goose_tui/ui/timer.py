"""A single timer that can be set again and again."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable

from textual import events
from textual.message_pump import MessagePump


class ResettableTimer:
    """Calls back in its owner's message queue. Setting it replaces whatever it was set to.

    Textual's `set_timer` costs a task each time, and skips a timer that is late when it starts.
    """

    def __init__(self, owner: MessagePump, callback: Callable[[], object]) -> None:
        self._owner = owner
        self._callback = callback
        self._handle: TimerHandle | None = None
        self._due: TimerHandle | None = None

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, seconds: float | None) -> None:
        """Call back after this long, or never."""
        if self._handle:
            self._handle.cancel()
        self._handle = None
        if seconds is not None:
            self._handle = get_running_loop().call_later(seconds, self._fall_due)

    def _fall_due(self) -> None:
        self._due = self._handle
        self._owner.post_message(events.Callback(self._call_back))

    def _call_back(self) -> None:
        if self._handle and self._handle is self._due:  # or else it was set again meanwhile
            self._handle = None
            self._callback()
