"""Part 5 of a throw: what a square does when a pawn comes to rest there beside another."""

from goose_tui.engine.conventions import FREED, Collision
from goose_tui.engine.rules import Rules
from goose_tui.engine.variant import START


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
