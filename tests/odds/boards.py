"""Boards that strain the solver, and a slow solver that needs nothing but the engine."""

import math
from collections import Counter
from itertools import product

import numpy as np

from goose_tui.engine import FACES, Opening, Rules, Square, State, Variant, throw
from goose_tui.engine.resolve import dice_due
from goose_tui.odds import Odds
from goose_tui.storage.boards import load_variant
from tests.support import AGAIN, jump, wait


def shipped(name="family", **changes):
    return Rules.of(load_variant(name), changes)


def start(rules, players=2):
    return State.at(rules, [0] * players)


def jumps(targets, finish=12, dice=1, openings=(), **changes):
    squares = tuple(Square(at, "maze", "Maze", jump(to)) for at, to in sorted(targets.items()))
    return Rules.of(Variant("own", "Own", finish, dice, "", squares, openings), changes)


SWAPS_FOR_EVER = jumps(dict.fromkeys(range(1, 7), 7))
"""Two pawns change places on 7 for ever."""

SOMETIMES_ENDLESS = jumps(dict.fromkeys(range(1, 7), 7), openings=(Opening((6,), 12),))
"""The same, except that a first throw of 6 wins."""


CRAMPED = Variant(
    "cramped",
    "Cramped",
    finish=12,
    dice=1,
    squares=(
        Square(3, "death", "Death", jump(0)),
        Square(5, "well", "Well", wait("freed")),
        Square(9, "dice", "Dice", AGAIN),
        Square(10, "inn", "Inn", wait(2)),
        Square(11, "prison", "Prison", wait("freed")),
    ),
    openings=(Opening((6,), 10),),
)
"""A pawn on 9, 10 or 11 can bounce back onto its own square."""


def sixes_in_a_row(count):
    """A board on which any throw but a six leads back to the start."""
    targets = {at: 0 for at in range(1, 6 * count) if at % 6}
    return jumps(targets, finish=6 * count, collision="share")


def walked(rules, first):
    """The odds by walking every state through the engine, and solving the dense equations."""
    states, numbers, links = [first], {first: 0}, []
    for number, state in enumerate(states):
        rolls = () if state.over else product(FACES, repeat=dice_due(rules, state))
        ways = Counter(tuple(sorted(dice)) for dice in rolls)
        for dice in ways:
            after = throw(rules, state, dice)[-1].state
            if after not in numbers:
                numbers[after] = len(states)
                states.append(after)
            links.append((number, numbers[after], ways[dice] / ways.total()))

    step = np.zeros((len(states), len(states)))
    for before, after, chance in links:
        step[before, after] += chance
    can_end = over = np.array([state.over for state in states])
    while (more := (step @ can_end > 0) & ~can_end).any():
        can_end = can_end | more
    step[~can_end] = 0
    visits = np.linalg.solve(np.eye(len(states)) - step.T, np.eye(1, len(states))[0])

    winners = np.array([-1 if state.winner is None else state.winner for state in states])
    return Odds(
        wins=tuple(visits[winners == seat].sum() for seat in range(len(first.pawns))),
        draw=visits[over & (winners == -1)].sum(),
        throws=visits[~over].sum() if can_end.all() else math.inf,
        endless=visits[~can_end].sum(),
    )


def chances(odds):
    return (*odds.wins, odds.draw, odds.endless)
