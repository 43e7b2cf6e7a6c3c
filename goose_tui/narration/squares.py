"""What squares do, in words."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, assert_never

from goose_tui.engine import (
    FACES,
    GOOSE,
    START,
    Dice,
    Effect,
    Game,
    RuleError,
    Rules,
    Square,
    State,
    Wait,
    checked_dice,
    example_throw,
)
from goose_tui.engine.effects import Back, Jump, Repeat, Retreat
from goose_tui.i18n.messages import Text, Words, _, listed, ngettext, pgettext, sentences, series
from goose_tui.i18n.square_names import usual_name
from goose_tui.i18n.text import quoted

Family = tuple[Square, ...]
"""Squares that share one entry on the rule sheet."""
MOST_FAMILIES = 12
"""A rule sheet with more families than this groups its squares by kind."""


class Part(NamedTuple):
    """A move or a wait, in two or three words for a legend, and as an order to the player."""

    brief: Words
    order: Words


class WaitWords(NamedTuple):
    """A wait as a part of an effect, and as the value of a convention."""

    part: Part
    label: Words
    sentence: Words


def faces(dice: Dice) -> str:
    """`6+3`."""
    return "+".join(map(str, dice))


def parse_dice(game: Game, text: str) -> Dice:
    """The dice that someone wrote as `6+3` or `6 3`, for a game's next throw."""
    rules, state = game.rules, game.state
    parts = [part.strip() for part in text.split("+")] if "+" in text else text.split()
    for part in parts:
        if part not in map(str, FACES):
            problem = _("A die shows 1 to 6, not {face}.", face=quoted(part))
            remedy = _("Write a throw like {example}.", example=example_throw(rules, state))
            raise RuleError(sentences(problem, remedy))
    return checked_dice(rules, state, [int(part) for part in parts])


def families(rules: Rules) -> list[Family]:
    """The special squares, with those of one kind and one name that act alike put together."""
    return _grouped(rules, lambda each: each.name)


def kinds(rules: Rules) -> list[Family]:
    """The same whatever their names, for where there are too many families to list."""
    return _grouped(rules, lambda each: each.group)


def _grouped(rules: Rules, key: Callable[[Square], object]) -> list[Family]:
    groups: dict[object, list[Square]] = {}
    for each in rules.squares.values():
        groups.setdefault((each.kind, _effect_without_target(each), key(each)), []).append(each)
    return [tuple(group) for group in groups.values()]


def _effect_without_target(square: Square) -> object:
    effect = square.effect
    if isinstance(effect.move, Jump):
        return replace(effect, move=replace(effect.move, to=START))
    return bool(square.story) if effect == Effect() else effect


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


def brief(family: Sequence[Square]) -> Text:
    """Two or three words for a legend."""
    effect = family[0].effect
    parts = series(", ", (part.brief for part in _parts(family)))
    if effect.again:
        return _("{where}, throw", where=parts) if parts else _("throw again")
    return parts or (_("a story") if family[0].story else _("no effect"))


def describe_effect(family: Sequence[Square]) -> Text:
    """What these squares do to a pawn that arrives, as an order to the player."""
    orders = sentences(*(part.order for part in _parts(family)))
    if family[0].effect.again:
        return sentences(orders, _("Then throw again.") if orders else _("Throw again."))
    return orders or (_("Hear its story.") if family[0].story else _("Nothing happens here."))


def _parts(family: Sequence[Square]) -> Iterator[Part]:
    """The words for the move and for the wait, of which an effect may have either or both."""
    match family[0].effect.move:
        case Repeat():
            yield Part(_("move again"), _("Move on by the same number again."))
        case Jump(by=by):
            targets = jump_targets(family)
            yield Part(
                brief_way(targets, by), _order_by_distance(by) if by else _order_by_target(targets)
            )
        case Back():
            yield Part(_("turn back"), _("Go back to where your throw began."))
        case Retreat():
            yield Part(_("move back"), _("Move back by the same number."))
        case None:
            pass
        case unknown:
            assert_never(unknown)
    if wait := family[0].effect.wait:
        yield wait_words(wait).part


