"""What squares do, in words."""

from collections.abc import Sequence
from itertools import pairwise

from goose_tui.engine import (
    EXAMPLE_DICE,
    FACES,
    FREED,
    GOOSE,
    START,
    Dice,
    RuleError,
    Rules,
    Square,
    Turns,
    Variant,
    checked_dice,
)
from goose_tui.text import counted, listed, quoted


def place(square: int) -> str:
    """A square as it is named in a sentence."""
    return "the start" if square == START else str(square)


def faces(dice: Dice) -> str:
    """`6+3`."""
    return "+".join(map(str, dice))


def parse_dice(rules: Rules, text: str) -> Dice:
    """The dice that someone wrote as `6+3` or `6 3`."""
    parts = [part.strip() for part in text.split("+")] if "+" in text else text.split()
    for part in parts:
        if part not in map(str, FACES):
            example = faces(EXAMPLE_DICE[: rules.variant.dice])
            raise RuleError(
                f"A die shows 1 to 6, not {quoted(part)}. Write a throw like {example}."
            )
    return checked_dice(rules, [int(part) for part in parts])


def name_of(variant: Variant, at: int) -> str:
    """The name of a special square."""
    return variant.special[at].name


def families(rules: Rules) -> list[tuple[Square, ...]]:
    """The special squares, with those of one name that act alike put together."""
    groups: dict[object, list[Square]] = {}
    for each in rules.variant.squares:
        likeness = (each.kind, each.name, each.effect, each.again, rules.turns(each.at))
        groups.setdefault(likeness, []).append(each)
    return [tuple(group) for group in groups.values()]


def stay(turns: Turns) -> str:
    """What a wait costs, as an order to the player."""
    if turns == FREED:
        return "stay until another pawn lands here"
    return f"miss {counted(turns, 'turn')}"


def brief(rules: Rules, family: Sequence[Square]) -> str:
    """Two or three words for a legend."""
    square = family[0]
    match square.effect:
        case "repeat":
            return "move again"
        case "again":
            return "throw again"
        case "wait":
            turns = rules.turns(square.at)
            return "held" if turns == FREED else f"miss {turns}"
        case "jump":
            one_target = len({each.to for each in family}) == 1
            target = f"to {square.to or 'start'}" if one_target else "jump"
            return f"{target}, throw" if square.again else target


def does(rules: Rules, family: Sequence[Square]) -> str:
    """What these squares do to a pawn that arrives, as an order to the player."""
    square = family[0]
    match square.effect:
        case "repeat":
            return "move on by the same number again"
        case "again":
            return "throw again"
        case "wait":
            return stay(rules.turns(square.at))
        case "jump":
            return leads(family) + ", then throw again" * square.again


def leads(family: Sequence[Square]) -> str:
    """Where some `jump` squares of one kind send a pawn."""
    *earlier, last = family
    if not earlier:
        return f"go {'back' if last.to < last.at else 'on'} to {place(last.to)}"
    if earlier[1:] and all(one.to == other.at for one, other in pairwise(family)):
        return f"go on to the next of these (from {last.at}, to {place(last.to)})"
    return "go " + listed(f"from {each.at} to {place(each.to)}" for each in family)


def about_square(rules: Rules, at: int) -> str:
    """What a square does, for someone who points at it."""
    variant = rules.variant
    if at == START:
        return "The start: every pawn begins here, off the track."
    if at == variant.finish:
        exact = rules.conventions.overshoot == "bounce"
        return f"{at}, home: {'land exactly here' if exact else 'reach it or pass it'} to win."
    if square := variant.special.get(at):
        sentence = f"{at}, {square.name}: {does(rules, [square])}."
        if square.kind == GOOSE and "rebound" in rules.applicable:
            sends = rules.conventions.rebound != "none"
            sentence += f" Going backwards, it {'sends you back' if sends else 'does nothing'}."
        return sentence
    return f"{at}: a plain square, where nothing happens."
