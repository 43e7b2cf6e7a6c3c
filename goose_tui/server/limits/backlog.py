"""Judges from round trips whether a link is behind. It knows no transport and no clock.

The buffers of kernels and routers take many seconds of output before a write blocks. Only an
answer from the far end shows that what was sent before the question has arrived.
"""

from math import inf
from typing import NamedTuple

_SLACK_SECONDS = 0.1  # how long output may wait in a queue
_FIRST_WINDOW, _LEAST_WINDOW = 64_000, 3_000
_GROWTH = 1.5
_MOST_BETWEEN_PROBES = 8_000


class Probe(NamedTuple):
    """A question to the far end, which travels behind the output so far."""

    asked_at: float
    sent: int
    """All the bytes sent before it."""
    ahead: int
    """Those of them that were not known to have arrived."""


class Backlog:
    """Keeps the bytes under way within a window: what the link carries in a round trip and a bit.

    Only an answer that is later than the quickest narrows the window, so distance alone does not.
    """

    def __init__(self) -> None:
        self._sent = self._probed = self._arrived = 0
        self._window: float = _FIRST_WINDOW
        self._quickest = inf

    @property
    def is_behind(self) -> bool:
        """Whether to hold frames back until an answer comes. Never, if none has ever come."""
        return self._quickest < inf and self._sent - self._arrived >= self._window

    @property
    def wants_probe(self) -> bool:
        """True before the window is full, so a link that is behind always has an answer coming."""
        spacing = min(self._window / 2, _MOST_BETWEEN_PROBES)
        return self._quickest < inf and self._sent - self._probed >= spacing

    def add(self, size: int) -> None:
        """Count bytes that have been sent."""
        self._sent += size

    def probe(self, now: float) -> Probe:
        """Note a question that is being sent. The first should come before any output."""
        self._probed = self._sent
        return Probe(now, self._sent, self._sent - self._arrived)

    def answer(self, probe: Probe, now: float) -> None:
        seconds = now - probe.asked_at
        self._arrived = probe.sent
        self._quickest = min(self._quickest, seconds)
        queued = seconds - self._quickest
        if queued > _SLACK_SECONDS:
            bytes_a_second = probe.ahead / seconds
            self._window = max(bytes_a_second * (self._quickest + _SLACK_SECONDS), _LEAST_WINDOW)
        elif queued < _SLACK_SECONDS / 2 and probe.ahead >= self._window:
            self._window = probe.ahead * _GROWTH
