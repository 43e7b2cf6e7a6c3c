"""Why it happened: one sentence on the rule behind each step."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from goose_tui.engine import GOOSE, START, Dice, Rules, may_share, steps
from goose_tui.i18n.messages import Text, Translator, Words, _, ngettext, sentences, series
from goose_tui.narration.conventions import choice_of, describe
from goose_tui.narration.evening import WHY_PAID, why_changed
from goose_tui.narration.log import earned_on, transcript
from goose_tui.narration.squares import faces
from goose_tui.table import Beat


class Reason(NamedTuple):
    """A sentence, and the convention that decided the matter, if one did."""

    sentence: Words
    convention: str = ""

    def cited(self, rules: Rules, as_typed: bool = True) -> Text:
        """The sentence, followed by the convention as it is typed, or as the settings show it."""
        if not (self.convention and (value := rules.value(self.convention))):
            return self.sentence
        choice = f"{self.convention}={value}" if as_typed else choice_of(rules, self.convention)
        return sentences(self.sentence, series("", ["(", choice, ")"]))


_BEGAN = {
    "random": _("The first player is picked by chance."),
    "highest": _("The highest throw begins the race."),
    "listed": _("The first player on the list begins."),
}


def reason(beat: Beat) -> Reason:
    """The rule behind a step. Players are not named, so that it fits two short lines."""
    step, rules = beat.step, beat.setup.rules
    variant = rules.variant
    match step:
        case steps.Contested() if beat.event:
            return Reason(_("Those who tie for the highest throw go again."), "first")
        case steps.Contested() | steps.Scored():
            return Reason(_("Everyone throws to see who begins, and nobody moves yet."), "first")
        case steps.Began():
            return Reason(_BEGAN[rules.conventions.first], "first")
        case steps.Opened() if beat.throw:
            return Reason(_opening(rules, beat.throw.dice, step.square), "opening")
        case steps.Repeated() if beat.throw and beat.is_grand_ride:
            return _grand_ride(rules, beat.throw.dice, step)
        case steps.Walk() if beat.throw:
            return _walk(rules, beat.throw.dice, step)
        case steps.Jumped():
            return Reason(_jump(rules, step))
        case steps.Swapped() if any(beat.before.waits[seat] for seat in step.others):
            why = _("A pawn that you land on goes to where your throw began, and waits no longer.")
            return Reason(why, "collision")
        case steps.Meeting():
            return _meeting(rules, step)
        case steps.TurnedBack():
            name = variant.special[step.origin].name
            why = _(
                "{square}: you go back to where your throw began, with no effect there.",
                square=name,
            )
            return Reason(why)
        case steps.Overshot():
            why = _(
                "You must land exactly on {at}, so a longer move is not made.", at=variant.finish
            )
            return Reason(why, "overshoot")
        case steps.Bonus():
            return Reason(describe(rules, "bonus").sentence, "bonus")
        case steps.Relapsed():
            why = _("A pawn that is sent back to a square that holds pawns is held there.")
            return Reason(why, "relapse")
        case steps.ThrowsAgain():
            name = variant.special[earned_on(beat)].name
            return Reason(_("{square} earns you another throw.", square=name))
        case steps.Released():
            return Reason(_("When every player is held, they all go free."), "deadlock")
        case steps.Won():
            return Reason(_("The first pawn to come to rest on {at} wins.", at=variant.finish))
        case steps.Placed():
            return Reason(
                _("A pawn that comes to rest on {at} takes the next place.", at=variant.finish)
            )
        case steps.Changed():
            return Reason(why_changed(beat))
        case steps.Drawn() if step.state.places:
            why = _("All who still race are held and none can free another, so the game ends.")
            return Reason(why, "deadlock")
        case steps.Drawn():
            return Reason(_("Every player is held and none can free another: a draw."), "deadlock")
    return _on_a_square(rules, step)


def explained(beats: Iterable[Beat], translate: Translator) -> Iterator[str]:
    """The log as lines of text, with the reason under each step."""
    for beat in beats:
        yield from transcript([beat], translate)
        yield "      " + translate(reason(beat).cited(beat.setup.rules))
        if beat.payment:
            yield "      " + translate(WHY_PAID[beat.payment.reason])


def _opening(rules: Rules, dice: Dice, to: int) -> Words:
    if rules.conventions.opening == "first-throw":
        return _(
            "{dice} as a first throw is an opening: straight to {to}.", dice=faces(dice), to=to
        )
    return _("{dice} from the start is an opening: straight to {to}.", dice=faces(dice), to=to)


def _walk(rules: Rules, dice: Dice, step: steps.Walk) -> Reason:
    variant, by = rules.variant, step.by
    if isinstance(step, steps.Bounced):
        sentence = _(
            "You must land exactly on {at}, so count the extra {by} back.", at=variant.finish, by=by
        )
        return Reason(sentence, "overshoot")
    if isinstance(step, steps.Rebounded):
        return Reason(_rebound(rules, variant.special[step.origin].name, by), "rebound")
    if len(step.path) < by and rules.conventions.overshoot == "win":
        sentence = _("Passing {at} is as good as landing on it.", at=variant.finish)
        return Reason(sentence, "overshoot")
    if isinstance(step, steps.Repeated):
        name = variant.special[step.origin].name
        return Reason(
            _("{square} repeats the move: {by} more, with no new throw.", square=name, by=by)
        )
    if step.origin == START and variant.opening_for(dice):
        return Reason(_no_opening(rules, faces(dice), by), "opening")
    if len(step.path) < by:
        sentence = ngettext(
            "Move forward by the throw: {count} square, but home is only {distance} away.",
            "Move forward by the throw: {count} squares, but home is only {distance} away.",
            by,
            distance=len(step.path),
        )
    else:
        sentence = ngettext(
            "Move forward by the throw: {count} square.",
            "Move forward by the throw: {count} squares.",
            by,
        )
    return Reason(sentence)


def _grand_ride(rules: Rules, dice: Dice, step: steps.Repeated) -> Reason:
    """Why one throw may go from the start to the finish: an opening is what usually stops it."""
    at = rules.variant.finish
    if len(step.path) < step.by:
        why = _("Each such square repeats the move with no limit, and passing {at} wins.", at=at)
        return Reason(why, "overshoot")
    if not rules.variant.opening_for(dice):
        why = _("Each such square repeats the move with no limit, even all the way to {at}.", at=at)
        return Reason(why)
    if rules.conventions.opening == "off":
        why = _("Openings are off, so {dice} rides all the way to {at}.", dice=faces(dice), at=at)
    else:
        why = _(
            "{dice} is an opening only as your very first throw, so now it rides to {at}.",
            dice=faces(dice),
            at=at,
        )
    return Reason(why, "opening")


def _rebound(rules: Rules, name: str, by: int) -> Words:
    if rules.conventions.rebound == "total":
        return _(
            "{square}, reached backwards, sends you back by the throw: {by}.", square=name, by=by
        )
    return _(
        "{square}, reached backwards, sends you back by its distance from home: {by}.",
        square=name,
        by=by,
    )


def _no_opening(rules: Rules, dice: str, by: int) -> Words:
    if rules.conventions.opening == "off":
        return _("Openings are off, so {dice} moves you {by}.", dice=dice, by=by)
    return _(
        "Only your very first throw can be an opening, so {dice} moves you {by}.", dice=dice, by=by
    )


def _jump(rules: Rules, step: steps.Jumped) -> Words:
    name, to = rules.variant.special[step.origin].name, step.square
    if to == START:
        return _("{square}: you go back to the start.", square=name)
    if to not in rules.variant.special:
        if to < step.origin:
            return _("{square}: you go back to {to}.", square=name, to=to)
        return _("{square}: you go on to {to}.", square=name, to=to)
    if to < step.origin:
        return _("{square}: you go back to {to}, which does nothing more.", square=name, to=to)
    return _("{square}: you go on to {to}, which does nothing more.", square=name, to=to)


def _meeting(rules: Rules, step: steps.Meeting) -> Reason:
    if isinstance(step, steps.Swapped):
        why = _("A pawn that you land on goes to where your throw began, with no effect there.")
    elif isinstance(step, steps.SentBack):
        why = _("That square is taken, so you go back to where your throw began.")
    elif rules.conventions.collision == "share":
        why = _("Pawns may stand together on any square.")
    elif may_share(rules, step.square) and step.square == START:
        return Reason(_("Pawns may stand together on the start."), "sharing")
    elif may_share(rules, step.square):
        return Reason(_("Pawns may stand together on a square that makes you wait."), "sharing")
    elif step.square == START:
        why = _("A pawn on the start stays there when another comes back to it.")
    else:
        why = _("On a square that holds pawns, nobody is sent back: both stay.")
    return Reason(why, "collision")


def _on_a_square(rules: Rules, step: steps.Step) -> Reason:
    """The reason for a step that befalls a pawn where it stands, on a special square."""
    square = rules.variant.special[step.square]
    match step:
        case steps.Ignored():
            why = _("{square} does nothing to a pawn that is moving backwards.", square=square.name)
            return Reason(why, "rebound" if square.kind == GOOSE else "")
        case steps.Visited():
            return Reason(_("{square} does not move you, and costs no turn.", square=square.name))
        case steps.NeedsSix():
            why = _("{square}: you stay until you throw a six.", square=square.name)
        case steps.NoSix():
            why = _("Without a six you stay where you are, and the turn passes.")
        case steps.ThrewSix():
            why = _("A six ends the wait, and you move by the whole throw.")
        case steps.Waits():
            why = ngettext(
                "{square}: you miss {count} turn.",
                "{square}: you miss {count} turns.",
                int(rules.turns(square.at)),
                square=square.name,
            )
        case steps.Held():
            why = _("{square}: you stay until another pawn lands here.", square=square.name)
        case steps.Freed():
            why = _("A held pawn goes free when another lands on its square.")
        case steps.Missed():
            why = _("A waiting player is passed over, and their counter drops by one.")
        case steps.PassedOver():
            why = _("A held player has no turn until another pawn lands on {at}.", at=square.at)
        case _:
            raise TypeError(f"no reason for {type(step).__name__}")
    return Reason(why, square.kind)
