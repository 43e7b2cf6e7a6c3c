"""Judges from round trips whether a link is behind. It knows no transport and no clock.

The buffers of kernels and routers take many seconds of output before a write blocks. Only the
reply to a probe shows that what was sent before that probe has arrived.
"""

from math import inf
from typing import NamedTuple

_MAX_QUEUE_SECONDS = 0.1  # how long output may wait in a queue
_FIRST_WINDOW, _MIN_WINDOW = 64_000, 3_000
_GROWTH = 1.5
_MAX_BYTES_BETWEEN_PROBES = 8_000


class Probe(NamedTuple):
    """A request that the client must answer. It travels behind the output so far."""

    sent_at: float
    sent: int
    """All the bytes sent before it."""
    in_flight: int
    """Those of them that were not known to have arrived."""


class Backlog:
    """Keeps the bytes in flight within a window: what the link carries in a round trip or so.

    Only a round trip longer than the shortest narrows the window, so latency alone does not.
    """

    def __init__(self) -> None:
        self._sent = self._probed = self._arrived = 0
        self._window: float = _FIRST_WINDOW
        self._min_rtt = inf

    @property
    def is_behind(self) -> bool:
        """Whether to hold frames back until an answer comes. Never, if none has ever come."""
        return self._min_rtt < inf and self._sent - self._arrived >= self._window

    @property
    def wants_probe(self) -> bool:
        """True before the window is full, so a link that is behind always has an answer coming."""
        spacing = min(self._window / 2, _MAX_BYTES_BETWEEN_PROBES)
        return self._min_rtt < inf and self._sent - self._probed >= spacing

    def add(self, size: int) -> None:
        """Count bytes that have been sent."""
        self._sent += size

    def probe(self, now: float) -> Probe:
        """Record a probe that is being sent. The first should come before any output."""
        self._probed = self._sent
        return Probe(now, self._sent, self._sent - self._arrived)

    def answer(self, probe: Probe, now: float) -> None:
        seconds = now - probe.sent_at
        self._arrived = probe.sent
        self._min_rtt = min(self._min_rtt, seconds)
        queued = seconds - self._min_rtt
        if queued > _MAX_QUEUE_SECONDS:
            bytes_a_second = probe.in_flight / seconds
            self._window = max(bytes_a_second * (self._min_rtt + _MAX_QUEUE_SECONDS), _MIN_WINDOW)
        elif queued < _MAX_QUEUE_SECONDS / 2 and probe.in_flight >= self._window:
            self._window = probe.in_flight * _GROWTH
