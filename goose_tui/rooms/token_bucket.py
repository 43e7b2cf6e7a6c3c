"""A limit on how often something may happen."""

from time import monotonic


class TokenBucket:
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
    def full(self) -> bool:
        return self.left == self._burst

    def spend(self, amount: float = 1) -> bool:
        """Take this much, if it is there."""
        if self.left < amount:
            return False
        self._left -= amount
        return True

    def charge(self, amount: float) -> None:
        """Take this much, there or not. The debt is at most one burst."""
        self._left = max(self.left - amount, -self._burst)

    @property
    def seconds_in_debt(self) -> float:
        return max(0.0, -self.left / self._rate)
