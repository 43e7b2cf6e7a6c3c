"""Where a lone pawn can get to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from goose_tui.engine.conventions import CHOICES
from goose_tui.engine.effects import SIX
from goose_tui.engine.errors import RuleError
from goose_tui.engine.route import route
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Pawn
from goose_tui.engine.variant import START, Dice
from goose_tui.i18n.messages import Text, _, listed, sentences

_NEVER_IN_ROUTE = {"first", "bonus", "collision", "relapse", "sharing", "deadlock"}
"""The conventions that are known not to change where a lone pawn lands."""


def dead_ends(rules: Rules) -> list[int]:
    """The squares where a pawn can rest but never finish from, even alone.

    No wait holds the pawn, but it must be able to leave a `"six"` square by a throw with a six.
    """
    throws, one_of_each_total = rules.variant.throws, _one_of_each_total(rules)
    home = Pawn(rules.variant.finish, thrown=True)
    onward: dict[Pawn, set[Pawn]] = defaultdict(set)
    backward: dict[Pawn, set[Pawn]] = defaultdict(set)
    for pawn in (Pawn(), *(Pawn(square, thrown=True) for square in range(home.square))):
        needs_six = rules.needs_six(pawn.square)
        for dice in throws if pawn.square == START or needs_six else one_of_each_total:
            landed = Pawn(route(rules, pawn, dice).end, thrown=True)
            onward[pawn].add(landed)
            if 6 in dice or not needs_six:
                backward[landed].add(pawn)
    return sorted({pawn.square for pawn in _reach(Pawn(), onward) - _reach(home, backward)})


def leads_back_to_start(rules: Rules) -> bool:
    """Whether a throw can carry a pawn from the track back to the start."""
    throws = _one_of_each_total(rules)
    pawns = (Pawn(square, thrown=True) for square in range(1, rules.variant.finish))
    return any(route(rules, pawn, dice).end == START for pawn in pawns for dice in throws)


def check_finishable(rules: Rules) -> None:
    """Refuse house rules under which a pawn could be stuck for ever."""
    if rules.changes and (stuck := dead_ends(rules)):
        problem = _(
            "With these conventions a pawn could never finish {board} from square {squares}.",
            board=rules.variant.name,
            squares=listed(stuck, most=5),
        )
        fix = _("Choose other conventions, or change the board.")
        raise RuleError(sentences(problem, why_stuck(rules, stuck), fix))


def may_have_dead_ends(rules: Rules) -> bool:
    """Whether a table has changed a convention that could give its board a dead end."""
    changes = rules.changes
    return bool(changes.keys() & (CHOICES.keys() - _NEVER_IN_ROUTE)) or SIX in changes.values()


def why_stuck(rules: Rules, stuck: Iterable[int]) -> Text:
    """The rule that makes one of these squares a dead end, where it is easy to overlook."""
    finish, dice = rules.variant.finish, rules.variant.dice
    for square in stuck:
        if rules.conventions.overshoot == "stay" and finish - square < dice:
            return _(
                "Too high a throw is no move, so a pawn on {at} needs a throw of {distance}, and "
                "these dice throw at least {least}.",
                at=square,
                distance=finish - square,
                least=dice,
            )
        if rules.needs_six(square):
            return _("Square {at} must be left by a throw that shows a six.", at=square)
    return ""


def _one_of_each_total(rules: Rules) -> list[Dice]:
    """Off the start, only a throw's total matters."""
    return list({sum(dice): dice for dice in rules.variant.throws}.values())


def _reach(first: Pawn, links: Mapping[Pawn, Iterable[Pawn]]) -> set[Pawn]:
    seen, queue = {first}, [first]
    while queue:
        new = set(links.get(queue.pop(), ())) - seen
        seen |= new
        queue += new
    return seen
