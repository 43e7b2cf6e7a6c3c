"""Solved tables, kept for reuse, and the solves that are under way."""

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

MOST_BYTES: Final = 96_000_000
LEAST_BYTES: Final = 500_000
"""What even the smallest table counts for, since it keeps its moves as well."""
QUICK_STATES: Final = 50_000
"""Tables up to this size never queue behind a larger one."""


@dataclass(frozen=True)
class Key:
    """Names a table."""

    rules: Rules
    players: int
    every_square: bool
    """Whether it has the squares on which play never leaves a pawn, such as most geese."""

    @classmethod
    def of(cls, rules: Rules, pawns: Sequence[Pawn]) -> "Key":
        """The smaller table if it has this position, or else the full one."""
        return cls(rules, len(pawns), not moves_for(rules, False).covers(pawns))

    @cached_property
    def states(self) -> int:
        """The table's size."""
        return exact.count_states(moves_for(self.rules, self.every_square), self.players)

    @property
    def quick(self) -> bool:
        """Whether a solve takes only a moment."""
        return self.states <= QUICK_STATES


class SolutionCache:
    """Solves each table once, however many ask for it.

    To bound memory, only one quick solve and one slow one are under way at a time. Whoever
    has to wait helps with the solve ahead. One that nobody wants any more stays paused until
    its place is needed, because the next position of the same game is likely to want it again.
    """

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._solved = LRUCache[Key, Solution | None](most_bytes, getsizeof=_size)
        self._under_way: dict[bool, tuple[Key, Work[Solution | None]]] = {}
        self._wanted: list[Key] = []

    def is_ready(self, key: Key) -> bool:
        """Whether `solution` will answer at once."""
        return self._known_as(key) in self._solved or key.states > exact.MOST_STATES

    def solution(self, key: Key) -> Work[Solution | None]:
        """The solved table, or None if it has to be simulated."""
        if self.is_ready(key):
            return self._solved.get(self._known_as(key))
        self._wanted.append(key)
        try:
            while key not in self._solved:
                yield self._advance(key)
        finally:
            self._wanted.remove(key)
        return self._solved.get(key)

    def _known_as(self, key: Key) -> Key:
        """A full table, once solved, answers for the smaller one too."""
        full = replace(key, every_square=True)
        return full if self._solved.get(full) else key

    def _advance(self, asked: Key) -> float:
        ahead = self._under_way.pop(asked.quick, None)
        if ahead is None or ahead[0] not in self._wanted:
            ahead = asked, exact.solve(moves_for(asked.rules, asked.every_square), asked.players)
        key, work = ahead
        try:
            done = next(work)
        except StopIteration as stop:
            self._solved[key] = stop.value
            return 1.0
        self._under_way[asked.quick] = ahead
        return done


def _size(solution: Solution | None) -> int:
    return max(solution.memory if solution else 0, LEAST_BYTES)
