"""Whose turn it is: choosing who begins, and passing the turn on."""

from collections.abc import Sequence
from dataclasses import replace

from goose_tui.engine import steps
from goose_tui.engine.effects import HELD
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Contest, State, check_players
from goose_tui.engine.variant import START, Dice


def begin(rules: Rules, players: int, lot: int) -> steps.Step:
    """A game's first step. `lot` is the seat that begins under `first=random`."""
    check_players(players)
    first = rules.conventions.first
    state = State.at(rules, [START] * players, lot if first == "random" else 0)
    if first == "highest":
        return _call_contest(state, tuple(range(players)))
    return steps.Began(state.turn or 0, state, convention="first")


def throw_for_first(state: State, contest: Contest, dice: Dice) -> tuple[steps.Step, ...]:
    """Score one throw. The last of a round picks who begins, or calls the tied to throw again."""
    seat = contest.seats[len(contest.totals)]
    contest = Contest(contest.seats, (*contest.totals, sum(dice)))
    scored = steps.Scored(seat, replace(state, contest=contest), convention="first")
    return _continue_contest(scored, contest)


def withdraw(step: steps.Left, contest: Contest) -> tuple[steps.Step, ...]:
    """Take a leaver out of the round, with any throw that they have made in it."""
    seats = tuple(seat for seat in contest.seats if seat != step.seat)
    scores = zip(contest.seats, contest.totals, strict=False)
    contest = Contest(seats, tuple(total for seat, total in scores if seat != step.seat))
    if len(seats) == 1:
        return step, _began(step.state, seats[0])
    return _continue_contest(replace(step, state=replace(step.state, contest=contest)), contest)


def _continue_contest(step: steps.Step, contest: Contest) -> tuple[steps.Step, ...]:
    seats, totals = contest.seats, contest.totals
    if len(totals) < len(seats):
        return (replace(step, state=step.state.with_turn(seats[len(totals)])),)
    best = tuple(seat for seat, total in zip(seats, totals, strict=True) if total == max(totals))
    return step, _call_contest(step.state, best) if best[1:] else _began(step.state, best[0])


def _began(state: State, seat: int) -> steps.Step:
    return steps.Began(seat, State(state.pawns, seat), convention="first")


def _call_contest(state: State, seats: tuple[int, ...]) -> steps.Step:
    called = State(state.pawns, seats[0], contest=Contest(seats))
    return steps.Contested(seats[0], called, convention="first")


def pass_turn(rules: Rules, so_far: Sequence[steps.Step], seat: int) -> tuple[steps.Step, ...]:
    """The steps so far, and those by which the turn passes from a seat to one that can throw."""
    done, state = list(so_far), so_far[-1].state
    racing = state.racing
    if not racing:
        return (*done[:-1], replace(done[-1], state=state.with_turn(None)))
    if all(state.pawns[each].wait == HELD for each in racing):
        held = seat if seat in racing else racing[0]
        trap = state.pawns[held].trap
        if rules.conventions.deadlock == "draw":
            return (*done, steps.Drawn(held, state.with_turn(None), convention="deadlock"))
        state = replace(state, pawns=tuple(replace(pawn, wait=0) for pawn in state.pawns))
        done.append(steps.Released(held, state, cause=trap, convention="deadlock"))
    while True:
        seat = next((each for each in racing if each > seat), racing[0])
        state, pawn = state.with_turn(seat), state.pawns[seat]
        if pawn.may_throw:
            return (*done[:-1], replace(done[-1], state=state))
        if isinstance(pawn.wait, int):
            state = state.with_pawn(seat, replace(pawn, wait=pawn.wait - 1))
            done.append(wait_step(steps.Missed, seat, state))
        else:
            done.append(wait_step(steps.PassedOver, seat, state))


def wait_step(step: type[steps.Step], seat: int, state: State) -> steps.Step:
    """A step in a seat's wait. Its cause is the square that made the seat wait, or else `start`."""
    trap = state.pawns[seat].trap
    return step(seat, state, cause=trap, convention=trap.convention if trap else "start")
