"""A cache of exact solutions, which also shares the solves that are in progress."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

from cachetools import LRUCache

from goose_tui.engine import Pawn, Rules
from goose_tui.odds import exact
from goose_tui.odds.exact import Solution
from goose_tui.odds.moves import moves_for
from goose_tui.odds.work import Work

MAX_BYTES: Final = 96_000_000
MIN_BYTES: Final = 500_000
"""The least that a solution counts for, since it keeps its `Moves` alive as well."""
QUICK_STATES: Final = 50_000
"""Solves up to this size never queue behind a larger one."""


@dataclass(frozen=True)
class Key:
    """Identifies a solution."""

    rules: Rules
    players: int
    every_square: bool
    """Whether it has the squares on which play never leaves a pawn, such as most geese."""

    @classmethod
    def of(cls, rules: Rules, pawns: Sequence[Pawn]) -> "Key":
        """The key of the smaller solution if that has this position, or else of the full one."""
        return cls(rules, len(pawns), not moves_for(rules, False).covers(pawns))

    @cached_property
    def states(self) -> int:
        """The ways to place the pawns and give the turn to one that can throw."""
        moves = moves_for(self.rules, self.every_square)
        positions: int = moves.movers * moves.count ** (self.players - 1)
        return self.players * positions

    @property
    def quick(self) -> bool:
        """Whether a solve takes only a moment."""
        return self.states <= QUICK_STATES


class SolutionCache:
    """Solves each key once, however many ask for it.

    To bound memory, only one quick solve and one slow one are in progress at a time. Whoever
    has to wait helps with the solve ahead. One that nobody wants any more stays paused until
    its place is needed, because the next position of the same game is likely to want it again.
    """

    def __init__(self, max_bytes: int = MAX_BYTES) -> None:
        self._solved = LRUCache[Key, Solution | None](max_bytes, getsizeof=_size)
        self._in_progress: dict[bool, tuple[Key, Work[Solution | None]]] = {}
        self._wanted: list[Key] = []

    def is_ready(self, key: Key) -> bool:
        """Whether `solution` will answer at once."""
        return self._stored_key(key) in self._solved or key.states > exact.MAX_STATES

    def solution(self, key: Key) -> Work[Solution | None]:
        """The solution, or None if the game has to be simulated."""
        if self.is_ready(key):
            return self._solved.get(self._stored_key(key))
        self._wanted.append(key)
        try:
            while key not in self._solved:
                yield self._advance(key)
        finally:
            self._wanted.remove(key)
        return self._solved.get(key)

    def _stored_key(self, key: Key) -> Key:
        """A full solution also serves for the smaller key."""
        full = replace(key, every_square=True)
        return full if self._solved.get(full) else key

    def _advance(self, asked: Key) -> float:
        ahead = self._in_progress.pop(asked.quick, None)
        if ahead is None or ahead[0] not in self._wanted:
            ahead = asked, exact.solve(moves_for(asked.rules, asked.every_square), asked.players)
        key, work = ahead
        try:
            done = next(work)
        except StopIteration as stop:
            self._solved[key] = stop.value
            return 1.0
        self._in_progress[asked.quick] = ahead
        return done


def _size(solution: Solution | None) -> int:
    return max(solution.nbytes if solution else 0, MIN_BYTES)
