"""Stakes: counters and a pot, worked out from the steps. They change no move."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import Final, NamedTuple

from goose_tui.engine import steps

FIRST_COUNTERS: Final = 12
"""What each player begins the evening with."""


class PaymentReason(Enum):
    """Why counters change hands."""

    ENTRY = auto()
    FINE = auto()
    COLLISION = auto()
    PRIZE = auto()


class Payment(NamedTuple):
    """Counters that each of some seats puts into the pot. A prize is below 0."""

    reason: PaymentReason
    seats: tuple[int, ...]
    amount: int = 1


class Purse(NamedTuple):
    """Each seat's counters, and the pot."""

    counters: tuple[int, ...]
    pot: int

    def with_newcomer(self, counters: int) -> Purse:
        return Purse((*self.counters, counters), self.pot)

    def with_more(self, seat: int, more: int) -> Purse:
        counters = (each + more * (number == seat) for number, each in enumerate(self.counters))
        return Purse(tuple(counters), self.pot)

    def after(self, payment: Payment) -> Purse:
        counters = list(self.counters)
        for seat in payment.seats:
            counters[seat] -= payment.amount
        return Purse(tuple(counters), self.pot + payment.amount * len(payment.seats))


def entry(seats: Iterable[int]) -> Payment:
    return Payment(PaymentReason.ENTRY, tuple(seats))


def payment_for(step: steps.Step, pot: int) -> Payment | None:
    """What a step costs or brings. Nothing is paid while the table plays on."""
    if step.state.places:
        return None
    match step:
        case steps.Joined():
            return entry([step.seat])
        case steps.Swapped():
            return Payment(PaymentReason.COLLISION, step.others)
        case steps.SentBack():
            return Payment(PaymentReason.COLLISION, (step.seat,))
        case steps.Won():
            return Payment(PaymentReason.PRIZE, (step.seat,), -pot)
    fine = step.cause.fine if step.cause and step.applies else 0
    return Payment(PaymentReason.FINE, (step.seat,), fine) if fine else None
