"""The odds of any position: exact where the states are few enough, and simulated otherwise."""

import threading

from goose_tui.engine import Pawn, RuleError, Rules, State
from goose_tui.i18n.messages import _
from goose_tui.odds.cache import Key, SolutionCache
from goose_tui.odds.moves import moves_for
from goose_tui.odds.result import DEFAULT_MARGIN, Odds, check_margin
from goose_tui.odds.seating import by_seat, mover_first, race_rules
from goose_tui.odds.simulation import Simulation
from goose_tui.odds.work import Progress, finish

_cache = SolutionCache()
_cache_lock = threading.Lock()


def odds(
    rules: Rules,
    state: State,
    *,
    margin: float = DEFAULT_MARGIN,
    progress: Progress | None = None,
) -> Odds:
    """The odds of a state between two throws.

    `margin` is the widest that an estimate should have. `progress` is called often with about
    how much is done, from 0 to 1. That can fall, when one method gives way to another.
    """
    check_margin(margin)
    if state.is_decided:
        return Odds.of_finished(state)
    rules = race_rules(rules)
    pawns = checked_pawns(rules, state)
    with _cache_lock:
        solution = finish(_cache.solution(Key.of(rules, pawns)), progress)
    if solution:
        return by_seat(solution.odds(pawns), rules, state)
    simulation = Simulation(moves_for(rules, True), pawns, margin)
    while not simulation.done:
        finish(simulation.refine(), progress)
    return by_seat(simulation.odds, rules, state)


def checked_pawns(rules: Rules, state: State) -> tuple[Pawn, ...]:
    """The pawns with the mover first, if that mover can throw on this board."""
    pawns = mover_first(state)
    is_known = any(moves_for(rules, every).covers(pawns) for every in (False, True))
    if not (is_known and pawns[0].may_throw):
        raise RuleError(
            _("This is no position of {board} between two throws.", board=rules.variant.name)
        )
    return pawns
