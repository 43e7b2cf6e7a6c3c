"""All that a board shows of a moment. Equal frames give equal lines, so these can be shared."""

from __future__ import annotations

from typing import NamedTuple

from goose_tui.engine import Waiting, steps
from goose_tui.playback.moment import Moment
from goose_tui.table import PawnLook


class Leap(NamedTuple):
    """A pawn's way through the air."""

    look: PawnLook
    origin: int
    target: int
    part: float
    """How far it has got, from 0 to 1."""


class BoardFrame(NamedTuple):
    """`BoardFrame()` is an empty board."""

    pawns: tuple[tuple[int, PawnLook], ...] = ()
    """The square and the look of each pawn, in seat order."""
    active: PawnLook | None = None
    """Whose turn it is."""
    trail: tuple[int, ...] = ()
    """The squares that the step shown has touched, its origin first."""
    subject: PawnLook | None = None
    """The pawn that the step shown is about."""
    hop: Leap | None = None
    """A walking pawn, while it is between two squares."""
    leaps: tuple[Leap, ...] = ()
    """The pawns that the step shown takes straight to another square."""
    party: float | None = None
    """How much of the winner's party has played."""
    pointed: int | None = None
    waits: tuple[tuple[PawnLook, Waiting], ...] = ()
    """The pawns that are waiting."""
    marks: tuple[tuple[int, str], ...] = ()
    """Squares that the workshop marks, each with a sign."""
    shares: tuple[float, ...] = ()
    """By square, the share of games that come to it, if that is shown in place of the pictures."""

    @property
    def foremost_first(self) -> list[tuple[int, PawnLook]]:
        """The pawns, beginning with those that a crowd must not hide."""
        return sorted(
            self.pawns, key=lambda pawn: (pawn[1] != self.subject, pawn[1] != self.active)
        )

    @classmethod
    def of(cls, moment: Moment, pointed: int | None = None) -> BoardFrame:
        told = moment.told
        looks, step, actor = moment.setup.looks, told.beat.step, moment.actor
        squares, hop, leaps = moment.state.squares, None, tuple[Leap, ...]()
        if isinstance(step, steps.Walk):
            if moment.part and moment.progress is not None:
                target = step.path[moment.progress]
                hop = Leap(looks[step.seat], squares[step.seat], target, moment.part)
        elif isinstance(step, steps.Travel) and told.trail:
            ways = zip(looks, told.beat.before.squares, step.state.squares, strict=True)
            leaps = tuple(Leap(*way, moment.played) for way in ways if way[1] != way[2])
        celebrated = _celebrated_seat(moment)
        active = actor if celebrated is None else celebrated
        return cls(
            tuple((squares[seat], looks[seat]) for seat in moment.state.on_board),
            None if active is None else looks[active],
            told.trail,
            looks[step.seat] if moment.beat.event else None,
            hop,
            leaps,
            None if celebrated is None else moment.played,
            pointed,
            tuple(each for each in zip(looks, moment.state.waits, strict=True) if each[1]),
        )


def _celebrated_seat(moment: Moment) -> int | None:
    """Whose party it is: a pawn's as it comes home, and once all is over the winner's."""
    step = moment.beat.step
    if moment.at_rest:
        return step.state.winner if step.state.over else None
    return step.seat if isinstance(step, steps.Won | steps.Placed) else None
