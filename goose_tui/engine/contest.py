"""Choosing who begins."""

from dataclasses import replace

from goose_tui.engine import steps
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Contest, State, check_players
from goose_tui.engine.variant import START, Dice


def begin(rules: Rules, players: int, lot: int) -> steps.Step:
    """A game's first step. `lot` is the seat that begins under `first=random`."""
    check_players(players)
    first = rules.conventions.first
    state = State.at(rules, [START] * players, lot if first == "random" else 0)
    if first == "highest":
        return _call(state, tuple(range(players)))
    return steps.Began(state.turn or 0, state)


def throw_for_first(state: State, contest: Contest, dice: Dice) -> tuple[steps.Step, ...]:
    """Score one throw. The last of a round picks who begins, or calls the tied to throw again."""
    seat = contest.seats[len(contest.totals)]
    totals = (*contest.totals, sum(dice))
    state = replace(state, contest=Contest(contest.seats, totals))
    if len(totals) < len(contest.seats):
        return (steps.Scored(seat, replace(state, turn=contest.seats[len(totals)])),)
    best = tuple(s for s, total in zip(contest.seats, totals, strict=True) if total == max(totals))
    verdict = _call(state, best) if best[1:] else steps.Began(best[0], State(state.pawns, best[0]))
    return steps.Scored(seat, state), verdict


def _call(state: State, seats: tuple[int, ...]) -> steps.Step:
    return steps.Contested(seats[0], State(state.pawns, seats[0], contest=Contest(seats)))
