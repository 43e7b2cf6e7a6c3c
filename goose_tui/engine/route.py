"""Parts 1 to 3 of a throw: where the dice take a pawn, whoever else is on the board."""

from typing import NamedTuple, assert_never

from goose_tui.engine import steps
from goose_tui.engine.effects import SIX, Back, Jump, Repeat, Retreat, Wait
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Pawn
from goose_tui.engine.variant import GOOSE, START, Dice, Square


class Leg(NamedTuple):
    """One stretch of a route: the type of the step that reports it, and that step's details."""

    step: type[steps.Travel]
    to: int
    by: int = 0
    cause: Square | None = None
    convention: str = ""


class Route(NamedTuple):
    """The legs of a throw, and what ended them."""

    origin: int
    legs: tuple[Leg, ...]
    """Empty if the move was not made."""
    acted: Square | None = None
    """The last square whose effect applied, if that ended the route. Its wait or throw follows."""
    stopped_by: type[steps.Overshot | steps.Ignored] | None = None

    @property
    def end(self) -> int:
        """Where the pawn comes to rest."""
        return self.legs[-1].to if self.legs else self.origin

    @property
    def wait(self) -> Wait | None:
        return self.acted.effect.wait if self.acted else None

    @property
    def again(self) -> bool:
        return self.acted is not None and self.acted.effect.again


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

    This always ends: the pawn only advances until it turns, and only goes back after that.
    """
    variant, origin, total = rules.variant, pawn.square, sum(dice)
    opening = variant.opening_for(dice) if origin == START else None
    if opening and may_open(rules, pawn):
        return Route(origin, (Leg(steps.Opened, opening.to, convention="opening"),))

    convention = "opening" if opening else "one-die" if origin in rules.near_home else ""
    first = Leg(steps.Moved, origin + total, total, convention=convention)
    if not (legs := _forward(rules, first)):
        return Route(origin, legs, stopped_by=steps.Overshot)
    while square := rules.squares.get(legs[-1].to):
        backwards = issubclass(legs[-1].step, steps.WalkBack)
        if backwards and square.kind == GOOSE:
            if rules.conventions.rebound == "none":
                return Route(origin, legs, stopped_by=steps.Ignored)
            by = total if rules.conventions.rebound == "total" else variant.finish - square.at
            legs += (Leg(steps.Rebounded, max(square.at - by, START), by, square, "rebound"),)
            continue
        match square.effect.move:
            case None:
                return Route(origin, legs, square)
            case Repeat() | Retreat() if backwards:
                return Route(origin, legs, stopped_by=steps.Ignored)
            case Repeat():
                onward = _forward(rules, Leg(steps.Repeated, square.at + total, total, square))
                if not onward:
                    return Route(origin, legs, stopped_by=steps.Overshot)
                legs += onward
            case Retreat():
                legs += (Leg(steps.Retreated, square.at - total, total, square),)
            case Jump(to):
                jump = Leg(steps.Jumped, to, 0, square, variant.convention_at.get(square.at, ""))
                return Route(origin, (*legs, jump), square)
            case Back():
                return Route(origin, (*legs, Leg(steps.TurnedBack, origin, cause=square)), square)
            case unknown:
                assert_never(unknown)
    return Route(origin, legs)


def _forward(rules: Rules, leg: Leg) -> tuple[Leg, ...]:
    """A leg as `overshoot` has it, if it would pass the finish: none, if that is forbidden."""
    finish, overshoot = rules.variant.finish, rules.conventions.overshoot
    if (surplus := leg.to - finish) <= 0:
        return (leg,)
    if overshoot == "win":
        return (leg._replace(to=finish, convention="overshoot"),)
    bounce = Leg(steps.Bounced, max(finish - surplus, START), surplus, convention="overshoot")
    return (leg._replace(to=finish), bounce) if overshoot == "bounce" else ()
