"""Where a lone pawn can get to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from goose_tui.engine.errors import RuleError
from goose_tui.engine.route import lacks_six, route
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Pawn
from goose_tui.engine.variant import START, Dice
from goose_tui.i18n.messages import Text, _, listed, sentences


def dead_ends(rules: Rules) -> list[int]:
    """The squares where a pawn can rest but never finish from, even alone.

    No wait holds the pawn, but one that needs a six must be able to leave by a throw with a six.
    """
    new, home = Pawn.new(rules), Pawn(rules.variant.finish, thrown=True)
    onward: dict[Pawn, set[Pawn]] = defaultdict(set)
    backward: dict[Pawn, set[Pawn]] = defaultdict(set)
    for pawn in (new, *(Pawn(square, thrown=True) for square in range(home.square))):
        needs_six = rules.needs_six(pawn.square)
        for dice in _telling_throws(rules, pawn):
            landed = Pawn(route(rules, pawn, dice).end, thrown=True)
            onward[pawn].add(landed)
            if 6 in dice or not needs_six:
                backward[landed].add(pawn)
    return sorted({pawn.square for pawn in _reach(new, onward) - _reach(home, backward)})


def leads_back_to_start(rules: Rules) -> bool:
    """Whether a throw can carry a pawn from the track back to the start."""
    pawns = (Pawn(square, thrown=True) for square in range(1, rules.variant.finish))
    routes = (route(rules, pawn, dice) for pawn in pawns for dice in _telling_throws(rules, pawn))
    return any(each.end == START for each in routes)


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


def why_stuck(rules: Rules, stuck: Iterable[int]) -> Text:
    """The rule that makes one of these squares a dead end, where it is easy to overlook."""
    finish = rules.variant.finish
    for square in stuck:
        dice = rules.dice_at(square)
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


def _telling_throws(rules: Rules, pawn: Pawn) -> Iterable[Dice]:
    """The throws that move a pawn. Where only the total matters, one of each."""
    throws = [dice for dice in rules.throws_at(pawn.square) if not lacks_six(pawn, dice)]
    if pawn.square == START or rules.needs_six(pawn.square):
        return throws
    return {sum(dice): dice for dice in throws}.values()


def _reach(first: Pawn, links: Mapping[Pawn, Iterable[Pawn]]) -> set[Pawn]:
    seen, queue = {first}, [first]
    while queue:
        new = set(links.get(queue.pop(), ())) - seen
        seen |= new
        queue += new
    return seen
