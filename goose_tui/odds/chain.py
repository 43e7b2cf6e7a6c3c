"""The game as a Markov chain: every position, and where each throw leads from it."""

import math
from dataclasses import dataclass

import numpy as np

from goose_tui.odds.batch import throw_all
from goose_tui.odds.moves import Floats, Mask, Moves, Numbers
from goose_tui.odds.work import Work


@dataclass(frozen=True)
class Block:
    """The positions that have the same mover, and so the same throws."""

    rows: slice
    chances: Floats
    """The chance of each distinct throw."""
    targets: Numbers
    """By throw and position: `seats passed * size + next position`, or the chain's `end`."""


class Chain:
    """A position is a pawn number for each seat, mover first, read as the digits of a number."""

    def __init__(self, moves: Moves, players: int) -> None:
        self.moves = moves
        self.players = players
        self.shape = (moves.movers,) + (moves.count,) * (players - 1)
        self.size = math.prod(self.shape)
        self.end = players * self.size
        """The target of a throw after which nothing more happens."""
        self.blocks: list[Block] = []
        self.wins: Floats = np.zeros(self.size)
        """By position: the chance that the next throw wins."""
        self.draws: Floats = np.zeros(self.size)
        """By position: the chance that the next throw ends in a draw."""

    def build(self) -> Work[None]:
        """Make every distinct throw in every position."""
        count = math.prod(self.shape[1:])
        others = np.indices(self.shape[1:], np.int16).reshape(self.players - 1, count)
        for mover in range(self.moves.movers):
            rolls, chances = self.moves.distinct_rolls(mover)
            pawns = np.vstack([np.full(count, mover, np.int16), others])
            thrown = throw_all(self.moves, np.tile(pawns, len(rolls)), rolls.repeat(count))
            positions = np.ravel_multi_index(tuple(thrown.pawns), self.shape, mode="clip")
            targets = thrown.passed.astype(np.intp) % self.players * self.size + positions
            targets[thrown.won | thrown.drawn] = self.end

            rows = slice(mover * count, (mover + 1) * count)
            self.blocks.append(Block(rows, chances, targets.astype(np.int32).reshape(-1, count)))
            self.wins[rows] = chances @ thrown.won.reshape(-1, count)
            self.draws[rows] = chances @ thrown.drawn.reshape(-1, count)
            yield 0.0

    def leading_to(self, goals: Mask) -> Work[Mask]:
        """The positions from which play can reach one of these, however unlikely that is."""
        found, before = goals.copy(), np.zeros_like(goals)
        while not (found.all() or np.array_equal(found, before)):
            before = found.copy()
            by_target = np.append(np.tile(found, self.players), False)
            for block in self.blocks:
                found[block.rows] |= by_target.take(block.targets).any(axis=0)
            yield 0.0
        return found

    def stop_at(self, positions: Mask) -> None:
        """Make every throw from these positions lead to `end`."""
        for block in self.blocks:
            block.targets[:, positions[block.rows]] = self.end

    def after_throw(self, values: Floats) -> Floats:
        """What the values are expected to be after one throw, with a row for each position.

        The first columns are one for each seat, and rotate with the seats. The others do not.
        """
        columns = values.shape[1]
        by_target = np.empty((self.end + 1, columns))
        by_target[self.end] = 0
        for passed, rotated in enumerate(np.split(by_target[: self.end], self.players)):
            np.matmul(values, self._rotation(passed, columns), out=rotated)
        expected = np.empty_like(values)
        for block in self.blocks:
            reached = by_target.take(block.targets, axis=0).reshape(len(block.chances), -1)
            np.matmul(block.chances, reached, out=expected[block.rows].reshape(-1))
        return expected

    def _rotation(self, passed: int, columns: int) -> Floats:
        """The matrix that moves each seat's column on by `passed`: faster than `np.roll`."""
        seats = [(seat - passed) % self.players for seat in range(self.players)]
        return np.eye(columns).take([*seats, *range(self.players, columns)], axis=1)
