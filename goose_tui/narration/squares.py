"""What squares do, in words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import assert_never

from goose_tui.engine import (
    FACES,
    FREED,
    GOOSE,
    SIX,
    START,
    Again,
    Back,
    Dice,
    Jump,
    Nothing,
    Repeat,
    RuleError,
    Rules,
    Square,
    State,
    Wait,
    checked_dice,
    example_throw,
)
from goose_tui.i18n.messages import Text, Words, _, listed, ngettext, pgettext, sentences
from goose_tui.i18n.square_names import usual_name
from goose_tui.i18n.text import quoted

Family = tuple[Square, ...]
MOST_FAMILIES = 12
"""More than this are too many to take in."""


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


def families(rules: Rules, by_picture: bool = False) -> list[Family]:
    """The special squares, with those of one kind and one name that act alike put together."""
    return _grouped(rules, lambda each: (each.name, each.picture if by_picture else ""))


def kinds(rules: Rules) -> list[Family]:
    """The same whatever their names, for where there are too many families to list."""
    return _grouped(rules, lambda each: each.kind)


def _grouped(rules: Rules, likeness: Callable[[Square], object]) -> list[Family]:
    groups: dict[object, list[Square]] = {}
    for each in rules.variant.squares:
        groups.setdefault((each.kind, _act(rules, each), likeness(each)), []).append(each)
    return [tuple(group) for group in groups.values()]


def _act(rules: Rules, square: Square) -> object:
    """What a square does, wherever it may lead."""
    match square.effect:
        case Jump(again=again, by=by):
            return Jump, again, by
        case Wait():
            return Wait, rules.turns(square.at)
        case Nothing():
            return Nothing, bool(square.story)
    return square.effect


def typical(family: Sequence[Square]) -> Square:
    """A square to stand for several. It has their name and their picture, if they share one."""
    first = family[0]
    if any(each.name != first.name for each in family):
        first = replace(first, name=usual_name(first.kind))
    return (
        first
        if all(each.picture == first.picture for each in family)
        else replace(first, picture="")
    )


def brief(rules: Rules, family: Sequence[Square]) -> Words:
    """Two or three words for a legend."""
    match family[0].effect:
        case Repeat():
            return _("move again")
        case Again():
            return _("throw again")
        case Wait():
            turns = rules.turns(family[0].at)
            if isinstance(turns, int):
                return ngettext("miss {count}", "miss {count}", turns)
            return _("held") if turns == FREED else _("needs a 6")
        case Jump(again=again, by=by):
            where = _brief_way(_targets(family), by)
            return _("{where}, throw", where=where) if again else where
        case Back():
            return _("turn back")
        case Nothing():
            return _("a story") if family[0].story else _("no effect")
        case unknown:
            assert_never(unknown)


def _brief_way(targets: Mapping[int, int], by: int) -> Words:
    if by:
        return _("on {by}", by=by) if by > 0 else _("back {by}", by=-by)
    if len(ends := set(targets.values())) == 1:
        return _("to start") if START in ends else _("to {to}", to=min(ends))
    if all(to < at for at, to in targets.items()):
        return _("jump back")
    return _("jump on") if all(to > at for at, to in targets.items()) else _("jump")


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
            if turns == SIX:
                return _("Stay until you throw a six, and then move by that whole throw.")
            return ngettext("Miss {count} turn.", "Miss {count} turns.", turns)
        case Jump(again=again, by=by):
            way = _counts(by) if by else _leads(_targets(family))
            return sentences(way, _("Then throw again.") if again else "")
        case Back():
            return _("Go back to where your throw began.")
        case Nothing():
            return _("Hear its story.") if family[0].story else _("Nothing happens here.")
        case unknown:
            assert_never(unknown)


def _counts(by: int) -> Words:
    if by < 0:
        return ngettext("Go back {count} square.", "Go back {count} squares.", -by)
    return ngettext("Go on {count} square.", "Go on {count} squares.", by)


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
    home = variant.home or pgettext("the finish", "home")
    if at == variant.finish and rules.conventions.overshoot == "win":
        return _("{at}, {home}: reach it or pass it to win.", at=at, home=home)
    if at == variant.finish:
        return _("{at}, {home}: land exactly here to win.", at=at, home=home)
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
