"""What squares do, in words."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from goose_tui.engine import (
    FACES,
    FREED,
    GOOSE,
    START,
    Again,
    Dice,
    Jump,
    Repeat,
    RuleError,
    Rules,
    Square,
    State,
    Wait,
    checked_dice,
    example_throw,
)
from goose_tui.text import quoted
from goose_tui.wording import Text, Words, _, listed, ngettext, sentences


def faces(dice: Dice) -> str:
    """`6+3`."""
    return "+".join(map(str, dice))


def parse_dice(rules: Rules, text: str) -> Dice:
    """The dice that someone wrote as `6+3` or `6 3`."""
    parts = [part.strip() for part in text.split("+")] if "+" in text else text.split()
    for part in parts:
        if part not in map(str, FACES):
            problem = _("A die shows 1 to 6, not {face}.", face=quoted(part))
            remedy = _("Write a throw like {example}.", example=example_throw(rules))
            raise RuleError(sentences(problem, remedy))
    return checked_dice(rules, [int(part) for part in parts])


def families(rules: Rules, by_picture: bool = False) -> list[tuple[Square, ...]]:
    """The special squares, with those of one name that act alike put together."""
    groups: dict[object, list[Square]] = {}
    for each in rules.variant.squares:
        again = isinstance(each.effect, Jump) and each.effect.again
        acts = (type(each.effect), again, rules.turns(each.at))
        likeness = (each.kind, each.name, each.picture if by_picture else "", acts)
        groups.setdefault(likeness, []).append(each)
    return [tuple(group) for group in groups.values()]


def brief(rules: Rules, family: Sequence[Square]) -> Words:
    """Two or three words for a legend."""
    match family[0].effect:
        case Repeat():
            return _("move again")
        case Again():
            return _("throw again")
        case Wait():
            turns = rules.turns(family[0].at)
            return _("held") if turns == FREED else ngettext("miss {count}", "miss {count}", turns)
        case Jump(to, again):
            if len(set(_targets(family).values())) > 1:
                return _("jump, throw") if again else _("jump")
            if to == START:
                return _("to start, throw") if again else _("to start")
            return _("to {to}, throw", to=to) if again else _("to {to}", to=to)


def does(rules: Rules, family: Sequence[Square]) -> Text:
    """What these squares do to a pawn that arrives, as an order to the player."""
    match family[0].effect:
        case Repeat():
            return _("Move on by the same number again.")
        case Again():
            return _("Throw again.")
        case Wait():
            if (turns := rules.turns(family[0].at)) == FREED:
                return _("Stay until another pawn lands here.")
            return ngettext("Miss {count} turn.", "Miss {count} turns.", turns)
        case Jump(again=again):
            return sentences(_leads(_targets(family)), _("Then throw again.") if again else "")


def _targets(family: Sequence[Square]) -> dict[int, int]:
    return {each.at: each.effect.to for each in family if isinstance(each.effect, Jump)}


def _leads(targets: Mapping[int, int]) -> Words:
    """Where some `jump` squares of one kind send a pawn."""
    *earlier, (at, to) = targets.items()
    if not earlier:
        if to == START:
            return _("Go back to the start.")
        return _("Go back to {to}.", to=to) if to < at else _("Go on to {to}.", to=to)
    chained = all(targets[one] == other for one, other in pairwise(targets))
    if earlier[1:] and chained and to != START:
        return _("Go on to the next of these (from {at}, to {to}).", at=at, to=to)
    return _("Go {ways}.", ways=listed(_way(*each) for each in targets.items()))


def _way(at: int, to: int) -> Words:
    if to == START:
        return _("from {at} to the start", at=at)
    return _("from {at} to {to}", at=at, to=to)


def about_square(rules: Rules, at: int, stakes: bool = False) -> Text:
    """What a square does, for someone who points at it."""
    variant = rules.variant
    if at == START:
        return _("The start: every pawn begins here, off the track.")
    if at == variant.finish and rules.conventions.overshoot == "bounce":
        return _("{at}, home: land exactly here to win.", at=at)
    if at == variant.finish:
        return _("{at}, home: reach it or pass it to win.", at=at)
    if at not in variant.special:
        return _("{at}: a plain square, where nothing happens.", at=at)
    square = variant.special[at]
    about = [_("{at}, {square}:", at=at, square=square.name), does(rules, [square])]
    if square.kind == GOOSE and "rebound" in rules.applicable:
        if rules.conventions.rebound == "none":
            about.append(_("Going backwards, it does nothing."))
        else:
            about.append(_("Going backwards, it sends you back."))
    if stakes and square.fine:
        about.append(_("Its fine is {fine}.", fine=square.fine))
    return sentences(*about)


def who_is_on(at: int, names: Sequence[str], state: State) -> Text:
    """The pawns on a square, if there are any."""
    if not (there := [names[seat] for seat in state.on_board if state.squares[seat] == at]):
        return ""
    return ngettext("{names} is here.", "{names} are here.", len(there), names=listed(there))
