"""The odds of a position, the survey of a board, and the margins of an estimate."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from goose_tui.engine import GooseError, State
from goose_tui.i18n.messages import _

DEFAULT_MARGIN: Final = 0.005
NARROWEST_MARGIN: Final = 0.0001
WIDEST_MARGIN: Final = 0.5


@dataclass(frozen=True, slots=True)
class Odds:
    """What to expect from a position. `wins`, `draw` and `endless` add up to 1."""

    wins: tuple[float, ...]
    """Each seat's chance."""
    draw: float
    throws: float
    """The throws of the race still to come, on average: `math.inf` if it may never end."""
    exact: bool = True
    margin: float = 0.0
    """For an estimate, the widest 95% half-interval among the chances."""
    endless: float = 0.0
    """The chance that the game never ends."""
    cut_off: int = 0
    """If not 0, `endless` counts simulated games given up after at least this many throws."""

    def of_seat(self, seat: int) -> float:
        """A seat's chance, which is 0 before it has joined."""
        return self.wins[seat] if seat < len(self.wins) else 0.0

    @classmethod
    def of_finished(cls, state: State) -> Odds:
        """The odds of a game that has been won or drawn."""
        wins = tuple(float(seat == state.winner) for seat in range(len(state.pawns)))
        return cls(wins, draw=float(state.winner is None), throws=0.0)


@dataclass(frozen=True, slots=True)
class Survey:
    """What many games on a board were like, from their beginning to the first win or a draw."""

    visits: tuple[float, ...]
    """By square, the share of games in which a story there would be told.

    The start has 1, and the finish has the share of games that were won.
    """
    lengths: tuple[int, ...]
    """The throws of the race in each game that was won or drawn, sorted."""
    endless: float
    """The share of games that were given up."""


def check_margin(margin: float) -> None:
    """Refuse a margin that means nothing, or that would take hours to reach."""
    if not NARROWEST_MARGIN <= margin <= WIDEST_MARGIN:
        raise GooseError(
            _(
                "The margin cannot be {margin}: choose from {least} to {most}. "
                "Half a percentage point is 0.005.",
                margin=format(margin, "g"),
                least=NARROWEST_MARGIN,
                most=WIDEST_MARGIN,
            )
        )
