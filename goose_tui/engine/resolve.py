"""A throw as a pure function: state and dice go in, steps come out."""

from collections.abc import Sequence
from dataclasses import replace

from goose_tui.engine import steps
from goose_tui.engine.conventions import FREED, SIX, Collision
from goose_tui.engine.errors import RuleError
from goose_tui.engine.route import Route, earns_bonus, lacks_six, route
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import HELD, Pawn, State, Waiting
from goose_tui.engine.turn import pass_turn, throw_for_first
from goose_tui.engine.variant import EXAMPLE_DICE, FACES, START, Dice
from goose_tui.i18n.messages import _, ngettext
from goose_tui.i18n.text import quoted


def throw(rules: Rules, state: State, dice: Sequence[int]) -> tuple[steps.Step, ...]:
    """The steps that follow when the player whose turn it is throws these dice.

    There is at least one step, and the state of the last is the state after the throw.
    """
    if state.turn is None:
        raise RuleError(_("The game is over, so nobody throws."))
    faces = checked_dice(rules, dice)
    if state.contest:
        return throw_for_first(state, state.contest, faces)
    return _Resolution(rules, state, state.turn).run(faces)


def checked_dice(rules: Rules, dice: Sequence[int]) -> Dice:
    """The dice as a tuple, if this board can throw them."""
    wanted = rules.variant.dice
    if len(dice) != wanted:
        raise RuleError(
            ngettext(
                "{board} is played with {count} die, such as {example}.",
                "{board} is played with {count} dice, such as {example}.",
                wanted,
                board=rules.variant.name,
                example=example_throw(rules),
            )
        )
    for die in dice:
        if type(die) is not int or die not in FACES:
            raise RuleError(_("A die shows 1 to 6, not {face}.", face=quoted(die)))
    return tuple(dice)


def example_throw(rules: Rules) -> str:
    """A throw of this board's dice as people write it, such as `6+3`."""
    return "+".join(map(str, EXAMPLE_DICE[: rules.variant.dice]))


class _Resolution:
    """The working of one throw of the race. The numbers are those of docs/rules.md."""

    def __init__(self, rules: Rules, state: State, seat: int) -> None:
        self.rules = rules
        self.state = state
        self.seat = seat
        self.origin = state.pawns[seat].square
        self.steps: list[steps.Step] = []

    def run(self, dice: Dice) -> tuple[steps.Step, ...]:
        pawn = self.state.pawns[self.seat]
        if lacks_six(pawn, dice):
            self.note(steps.NoSix, self.seat)
            return pass_turn(self.rules, self.steps, self.seat)
        if pawn.wait == SIX:
            self.set_wait(self.seat, 0, steps.ThrewSix)
        way = route(self.rules, pawn, dice)
        self.travel(way)  # 1 to 3
        if way.end == self.rules.variant.finish:  # 4
            return self.finish()
        if not self.collide(way.end):  # 5
            if holds_again(self.rules, self.origin):
                self.hold(self.origin, steps.Relapsed)
        elif way.waits:  # 6
            self.wait(way.end)
        elif way.again or earns_bonus(self.rules, dice):  # 7
            self.note(steps.ThrowsAgain if way.again else steps.Bonus, self.seat)
            return tuple(self.steps)
        return pass_turn(self.rules, self.steps, self.seat)

    def travel(self, way: Route) -> None:
        origin = self.origin
        if not way.legs:
            self.place(self.seat, origin)  # it has thrown all the same
        for kind, to, by in way.legs:
            self.place(self.seat, to)
            self.steps.append(
                kind(self.seat, self.state, origin, by)
                if issubclass(kind, steps.Walk)
                else kind(self.seat, self.state, origin)
            )
            origin = to
        if way.remark:
            self.note(way.remark, self.seat)

    def finish(self) -> tuple[steps.Step, ...]:
        if self.state.winner is None:
            return (*self.steps, steps.Won(self.seat, State(self.state.pawns, None, self.seat)))
        self.state = replace(self.state, places=(*self.state.places, self.seat))
        self.note(steps.Placed, self.seat)
        return pass_turn(self.rules, self.steps, self.seat)

    def collide(self, square: int) -> bool:
        """Settle a meeting, if there is one, and say whether the mover stayed."""
        others = self.others_on(square)
        if square == self.origin or not others:
            return True
        kind: type[steps.Meeting] = steps.Shared
        match meeting(self.rules, square):
            case "swap":
                kind = steps.Swapped
                for other in others:
                    self.place(other, self.origin)
            case "return":
                kind = steps.SentBack
                self.place(self.seat, self.origin)
        self.steps.append(kind(self.seat, self.state, square, others))
        return kind is not steps.SentBack

    def wait(self, square: int) -> None:
        turns = self.rules.turns(square)
        if turns == FREED:
            self.hold(square, steps.Held)
        else:
            self.set_wait(self.seat, turns, steps.NeedsSix if turns == SIX else steps.Waits)

    def hold(self, square: int, kind: type[steps.Held]) -> None:
        for other in self.others_on(square):
            if self.state.pawns[other].wait:
                self.set_wait(other, 0, steps.Freed)
        self.set_wait(self.seat, HELD, kind)

    def others_on(self, square: int) -> tuple[int, ...]:
        there = (seat for seat in self.state.seated if self.state.pawns[seat].square == square)
        return tuple(seat for seat in there if seat != self.seat)

    def place(self, seat: int, square: int) -> None:
        self.state = self.state.with_pawn(seat, Pawn(square, thrown=True))

    def set_wait(self, seat: int, wait: Waiting, kind: type[steps.Step]) -> None:
        self.state = self.state.with_pawn(seat, replace(self.state.pawns[seat], wait=wait))
        self.note(kind, seat)

    def note(self, kind: type[steps.Step], seat: int) -> None:
        self.steps.append(kind(seat, self.state))


def may_share(rules: Rules, square: int) -> bool:
    """Whether the `sharing` convention lets pawns stand together on this square."""
    sharing = rules.conventions.sharing
    if square == START:
        return sharing != "none"
    return sharing == "traps" and bool(rules.turns(square))


def meeting(rules: Rules, square: int) -> Collision:
    """What happens to a pawn that arrives on this square and finds it taken."""
    collision = rules.conventions.collision
    exempt = square == START if collision == "swap" else rules.turns(square) == FREED
    return "share" if exempt or may_share(rules, square) else collision


def holds_again(rules: Rules, square: int) -> bool:
    """Whether a mover that is sent back to this square is held there."""
    return rules.conventions.relapse == "held" and rules.turns(square) == FREED
