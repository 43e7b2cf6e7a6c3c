"""Parts 1 to 3 of a throw: where the dice take a pawn, whoever else is on the board."""

from typing import NamedTuple, assert_never

from goose_tui.engine import steps
from goose_tui.engine.conventions import SIX
from goose_tui.engine.effects import Again, Back, Jump, Nothing, Repeat, Wait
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

    origin: int
    legs: tuple[Leg, ...]
    """Empty if the move was not made."""
    again: bool = False
    """The square earned another throw."""
    waits: bool = False
    """A `wait` effect applied."""
    remark: type[steps.Step] | None = None
    """The kind of step that says why the pawn went no further, if that needs saying."""

    @property
    def end(self) -> int:
        """Where the pawn comes to rest."""
        return self.legs[-1].to if self.legs else self.origin


def may_open(rules: Rules, pawn: Pawn) -> bool:
    """Whether this pawn's next throw can be an opening."""
    opening = rules.conventions.opening
    allowed = opening == "from-start" or (opening == "first-throw" and not pawn.thrown)
    return allowed and pawn.square == START


def lacks_six(pawn: Pawn, dice: Dice) -> bool:
    """Whether the pawn waits for a six, and these dice leave it waiting."""
    return pawn.wait == SIX and 6 not in dice


def earns_bonus(rules: Rules, dice: Dice) -> bool:
    """Whether the dice themselves earn another throw."""
    bonus, is_double = rules.conventions.bonus, len(dice) > 1 and len(set(dice)) == 1
    return (bonus == "six" and 6 in dice) or (bonus == "double" and is_double)


def route(rules: Rules, pawn: Pawn, dice: Dice) -> Route:
    """Follow the dice and the squares until a pawn that is free to move comes to rest.

    This always ends: the pawn only advances until it bounces, and only retreats after that.
    """
    variant, origin, total = rules.variant, pawn.square, sum(dice)
    if may_open(rules, pawn) and (opening := variant.opening_for(dice)):
        return _leap(rules, Route(origin, (Leg(steps.Opened, opening.to),)))

    legs = _forward(rules, steps.Moved, origin, total)
    if not legs:
        return Route(origin, legs, remark=steps.Overshot)
    while square := variant.special.get(legs[-1].to):
        backwards = legs[-1].kind in (steps.Bounced, steps.Rebounded)
        if backwards and square.kind == GOOSE:
            if rules.conventions.rebound == "none":
                return Route(origin, legs, remark=steps.Ignored)
            by = total if rules.conventions.rebound == "total" else variant.finish - square.at
            legs += (_backward(steps.Rebounded, square.at, by),)
            continue
        match square.effect:
            case Repeat() if backwards:
                return Route(origin, legs, remark=steps.Ignored)
            case Repeat():
                if not (onward := _forward(rules, steps.Repeated, square.at, total)):
                    return Route(origin, legs, remark=steps.Overshot)
                legs += onward
            case Jump(to, again):
                return _leap(rules, Route(origin, (*legs, Leg(steps.Jumped, to)), again=again))
            case Back():
                return Route(origin, (*legs, Leg(steps.TurnedBack, origin)))
            case Again():
                return Route(origin, legs, again=True)
            case Wait():
                return Route(origin, legs, waits=True)
            case Nothing():
                return Route(origin, legs, remark=steps.Visited)
            case unknown:
                assert_never(unknown)
    return Route(origin, legs)


def _leap(rules: Rules, way: Route) -> Route:
    """The target of a leap has no effect. That takes nothing from a square that has none."""
    target = rules.variant.special.get(way.end)
    return way._replace(remark=steps.Visited) if target and target.effect == Nothing() else way


def _forward(rules: Rules, kind: type[steps.Walk], origin: int, by: int) -> tuple[Leg, ...]:
    """The legs of one move by the total: none, if `overshoot` forbids it."""
    finish, overshoot = rules.variant.finish, rules.conventions.overshoot
    leg, surplus = Leg(kind, min(origin + by, finish), by), origin + by - finish
    if surplus <= 0 or overshoot == "win":
        return (leg,)
    return (leg, _backward(steps.Bounced, finish, surplus)) if overshoot == "bounce" else ()


def _backward(kind: type[steps.Walk], origin: int, by: int) -> Leg:
    return Leg(kind, max(origin - by, START), by)