def wait_words(wait: Wait) -> WaitWords:
    turns = wait.turns
    if wait.until_passed:
        return WaitWords(
            Part(_("until passed"), _("Stay until another pawn lands here or passes you.")),
            _("held until passed"),
            _("You are held until another pawn passes you, or lands there and is held instead."),
        )
    if wait.until_freed and turns:
        order = ngettext(
            "Miss {count} turn, unless another pawn lands here first and waits instead.",
            "Miss {count} turns, unless another pawn lands here first and waits instead.",
            turns,
        )
        return WaitWords(
            Part(_("miss up to {turns}", turns=turns), order),
            ngettext("{count} turn or rescue", "{count} turns or rescue", turns),
            ngettext(
                "You miss {count} turn, unless another pawn lands there first and waits instead.",
                "You miss {count} turns, unless another pawn lands there first and waits instead.",
                turns,
            ),
        )
    if wait.until_freed:
        return WaitWords(
            Part(_("held"), _("Stay until another pawn lands here.")),
            _("held until freed"),
            _("You are held until another pawn lands there and is held instead."),
        )
    if wait.until_six:
        order = _("Stay until you throw a six, and then move by that whole throw.")
        return WaitWords(
            Part(_("needs a 6"), order),
            _("until a six"),
            _("You stay until you throw a six, and then move by that whole throw."),
        )
    order = ngettext("Miss {count} turn.", "Miss {count} turns.", turns)
    return WaitWords(
        Part(ngettext("miss {count}", "miss {count}", turns), order),
        ngettext("miss {count} turn", "miss {count} turns", turns),
        ngettext(
            "Land there and you miss {count} turn.", "Land there and you miss {count} turns.", turns
        ),
    )


def brief_way(targets: Mapping[int, int], by: int = 0) -> Words:
    if by:
        return _("on {by}", by=by) if by > 0 else _("back {by}", by=-by)
    if len(ends := set(targets.values())) == 1:
        return _("to start") if START in ends else _("to {to}", to=min(ends))
    if all(to < at for at, to in targets.items()):
        return _("jump back")
    return _("jump on") if all(to > at for at, to in targets.items()) else _("jump")


def _order_by_distance(by: int) -> Words:
    if by < 0:
        return ngettext("Go back {count} square.", "Go back {count} squares.", -by)
    return ngettext("Go on {count} square.", "Go on {count} squares.", by)


def jump_targets(squares: Iterable[Square]) -> dict[int, int]:
    """Where each of the jumps among these squares leads, by its number."""
    return {s.at: s.effect.move.to for s in squares if isinstance(s.effect.move, Jump)}


def _order_by_target(targets: Mapping[int, int]) -> Words:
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
        six = _("You need a six to begin.") if rules.conventions.start == "six" else ""
        return sentences(_("The start: every pawn begins here, off the track."), six)
    home = variant.home or pgettext("the finish", "home")
    if at == variant.finish and rules.conventions.overshoot == "win":
        return _("{at}, {home}: reach it or pass it to win.", at=at, home=home)
    if at == variant.finish:
        return _("{at}, {home}: land exactly here to win.", at=at, home=home)
    one_die = _("From here you throw one die.") if at in rules.near_home else ""
    if at not in rules.squares:
        return sentences(_("{at}: a plain square, where nothing happens.", at=at), one_die)
    square = rules.squares[at]
    about = [_("{at}, {square}:", at=at, square=square.name), describe_effect([square])]
    if square.kind == GOOSE and "rebound" in rules.applicable:
        if rules.conventions.rebound == "none":
            about.append(_("Going backwards, it does nothing."))
        else:
            about.append(_("Going backwards, it sends you back."))
    if stakes and square.fine:
        about.append(_("Its fine is {fine}.", fine=square.fine))
    return sentences(*about, one_die)


def who_is_on(at: int, names: Sequence[str], state: State) -> Text:
    """The pawns on a square, if there are any."""
    if not (there := [names[seat] for seat in state.on_board if state.squares[seat] == at]):
        return ""
    return ngettext("{names} is here.", "{names} are here.", len(there), names=listed(there))
