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

    def is_new_thrower(self, player: Player) -> bool:
        return self.thrower_id not in (0, player.id)

    def seconds_to_wait(self, thrower: Player | None) -> float:
        """Until a press may act. `thrower` is the person that it would throw for."""
        must_be_fresh = self._is_surplus or (thrower and self.is_new_thrower(thrower))
        return max(0, self._burst_ends - monotonic()) if must_be_fresh else 0

    def accept(self, thrower: Player | None) -> bool:
        """Note a press, and say whether it may act."""
        is_accepted = not self.seconds_to_wait(thrower)
        self._is_surplus &= not is_accepted
        self._burst_ends = monotonic() + (QUIET_AFTER_COUNTING if self._is_surplus else QUIET)
        return is_accepted

    def end_count(self) -> None:
        """The rest of this burst does nothing."""
        self._burst_ends, self._is_surplus = monotonic() + QUIET_AFTER_COUNTING, True
