"""What the engine says about a single pawn, as arrays."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goose_tui.engine import (
    FACES,
    HELD,
    SIX,
    START,
    Pawn,
    Rules,
    earns_bonus,
    holds_again,
    is_freed_in_passing,
    lacks_six,
    may_open,
    meeting,
    route,
)

Numbers = NDArray[np.integer]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool]


class Landing(NamedTuple):
    """What a throw does to a pawn that meets nobody."""

    pawn: Pawn
    again: bool = False
    frees: bool = False
    """Whether the wait that it begins would free the others on its square."""


class Moves:
    """A number for every state of a pawn, and arrays that those numbers index.

    The first `movers` numbers are the pawns that may throw. Those that are passed over follow, up
    to `count`. The last number, `home`, is a pawn on the finish. A roll is an index into `dice`.
    A pawn that throws one die in place of several takes the first of them.
    """

    def __init__(self, rules: Rules, every_square: bool) -> None:
        self.rules = rules
        self.dice = list(product(FACES, repeat=rules.dice))
        landings = self._explore(range(rules.variant.finish) if every_square else [START])
        movers = sorted(landings, key=lambda pawn: (pawn.square, pawn.thrown, bool(pawn.wait)))
        stopped = {each.pawn for pawn in movers for each in landings[pawn]}
        stopped |= {_sent_back_to(rules, pawn.square) for pawn in movers}
        waiting = sorted(
            {each for pawn in stopped for each in _countdown(pawn)},
            key=lambda pawn: (pawn.square, str(pawn.wait)),
        )
        self.pawns = pawns = [*movers, *waiting, Pawn(rules.variant.finish, thrown=True)]
        self._numbers = {pawn: number for number, pawn in enumerate(pawns)}
        self.movers = len(movers)
        self.count = self.home = len(pawns) - 1

        self.lands = np.array([self.numbers(to.pawn for to in landings[pawn]) for pawn in movers])
        """This and the next two are the parts of a `Landing`, by mover and roll."""
        self.again = np.array([[to.again for to in landings[pawn]] for pawn in movers])
        self.frees = np.array([[to.frees for to in landings[pawn]] for pawn in movers])
        self.square = np.array([pawn.square for pawn in pawns], np.int16)
        self.held = np.array([pawn.wait == HELD for pawn in pawns])
        self.passable = np.array([is_freed_in_passing(rules, pawn) for pawn in pawns])
        self.swaps = np.array([meeting(rules, pawn.square) == "swap" for pawn in pawns])
        self.returns = np.array([meeting(rules, pawn.square) == "return" for pawn in pawns])
        self.freed = self.numbers(Pawn(pawn.square, thrown=True) for pawn in pawns)
        self.sent_back = self.numbers(_sent_back_to(rules, pawn.square) for pawn in pawns)
        self.after_missing = self.numbers(_after_missing(pawn) for pawn in pawns)

    def covers(self, pawns: Iterable[Pawn]) -> bool:
        """Whether all of these pawns have numbers, and are still in the race."""
        return all(
            self._numbers.get(self._canonical(pawn), self.home) < self.home for pawn in pawns
        )

    def numbers(self, pawns: Iterable[Pawn]) -> Numbers:
        return np.array([self._numbers[self._canonical(pawn)] for pawn in pawns], np.int16)

    def distinct_rolls(self, mover: int) -> tuple[Numbers, Floats]:
        """One roll for each different effect, and the chance of that effect."""
        effects = 4 * self.lands[mover] + 2 * self.frees[mover] + self.again[mover]
        _, rolls, ways = np.unique(effects, return_index=True, return_counts=True)
        return rolls, ways / len(self.dice)

    def _canonical(self, pawn: Pawn) -> Pawn:
        """The pawn as one that has thrown, unless that would change its next throw."""
        if pawn.thrown:
            return pawn
        thrown = replace(pawn, thrown=True)
        differs = may_open(self.rules, pawn) != may_open(self.rules, thrown)
        return pawn if differs and self.rules.openings else thrown

    def _explore(self, squares: Iterable[int]) -> dict[Pawn, list[Landing]]:
        """The landing for each roll, from these squares and all that they lead to."""
        rules = self.rules
        landings: dict[Pawn, list[Landing]] = {}
        unordered = {
            count: [tuple(sorted(dice[:count])) for dice in self.dice] for count in (1, rules.dice)
        }
        queue = [self._canonical(Pawn.new(rules)), *(Pawn(at, thrown=True) for at in squares)]
        while queue:
            pawn = queue.pop()
            if pawn not in landings and pawn.square != rules.variant.finish:
                throws = unordered[rules.dice_at(pawn.square)]
                found = {dice: _landing(rules, pawn, dice) for dice in set(throws)}
                landings[pawn] = [found[dice] for dice in throws]
                queue += {Pawn(to.pawn.square, thrown=True) for to in found.values()}
                queue += {to.pawn for to in found.values() if to.pawn.wait == SIX}
        return landings


@lru_cache(maxsize=32)
def moves_for(rules: Rules, every_square: bool) -> Moves:
    """The moves from every square, or only from those on which play can leave a pawn."""
    return Moves(rules, every_square)


def _landing(rules: Rules, pawn: Pawn, dice: tuple[int, ...]) -> Landing:
    if lacks_six(pawn, dice):
        return Landing(pawn)
    way = route(rules, pawn, dice)
    if way.wait and way.end != rules.variant.finish:
        return Landing(Pawn(way.end, way.wait.counter, thrown=True), frees=way.wait.until_freed)
    return Landing(Pawn(way.end, thrown=True), way.again or earns_bonus(rules, dice))


def _countdown(pawn: Pawn) -> list[Pawn]:
    """What a pawn is on each turn that passes over it."""
    if isinstance(pawn.wait, int):
        return [replace(pawn, wait=turns + 1) for turns in range(pawn.wait)]
    return [] if pawn.may_throw else [pawn]


def _sent_back_to(rules: Rules, square: int) -> Pawn:
    return Pawn(square, HELD if holds_again(rules, square) else 0, thrown=True)


def _after_missing(pawn: Pawn) -> Pawn:
    return replace(pawn, wait=max(pawn.wait - 1, 0)) if isinstance(pawn.wait, int) else pawn
