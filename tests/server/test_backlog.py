"""Animations on simulated links, in simulated time."""

from collections import deque
from typing import NamedTuple

import pytest

from goose_tui.server.limits.backlog import Backlog

SLOW, FAST = 32_000, 5_000_000  # bytes a second
TICK, TICKS_A_FRAME, FIRST_FRAME = 0.005, 18, 25_000


class Outcome(NamedTuple):
    share_sent: float
    late: float
    """The seconds by which the last frame came later than on an empty link of no limit."""


class Simulation:
    def __init__(self, rate, round_trip):
        self.rate, self.round_trip = rate, round_trip
        self.backlog, self.answers = Backlog(), deque()
        self.now = self.free_at = 0.0
        self.ask()
        self.send(FIRST_FRAME)
        self.wait(3)

    def ask(self):
        reason = max(self.now, self.free_at) + self.round_trip
        self.answers.append((reason, self.backlog.probe(self.now)))

    def send(self, size):
        self.free_at = max(self.now, self.free_at) + size / self.rate
        self.backlog.add(size)

    def wait(self, seconds):
        for _ in range(round(seconds / TICK)):
            if self.backlog.wants_probe:
                self.ask()
            assert self.answers or not self.backlog.is_behind
            self.now += TICK
            while self.answers and self.answers[0][0] <= self.now:
                self.backlog.answer(self.answers.popleft()[1], self.now)

    def animate(self, size, frames=60):
        sent, is_unsent, ticks, last = 0, False, 0, (frames - 1) * TICKS_A_FRAME
        ended_at = self.now + last * TICK
        while ticks <= last or is_unsent:
            is_unsent |= ticks <= last and ticks % TICKS_A_FRAME == 0
            if is_unsent and not self.backlog.is_behind:
                self.send(size)
                sent, is_unsent = sent + 1, False
            self.wait(TICK)
            ticks += 1
        return Outcome(sent / frames, self.free_at - ended_at)


@pytest.mark.parametrize("round_trip", [0.01, 0.1, 0.3])
@pytest.mark.parametrize("size", [3000, 5000])
def test_a_slow_link_drops_frames_and_ends_in_time(round_trip, size):
    share_sent, late = Simulation(SLOW, round_trip).animate(size)
    assert late <= 0.5
    assert share_sent >= 0.4 * SLOW * TICK * TICKS_A_FRAME / size


@pytest.mark.parametrize("round_trip", [0.01, 0.3, 0.6])
def test_a_fast_link_gets_every_frame_however_far_it_goes(round_trip):
    assert Simulation(FAST, round_trip).animate(5000).share_sent == 1


def test_a_link_that_recovers_gets_every_frame_again():
    link = Simulation(SLOW, 0.3)
    assert link.animate(8000).share_sent < 0.5
    link.rate = FAST
    link.animate(8000, frames=30)
    assert link.animate(8000).share_sent == 1


def test_a_link_at_rest_is_asked_nothing():
    link = Simulation(SLOW, 0.1)
    link.animate(5000)
    link.wait(2)
    assert not link.answers
    assert not link.backlog.is_behind
