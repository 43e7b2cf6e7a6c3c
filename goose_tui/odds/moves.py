"""What the engine says about a single pawn, as arrays."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import product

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
    lacks_six,
    may_open,
    meeting,
    route,
)

Numbers = NDArray[np.integer]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool]


class Moves:
    """A number for every state of a pawn, and arrays that those numbers index.

    The first `movers` numbers are the pawns that may throw. Those that are passed over follow, up
    to `count`. The last number, `home`, is a pawn on the finish. A roll is an index into `dice`.
    """

    def __init__(self, rules: Rules, every_square: bool) -> None:
        self.rules = rules
        self.dice = list(product(FACES, repeat=rules.variant.dice))
        landings = self._explore(range(rules.variant.finish) if every_square else [START])
        movers = sorted(landings, key=lambda pawn: (pawn.square, pawn.thrown, bool(pawn.wait)))
        waiting = [each for pawn in movers for each in _waiting_on(rules, pawn.square)]
        self.pawns = pawns = [*movers, *waiting, Pawn(rules.variant.finish, thrown=True)]
        self._numbers = {pawn: number for number, pawn in enumerate(pawns)}
        self.movers = len(movers)
        self.count = self.home = len(pawns) - 1

        self.lands = np.array([self.numbers(to for to, _ in landings[pawn]) for pawn in movers])
        """By mover and roll: what the pawn becomes if it meets nobody."""
        self.again = np.array([[again for _, again in landings[pawn]] for pawn in movers])
        """By mover and roll: whether it earns another throw."""
        self.square = np.array([pawn.square for pawn in pawns], np.int16)
        self.held = np.array([pawn.wait == HELD for pawn in pawns])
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
        effects = 2 * self.lands[mover] + self.again[mover]
        _, rolls, ways = np.unique(effects, return_index=True, return_counts=True)
        return rolls, ways / len(self.dice)

    def _canonical(self, pawn: Pawn) -> Pawn:
        """The pawn as one that has thrown, unless that would change its next throw."""
        if pawn.thrown:
            return pawn
        thrown = replace(pawn, thrown=True)
        differs = may_open(self.rules, pawn) != may_open(self.rules, thrown)
        return pawn if differs and self.rules.variant.openings else thrown

    def _explore(self, squares: Iterable[int]) -> dict[Pawn, list[tuple[Pawn, bool]]]:
        """The landing for each roll, from these squares and all that they lead to."""
        landings: dict[Pawn, list[tuple[Pawn, bool]]] = {}
        unordered = [tuple(sorted(dice)) for dice in self.dice]
        queue = [self._canonical(Pawn()), *(Pawn(square, thrown=True) for square in squares)]
        while queue:
            pawn = queue.pop()
            if pawn not in landings and pawn.square != self.rules.variant.finish:
                found = {dice: _landing(self.rules, pawn, dice) for dice in set(unordered)}
                landings[pawn] = [found[dice] for dice in unordered]
                queue += {Pawn(to.square, thrown=True) for to, _ in found.values()}
                queue += {to for to, _ in found.values() if to.wait == SIX}
        return landings


@lru_cache(maxsize=32)
def moves_for(rules: Rules, every_square: bool) -> Moves:
    """The moves from every square, or only from those on which play can leave a pawn."""
    return Moves(rules, every_square)


def _landing(rules: Rules, pawn: Pawn, dice: tuple[int, ...]) -> tuple[Pawn, bool]:
    if lacks_six(pawn, dice):
        return pawn, False
    way = route(rules, pawn, dice)
    again = not way.wait and (way.again or earns_bonus(rules, dice))
    return Pawn(way.end, way.wait.counter if way.wait else 0, thrown=True), again


def _waiting_on(rules: Rules, square: int) -> list[Pawn]:
    """The pawns on a square that are passed over."""
    if (wait := rules.wait_at(square)) and wait.counter == HELD:
        return [Pawn(square, HELD, thrown=True)]
    return [Pawn(square, turns + 1, thrown=True) for turns in range(wait.turns if wait else 0)]


def _sent_back_to(rules: Rules, square: int) -> Pawn:
    return Pawn(square, HELD if holds_again(rules, square) else 0, thrown=True)


def _after_missing(pawn: Pawn) -> Pawn:
    return replace(pawn, wait=max(pawn.wait - 1, 0)) if isinstance(pawn.wait, int) else pawn
