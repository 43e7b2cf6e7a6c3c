"""What guests may take of a lobby, and the count of their wrong guesses."""

from dataclasses import dataclass
from math import inf

from goose_tui.lobby.guest import Guest, RefusedError
from goose_tui.lobby.token_bucket import TokenBucket
from goose_tui.wording import _


@dataclass(frozen=True)
class LobbyLimits:
    """docs/hosting.md says what happens past each."""

    tables: int = 1000
    tables_per_address: int = 250
    tables_per_guest: int = 20
    """Tables that one guest has opened, and left with a game to play."""
    wrong_guesses: int = 20
    """Wrong codes and rejoin words from one address, in `guess_seconds`."""
    wrong_guesses_per_guest: int = 10
    guess_seconds: int = 600
    waiting_seconds: int = 24 * 3600
    """How long an empty table lasts if no person has thrown there."""
    abandoned_seconds: int = 14 * 24 * 3600
    """How long any other empty table lasts."""


class Guesses:
    """Counts wrong codes and words, for each guest and for each address."""

    def __init__(self, limits: LobbyLimits) -> None:
        self._limits = limits
        self._left: dict[object, TokenBucket] = {}

    def count(self, guest: Guest, right: bool) -> None:
        """Count a wrong guess. Past a limit, refuse any: the answer must not tell which it was."""
        limits = self._limits
        buckets = [
            self._left.setdefault(who, TokenBucket(most / limits.guess_seconds, most))
            for who, most in (
                (guest.address, limits.wrong_guesses),
                (guest.identity, limits.wrong_guesses_per_guest),
            )
        ]
        if any(bucket.left < 1 for bucket in buckets):
            guest.charge(inf)  # a word with its table always opens, so those must come slowly
            raise RefusedError(
                _("Too many wrong codes or words. Wait a few minutes and try again.")
            )
        if not right:
            for bucket in buckets:
                bucket.spend()

    def forget_old(self) -> None:
        self._left = {who: bucket for who, bucket in self._left.items() if not bucket.full}
