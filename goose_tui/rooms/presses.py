"""Keeps a child who goes on pressing from throwing for the others at her keyboard."""

from time import monotonic

from goose_tui.engine import Player

QUIET = 0.8
"""Seconds without a press, after which the next is fresh. A held key repeats sooner than that."""
QUIET_AFTER_COUNTING = 1.5
"""A child who counts aloud presses about once a second."""


class Presses:
    """One keyboard's presses. Those with no quiet between them are a burst."""

    def __init__(self) -> None:
        self._burst_ends = 0.0
        self._is_surplus = False
        self.thrower_id = 0
        """That of the person who threw last at this keyboard."""

    @property
    def seconds_to_quiet(self) -> float:
        return max(0, self._burst_ends - monotonic())

    def is_new_thrower(self, player: Player) -> bool:
        return self.thrower_id not in (0, player.id)

    def accept(self, thrower: Player | None) -> bool:
        """Note a press, and say whether it may act. `thrower` is the person it would throw for."""
        now = monotonic()
        is_fresh = now >= self._burst_ends
        self._is_surplus &= not is_fresh
        self._burst_ends = now + (QUIET_AFTER_COUNTING if self._is_surplus else QUIET)
        return is_fresh or not (self._is_surplus or (thrower and self.is_new_thrower(thrower)))

    def end_count(self) -> None:
        """The rest of this burst does nothing."""
        self._burst_ends, self._is_surplus = monotonic() + QUIET_AFTER_COUNTING, True
