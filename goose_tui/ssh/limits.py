"""What guests may take of the host. Each limit is well above what real play needs."""

from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md says what happens past each. `serve --limit` changes them."""

    connections: int = 500
    connections_per_address: int = 250
    tables: int = 1000
    tables_per_address: int = 250
    wrong_guesses: int = 20
    """Wrong codes and rejoin words from one address, in `guess_seconds`."""
    guess_seconds: int = 600
    login_seconds: int = 30
    idle_seconds: int = 3600
    input_bytes: int = 32_000
    """Bytes a second, counted on the wire, so that they cover every kind of request."""
    keys: int = 40
    """Keys, clicks or typed lines a second."""
    columns: int = 250
    rows: int = 80
    unsent_bytes: int = 128_000
    waiting_seconds: int = 24 * 3600
    """How long an empty table lasts if its race has not begun, or is over."""
    abandoned_seconds: int = 14 * 24 * 3600
    """How long an empty table lasts in mid-race."""


class Allowance:
    """Lets something happen `rate` times a second, and `burst` times at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._checked = monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left

    @property
    def unused(self) -> bool:
        return self.left == self._burst

    def spend(self, amount: float = 1) -> bool:
        """Take this much, if it is there."""
        enough = self.left >= amount
        self._left -= amount * enough
        return enough
