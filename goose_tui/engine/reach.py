"""Where a lone pawn can get to."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations_with_replacement

from goose_tui.engine.errors import RuleError
from goose_tui.engine.route import route
from goose_tui.engine.rules import Rules
from goose_tui.engine.state import Pawn
from goose_tui.engine.variant import FACES, START, Dice
from goose_tui.wording import _, listed


def dead_ends(rules: Rules) -> list[int]:
    """The squares where a pawn can rest but never finish from, even alone and never waiting."""
    throws = list(combinations_with_replacement(FACES, rules.variant.dice))
    one_of_each_total = _one_of_each_total(rules)
    home = Pawn(rules.variant.finish, thrown=True)
    onward: dict[Pawn, set[Pawn]] = defaultdict(set)
    backward: dict[Pawn, set[Pawn]] = defaultdict(set)
    for pawn in (Pawn(), *(Pawn(square, thrown=True) for square in range(home.square))):
        for dice in throws if pawn.square == START else one_of_each_total:
            landed = Pawn(route(rules, pawn, dice).end, thrown=True)
            onward[pawn].add(landed)
            backward[landed].add(pawn)
    return sorted({pawn.square for pawn in _reach(Pawn(), onward) - _reach(home, backward)})


def leads_back_to_start(rules: Rules) -> bool:
    """Whether a throw can carry a pawn from the track back to the start."""
    throws = _one_of_each_total(rules)
    pawns = (Pawn(square, thrown=True) for square in range(1, rules.variant.finish))
    return any(route(rules, pawn, dice).end == START for pawn in pawns for dice in throws)


def check_finishable(rules: Rules) -> None:
    """Refuse conventions under which a pawn could be stuck for ever."""
    if stuck := dead_ends(rules):
        raise RuleError(
            _(
                "With these conventions a pawn could never finish {board} from square {squares}. "
                "Choose other conventions, or change the board.",
                board=rules.variant.name,
                squares=listed(stuck, most=5),
            )
        )


def _one_of_each_total(rules: Rules) -> list[Dice]:
    """Off the start, only a throw's total matters."""
    throws = combinations_with_replacement(FACES, rules.variant.dice)
    return list({sum(dice): dice for dice in throws}.values())


def _reach(first: Pawn, links: Mapping[Pawn, Iterable[Pawn]]) -> set[Pawn]:
    seen, queue = {first}, [first]
    while queue:
        new = set(links.get(queue.pop(), ())) - seen
        seen |= new
        queue += new
    return seen
