"""Parts 1 to 3 of a throw: where the dice take a pawn, whoever else is on the board."""

from typing import NamedTuple, assert_never

from goose_tui.engine import steps
from goose_tui.engine.effects import Again, Jump, Repeat, Wait
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Pawn
from goose_tui.engine.variant import GOOSE, START, Dice


class Leg(NamedTuple):
    """One stretch of a route, and the kind of step that reports it."""

    kind: type[steps.Travel]
    to: int
    by: int = 0


class Route(NamedTuple):
    """The legs of a throw, and what the square at their end did."""

    legs: tuple[Leg, ...]
    again: bool = False
    """Another throw was earned."""
    waits: bool = False
    """A `wait` effect applied."""
    ignored: bool = False
    """A special square did nothing, because it was reached backwards."""

    @property
    def end(self) -> int:
        """Where the pawn comes to rest."""
        return self.legs[-1].to


def may_open(rules: Rules, pawn: Pawn) -> bool:
    """Whether this pawn's next throw can be an opening."""
    opening = rules.conventions.opening
    allowed = opening == "from-start" or (opening == "first-throw" and not pawn.thrown)
    return allowed and pawn.square == START


def route(rules: Rules, pawn: Pawn, dice: Dice) -> Route:
    """Follow the dice and the squares until the pawn comes to rest.

    This always ends: the pawn only advances until it bounces, and only retreats after that.
    """
    variant = rules.variant
    if may_open(rules, pawn) and (opening := variant.opening_for(dice)):
        return Route((Leg(steps.Opened, opening.to),))

    total = sum(dice)
    legs = _forward(rules, steps.Moved, pawn.square, total)
    while square := variant.special.get(legs[-1].to):
        backwards = legs[-1].kind in (steps.Bounced, steps.Rebounded)
        if backwards and square.kind == GOOSE:
            if rules.conventions.rebound == "none":
                return Route(tuple(legs), ignored=True)
            by = total if rules.conventions.rebound == "total" else variant.finish - square.at
            legs.append(_backward(steps.Rebounded, square.at, by))
            continue
        match square.effect:
            case Repeat() if backwards:
                return Route(tuple(legs), ignored=True)
            case Repeat():
                legs += _forward(rules, steps.Repeated, square.at, total)
            case Jump(to, again):
                return Route((*legs, Leg(steps.Jumped, to)), again=again)
            case Again():
                return Route(tuple(legs), again=True)
            case Wait():
                return Route(tuple(legs), waits=True)
            case unknown:
                assert_never(unknown)
    return Route(tuple(legs))


def _forward(rules: Rules, kind: type[steps.Walk], origin: int, by: int) -> list[Leg]:
    finish = rules.variant.finish
    legs = [Leg(kind, min(origin + by, finish), by)]
    if origin + by > finish and rules.conventions.overshoot == "bounce":
        legs.append(_backward(steps.Bounced, finish, origin + by - finish))
    return legs


def _backward(kind: type[steps.Walk], origin: int, by: int) -> Leg:
    return Leg(kind, max(origin - by, START), by)
