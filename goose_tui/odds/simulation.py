"""Estimating the odds by playing many games at once."""

import math
from collections.abc import Sequence
from typing import Final

import numpy as np

from goose_tui.engine import Pawn
from goose_tui.odds.batch import throw_all
from goose_tui.odds.moves import Moves
from goose_tui.odds.result import Odds
from goose_tui.odds.work import Work

Z: Final = 1.96
"""Standard deviations to either side of a 95% interval."""
FIRST_BATCH: Final = 1_000
LARGEST_BATCH: Final = 32_000
OVERSAMPLING: Final = 1.06
"""A few games too many cost less than one more batch, which lasts as long as its longest game."""
STALL_THROWS: Final = 10_000
"""A batch is given up once this many throws in a row have ended none of its games."""
LONGEST_GAME: Final = 100_000
THROWS_PER_GAME: Final = 5_000
"""If games are longer than this on average, fewer are played and the margin stays wider."""


class Simulation:
    """The games played so far from one position. The dice are the same every time."""

    def __init__(self, moves: Moves, pawns: Sequence[Pawn], margin: float) -> None:
        self._moves = moves
        self._start = moves.numbers(pawns)
        self._margin = margin
        self._wins = np.zeros(len(pawns), np.int64)
        self._draws = self._given_up = self._games = 0
        self._cut_off = LONGEST_GAME
        self.throws = 0
        """How many have been simulated."""

    @property
    def done(self) -> bool:
        """Whether the margin has been reached, or the budget of throws used up."""
        return self._games >= self._games_needed()

    @property
    def odds(self) -> Odds:
        """The estimate, once a batch has been played."""
        return Odds(
            wins=tuple((self._wins / self._games).tolist()),
            draw=self._draws / self._games,
            throws=math.inf if self._given_up else self.throws / self._games,
            exact=False,
            margin=Z * math.sqrt(self._variance() / self._games),
            endless=self._given_up / self._games,
            cut_off=self._cut_off if self._given_up else 0,
        )

    def refine(self) -> Work[None]:
        """Play one more batch of games to their ends."""
        needed = self._games_needed()
        size = min(max(round(needed * OVERSAMPLING) - self._games, FIRST_BATCH), LARGEST_BATCH)
        dice = np.random.default_rng(self._games)
        pawns = self._start[:, np.newaxis].repeat(size, axis=1)
        seats = np.zeros(size, np.int32)
        length = last_ending = 0
        while seats.size and length < min(last_ending + STALL_THROWS, LONGEST_GAME):
            rolls = dice.integers(len(self._moves.dice), size=seats.size)
            pawns, passed, won, drawn = throw_all(self._moves, pawns, rolls)
            seats += passed
            length += 1
            self.throws += seats.size
            if (ended := won | drawn).any():
                self._wins += np.bincount(seats[won] % len(pawns), minlength=len(pawns))
                self._draws += int(np.count_nonzero(drawn))
                going_on = np.flatnonzero(~ended)
                pawns, seats = pawns.take(going_on, axis=1), seats.take(going_on)
                last_ending = length
            played = self._games + max(size - seats.size, size * length / LONGEST_GAME)
            yield min(played / needed, 1) if self._games else 0.0
        self._games += size
        if seats.size:
            self._given_up += seats.size
            self._cut_off = min(self._cut_off, length)

    def _variance(self) -> float:
        """The largest variance among the chances, with Agresti and Coull's correction."""
        counts = [*self._wins.tolist(), self._draws, self._given_up]
        shares: list[float] = [(count + 2) / (self._games + 4) for count in counts]
        return max(share * (1 - share) for share in shares)

    def _games_needed(self) -> int:
        if not self._games:
            return 1
        per_variance = (Z / self._margin) ** 2
        budget = per_variance / 4 * THROWS_PER_GAME
        return math.ceil(min(per_variance * self._variance(), budget * self._games / self.throws))
