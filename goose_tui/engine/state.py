"""Where a game stands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from goose_tui.engine.errors import RuleError
from goose_tui.engine.rules import Rules
from goose_tui.engine.variant import START
from goose_tui.wording import _

PLAYERS: Final = range(2, 13)
HELD: Final = "held"
Waiting = int | Literal["held"]


@dataclass(frozen=True, slots=True)
class Pawn:
    """One player's place in the race."""

    square: int = START
    wait: Waiting = 0
    """The turns still to be missed, or `"held"` until another pawn arrives."""
    thrown: bool = False
    """Whether the player has had their first throw of the race."""


@dataclass(frozen=True, slots=True)
class Contest:
    """A round of throwing for who begins."""

    seats: tuple[int, ...]
    totals: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    """The pawns in seat order, and whose turn it is. Seats count from 0."""

    pawns: tuple[Pawn, ...]
    turn: int | None = 0
    """The seat that throws next, or None once the game is over."""
    winner: int | None = None
    contest: Contest | None = None
    """Set while the players are still throwing for who begins."""

    @classmethod
    def at(cls, rules: Rules, squares: Sequence[int], turn: int = 0) -> State:
        """A position in which nobody waits, and a pawn on the start has not thrown yet."""
        check_players(len(squares))
        last = rules.variant.finish - 1
        for square in squares:
            if not START <= square <= last:
                raise RuleError(
                    _(
                        "A pawn cannot stand on {square}: choose from 0 to {last}.",
                        square=square,
                        last=last,
                    )
                )
        if turn not in range(len(squares)):
            raise RuleError(
                _(
                    "There is no seat {seat}: choose from 0 to {last}.",
                    seat=turn,
                    last=len(squares) - 1,
                )
            )
        return cls(tuple(Pawn(square, thrown=square != START) for square in squares), turn)

    @property
    def over(self) -> bool:
        """Whether the game has been won or drawn."""
        return self.turn is None

    @property
    def squares(self) -> tuple[int, ...]:
        """Each pawn's square."""
        return tuple(pawn.square for pawn in self.pawns)

    @property
    def waits(self) -> tuple[Waiting, ...]:
        """Each pawn's wait."""
        return tuple(pawn.wait for pawn in self.pawns)

    def with_pawn(self, seat: int, pawn: Pawn) -> State:
        """This state with one pawn replaced."""
        pawns = (*self.pawns[:seat], pawn, *self.pawns[seat + 1 :])
        return State(pawns, self.turn, self.winner, self.contest)


def check_players(count: int) -> None:
    """Refuse a table that is too small or too large."""
    if count not in PLAYERS:
        raise RuleError(_("A game needs 2 to 12 players, not {number}.", number=count))
