"""The exact odds of every position, for some rules and number of players."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np

from goose_tui.engine import Pawn
from goose_tui.odds import linear
from goose_tui.odds.chain import Chain
from goose_tui.odds.moves import Floats, Mask, Moves
from goose_tui.odds.result import Odds
from goose_tui.odds.work import Work

MAX_STATES: Final = 1_800_000
"""Games with more states than this are simulated."""


@dataclass(frozen=True)
class Solution:
    """Every position's odds. Each array has an axis per seat, mover first, by pawn number."""

    moves: Moves
    wins: Floats
    """With one more axis, for the seat that wins."""
    draw: Floats
    endless: Floats
    throws: Floats

    @property
    def nbytes(self) -> int:
        return sum(each.nbytes for each in (self.wins, self.draw, self.endless, self.throws))

    def odds(self, pawns: Sequence[Pawn]) -> Odds:
        at = tuple(self.moves.numbers(pawns).tolist())
        return Odds(
            wins=tuple(self.wins[at].tolist()),
            draw=float(self.draw[at]),
            throws=float(self.throws[at]),
            endless=float(self.endless[at]),
        )


def solve(moves: Moves, players: int) -> Work[Solution | None]:
    """None if the games are so long that floating point cannot be accurate."""
    chain = Chain(moves, players)
    yield from chain.build()
    trapped = ~(yield from chain.leading_to(chain.wins + chain.draws > 0))
    may_never_end = yield from chain.leading_to(trapped)
    chain.stop_at(trapped)

    gains, used = _gains(chain, trapped)
    solved = yield from linear.solve(chain.after_throw, gains)
    if solved is None:
        return None
    values = np.zeros((chain.size, len(used)))
    values[:, used] = solved
    values[:, :-1] = values[:, :-1].clip(0, 1)
    values[may_never_end, -1] = math.inf
    *_, draw, endless, throws = (column.reshape(chain.shape) for column in values.T)
    return Solution(moves, values[:, :players].reshape(*chain.shape, -1), draw, endless, throws)


def _gains(chain: Chain, trapped: Mask) -> tuple[Floats, list[bool]]:
    """What the next throw adds to each seat's wins, the draw, the endless games and the throws.

    Columns for endings that cannot happen are left out, and the list says which are there.
    """
    others = [np.zeros(chain.size)] * (chain.players - 1)
    columns = [chain.wins, *others, chain.draws, trapped, ~trapped]
    used = [*[True] * chain.players, bool(chain.draws.any()), bool(trapped.any()), True]
    return np.column_stack([each for each, use in zip(columns, used, strict=True) if use]), used
