"""Part 7 of a throw: the turn passes. It does so after some changes at the table too."""

from collections.abc import Sequence
from dataclasses import replace

from goose_tui.engine import steps
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import HELD


def pass_turn(rules: Rules, so_far: Sequence[steps.Step], seat: int) -> tuple[steps.Step, ...]:
    """The steps so far, and those by which the turn passes from a seat to one that can throw."""
    done, state = list(so_far), so_far[-1].state
    racing = state.racing
    if not racing:
        return (*done[:-1], replace(done[-1], state=state.with_turn(None)))
    if all(state.pawns[each].wait == HELD for each in racing):
        held = seat if seat in racing else racing[0]
        if rules.conventions.deadlock == "draw":
            return (*done, steps.Drawn(held, state.with_turn(None)))
        state = replace(state, pawns=tuple(replace(pawn, wait=0) for pawn in state.pawns))
        done.append(steps.Released(held, state))
    while True:
        seat = next((each for each in racing if each > seat), racing[0])
        state, pawn = state.with_turn(seat), state.pawns[seat]
        if pawn.may_throw:
            return (*done[:-1], replace(done[-1], state=state))
        if isinstance(pawn.wait, int):
            state = state.with_pawn(seat, replace(pawn, wait=pawn.wait - 1))
            done.append(steps.Missed(seat, state))
        else:
            done.append(steps.PassedOver(seat, state))
