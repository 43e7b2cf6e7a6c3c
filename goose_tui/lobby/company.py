"""What guests say to each other: ready-made phrases, and a watcher's wish for a seat."""

from enum import Enum, auto
from typing import Final, NamedTuple

from goose_tui.lobby.guest import Guest, Identity, Person, RefusedError
from goose_tui.lobby.token_bucket import TokenBucket
from goose_tui.wording import Words, _

PHRASES: Final = (
    _("Well thrown!"),
    _("Oh no!"),
    _("Again?"),
    _("Hello!"),
    _("Your turn!"),
    _("Hooray!"),
    _("Good game!"),
    _("Honk!"),
)
"""There is no free text, so that a table is safe for children."""
_CALLS_KEPT = 12


class Call(NamedTuple):
    """A phrase that someone called out. A room numbers its calls from 1."""

    number: int
    guest: Guest
    name: str
    seat: int | None
    """Theirs in the game, if they have one."""
    phrase: Words


class When(Enum):
    """The game that a watcher would like a seat in."""

    NOW = auto()
    REMATCH = auto()


class Ration:
    """Limits how often each guest does something, however often they come and go."""

    def __init__(self, seconds_each: float, at_once: int) -> None:
        self._rate, self._at_once = 1 / seconds_each, at_once
        self._left: dict[Identity, TokenBucket] = {}

    def take(self, guest: Guest) -> bool:
        self._left = {who: bucket for who, bucket in self._left.items() if not bucket.full}
        return self._left.setdefault(guest.identity, TokenBucket(self._rate, self._at_once)).spend()


class Company:
    """The talk in one room. None of it is stored. docs/guests.md has the limits."""

    def __init__(self) -> None:
        self.calls: list[Call] = []
        """The latest ones."""
        self.wishes: dict[Person, When] = {}
        """Those that the opener has yet to answer. A wish waits for a watcher who is away."""
        self._calls_of_each = Ration(seconds_each=5, at_once=3)
        self._calls_of_all = TokenBucket(2, _CALLS_KEPT)
        self._wishes = Ration(seconds_each=30, at_once=3)
        self._changes = Ration(seconds_each=15, at_once=24)

    @property
    def last_call(self) -> int:
        return self.calls[-1].number if self.calls else 0

    def calls_after(self, number: int) -> list[Call]:
        return [call for call in self.calls if call.number > number]

    def call(self, guest: Guest, name: str, seat: int | None, phrase: Words) -> None:
        if not (self._calls_of_each.take(guest) and self._calls_of_all.spend()):
            raise RefusedError(_("That is a lot of calling. Wait a few seconds."))
        self.calls = [*self.calls, Call(self.last_call + 1, guest, name, seat, phrase)][
            -_CALLS_KEPT:
        ]

    def wish(self, guest: Guest, when: When) -> None:
        if not self._wishes.take(guest):
            raise RefusedError(_("You have asked several times. Wait half a minute."))
        self.wishes[guest.person] = when

    def count_change(self, guest: Guest) -> None:
        """Each change at the table is a line in everyone's log, so a flood of them is refused."""
        if not self._changes.take(guest):
            raise RefusedError(_("That is a lot of changes. Wait a little, and try again."))
