"""Where a game stands."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from goose_tui.engine.effects import SIX, Waiting
from goose_tui.engine.errors import RuleError
from goose_tui.engine.rules import Rules
from goose_tui.engine.variant import START, Square
from goose_tui.i18n.messages import _

PLAYERS: Final = range(2, 13)


@dataclass(frozen=True, slots=True)
class Pawn:
    """Where a pawn stands, and its wait."""

    square: int = START
    wait: Waiting = 0
    thrown: bool = False
    """Whether the player has had their first throw of the race."""
    left: bool = False
    """Whether the player has left the table. The square is then where they last stood."""
    trap: Square | None = field(default=None, compare=False, repr=False)
    """While it waits: the square that made it wait, whose effect has the terms, if one did."""

    @classmethod
    def new(cls, rules: Rules) -> Pawn:
        """A pawn that enters the race."""
        return cls(wait=SIX if rules.conventions.start == "six" else 0)

    @classmethod
    def at(cls, rules: Rules, square: int) -> Pawn:
        """A new pawn on the start. On any other square, one that has thrown and does not wait."""
        last = rules.variant.finish - 1
        if not START <= square <= last:
            raise RuleError(
                _(
                    "A pawn cannot stand on {square}: choose from 0 to {last}.",
                    square=square,
                    last=last,
                )
            )
        return cls.new(rules) if square == START else cls(square, thrown=True)

    @property
    def may_throw(self) -> bool:
        """Whether the player gets their turn, as one who waits for a six does."""
        return self.wait in (0, SIX)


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
    places: tuple[int, ...] = ()
    """The seats that are home, in order, once the table has played on after the win."""

    @classmethod
    def at(cls, rules: Rules, squares: Sequence[int], turn: int = 0) -> State:
        """A position in which a pawn on the start is new, and no other waits."""
        check_players(len(squares))
        if turn not in range(len(squares)):
            raise RuleError(
                _(
                    "There is no seat {seat}: choose from 0 to {last}.",
                    seat=turn,
                    last=len(squares) - 1,
                )
            )
        return cls(tuple(Pawn.at(rules, square) for square in squares), turn)

    @property
    def over(self) -> bool:
        """Whether the game has been won or drawn, and the table is not playing on."""
        return self.turn is None

    @property
    def squares(self) -> tuple[int, ...]:
        """Each pawn's square."""
        return tuple(pawn.square for pawn in self.pawns)

    @property
    def waits(self) -> tuple[Waiting, ...]:
        """Each pawn's wait."""
        return tuple(pawn.wait for pawn in self.pawns)

    @property
    def home(self) -> tuple[int, ...]:
        """The seats that have finished, in order."""
        return self.places or (() if self.winner is None else (self.winner,))

    @property
    def seated(self) -> tuple[int, ...]:
        """The seats whose players have not left."""
        return tuple(seat for seat, pawn in enumerate(self.pawns) if not pawn.left)

    @property
    def racing(self) -> tuple[int, ...]:
        """The seats that have neither left nor finished."""
        return tuple(seat for seat in self.seated if seat not in self.home)

    @property
    def on_board(self) -> tuple[int, ...]:
        """The seats whose pawns can be seen. One that is home stays when its player leaves."""
        return tuple(sorted({*self.seated, *self.home}))

    @property
    def is_decided(self) -> bool:
        """Whether the game has been won or drawn, though the table may be playing on."""
        return self.over or self.winner is not None

    @property
    def is_playing_on(self) -> bool:
        """Whether the game has been won, and goes on for places."""
        return bool(self.places) and not self.over

    def with_turn(self, turn: int | None) -> State:
        """This state with another seat to throw. With None, the game is over."""
        return State(self.pawns, turn, self.winner, self.contest, self.places)

    def with_pawn(self, seat: int, pawn: Pawn) -> State:
        """This state with one pawn replaced."""
        pawns = (*self.pawns[:seat], pawn, *self.pawns[seat + 1 :])
        return State(pawns, self.turn, self.winner, self.contest, self.places)


def check_players(count: int) -> None:
    """Refuse a table that is too small or too large."""
    if count not in PLAYERS:
        raise RuleError(_("A game needs 2 to 12 players, not {number}.", number=count))
