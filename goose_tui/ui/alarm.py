"""A single timer that can be set again and again."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Callable
from functools import partial

from textual.message_pump import MessagePump


class Alarm:
    """Calls back in its owner's message queue. Setting it replaces whatever it was set to.

    Textual's `set_timer` costs a task each time, and skips a timer that is late when it starts.
    """

    def __init__(self, owner: MessagePump, callback: Callable[[], object]) -> None:
        self._owner = owner
        self._callback = callback
        self._handle: TimerHandle | None = None
        self._setting = 0

    @property
    def is_set(self) -> bool:
        return self._handle is not None

    def set(self, seconds: float | None) -> None:
        """Ring after this long, or never."""
        if self._handle:
            self._handle.cancel()
        self._handle = None
        self._setting += 1
        if seconds is not None:
            ring = partial(self._owner.call_later, self._ring, self._setting)
            self._handle = get_running_loop().call_later(seconds, ring)

    def _ring(self, setting: int) -> None:
        if setting == self._setting:
            self._handle = None
            self._callback()
