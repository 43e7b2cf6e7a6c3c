"""The bounds on an advisor's work and memory."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """What callers can cause. A request that meets a limit is done with the answers it has."""

    orders: int = 256
    """Different requests under way at once."""
    states_each: int = 5_000
    states_in_all: int = 50_000
    seconds_each: float = 60
    """The worker's processor time for one request."""
    attempts: int = 3
    """How many workers may die over one request."""
    answers: int = 10_000
    """How many are remembered."""
