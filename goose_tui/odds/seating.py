"""Converts between the table's seats and the solver's, where the next to throw is first."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import comb

from goose_tui.engine import FACES, Contest, Pawn, Rules, State
from goose_tui.odds.result import Odds


def race_rules(rules: Rules) -> Rules:
    """The same rules for every value of `first`, which has no part in the race."""
    return replace(rules, conventions=replace(rules.conventions, first="listed"))


def mover_first(state: State) -> tuple[Pawn, ...]:
    """The pawns that have not left, in the order in which their turns come."""
    return tuple(state.pawns[seat] for seat in _order_from(state.turn or 0, state))


def _order_from(mover: int, state: State) -> list[int]:
    return sorted(state.seated, key=lambda seat: seat < mover)


def by_seat(odds: Odds, rules: Rules, state: State) -> Odds:
    """The odds of `mover_first(state)`, put back in seat order.

    During a contest all pawns are alike, so the same odds serve whoever turns out to begin.
    """
    movers = chances_to_begin(rules, state.contest) if state.contest else {state.turn or 0: 1.0}
    wins = [0.0] * len(state.pawns)
    for mover, chance in movers.items():
        for seat, share in zip(_order_from(mover, state), odds.wins, strict=True):
            wins[seat] += chance * share
    return replace(odds, wins=tuple(wins))


def chances_to_begin(rules: Rules, contest: Contest) -> dict[int, float]:
    """Each contestant's chance of beginning. Those who tie are equally likely to."""
    best = max(contest.totals, default=0)
    leaders = [s for s, total in zip(contest.seats, contest.totals, strict=False) if total == best]
    to_throw = contest.seats[len(contest.totals) :]
    totals = Counter(map(sum, product(FACES, repeat=rules.dice)))
    level = totals[best] / totals.total()
    lower = sum(ways for total, ways in totals.items() if total < best) / totals.total()

    count = len(to_throw)
    chances = {
        seat: sum(
            comb(count, ties) * level**ties * lower ** (count - ties) / (len(leaders) + ties)
            for ties in range(count + 1)
        )
        for seat in leaders
    }
    return chances | dict.fromkeys(to_throw, (1 - sum(chances.values())) / count)
