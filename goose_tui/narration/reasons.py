"""Why it happened: one sentence on the rule behind each step."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from goose_tui.engine import GOOSE, START, Rules, may_share, steps
from goose_tui.narration.log import earned_on, transcript
from goose_tui.narration.squares import faces, leads, name_of, place, stay
from goose_tui.table import Beat, Setup
from goose_tui.text import counted


class Reason(NamedTuple):
    """A sentence, and the convention that decided the matter, if one did."""

    sentence: str
    convention: str = ""

    def setting(self, rules: Rules) -> str:
        """The convention as it is written on the command line."""
        value = rules.value(self.convention) if self.convention else None
        return f"{self.convention}={value}" if value else ""

    def cited(self, rules: Rules) -> str:
        """The sentence, with the convention after it."""
        setting = self.setting(rules)
        return f"{self.sentence} ({setting})" if setting else self.sentence


_BEGAN = {
    "random": "The first player is picked by chance.",
    "highest": "The highest throw begins the race.",
    "listed": "The first player on the list begins.",
}


def reason(rules: Rules, beat: Beat) -> Reason:
    """The rule behind a step. Players are not named, so that it fits two short lines."""
    step, variant = beat.step, rules.variant
    match step:
        case steps.Contested() if beat.throw:
            return Reason("Those who tie for the highest throw go again.", "first")
        case steps.Contested() | steps.Scored():
            return Reason("Everyone throws to see who begins, and nobody moves yet.", "first")
        case steps.Began():
            return Reason(_BEGAN[rules.conventions.first], "first")
        case steps.Meeting():
            return _meeting(rules, step)
        case steps.Travel():
            return _travel(rules, beat, step)
        case steps.Ignored():
            square = variant.special[step.square]
            sentence = f"{square.name} does nothing to a pawn that is moving backwards."
            return Reason(sentence, "rebound" if square.kind == GOOSE else "")
        case steps.Waits() | steps.Held():
            square = variant.special[step.square]
            return Reason(f"{square.name}: you {stay(rules.turns(square.at))}.", square.kind)
        case steps.Freed():
            kind = variant.special[step.square].kind
            return Reason("A held pawn goes free when another lands on its square.", kind)
        case steps.ThrowsAgain():
            return Reason(f"{name_of(variant, earned_on(beat))} earns you another throw.")
        case steps.Released():
            return Reason("When every player is held, they all go free.", "deadlock")
        case steps.Missed():
            sentence = "A waiting player is passed over, and their counter drops by one."
            return Reason(sentence, variant.special[step.square].kind)
        case steps.PassedOver():
            sentence = f"A held player has no turn until another pawn lands on {step.square}."
            return Reason(sentence, variant.special[step.square].kind)
        case steps.Won():
            return Reason(f"The first pawn to come to rest on {variant.finish} wins.")
        case steps.Drawn():
            return Reason("Every player is held and none can free another: a draw.", "deadlock")
    raise TypeError(f"no reason for {type(step).__name__}")


def explained(setup: Setup, beats: Iterable[Beat]) -> Iterator[str]:
    """The log as lines of text, with the reason under each step."""
    for beat in beats:
        yield from transcript(setup, [beat])
        yield f"      {reason(setup.rules, beat).cited(setup.rules)}"


def _travel(rules: Rules, beat: Beat, step: steps.Travel) -> Reason:
    variant = rules.variant
    dice = beat.throw.dice if beat.throw else ()
    if isinstance(step, steps.Opened):
        when = (
            "as a first throw" if rules.conventions.opening == "first-throw" else "from the start"
        )
        return Reason(f"{faces(dice)} {when} is an opening: straight to {step.square}.", "opening")
    if not isinstance(step, steps.Walk):
        square = variant.special[step.origin]
        idle = ", which does nothing more" if step.square in variant.special else ""
        return Reason(f"{square.name}: you {leads([square])}{idle}.")
    if isinstance(step, steps.Bounced):
        sentence = f"You must land exactly on {variant.finish}, so count the extra {step.by} back."
        return Reason(sentence, "overshoot")
    if isinstance(step, steps.Rebounded):
        by = "the throw" if rules.conventions.rebound == "total" else "its distance from home"
        name = name_of(variant, step.origin)
        return Reason(f"{name}, reached backwards, sends you back by {by}: {step.by}.", "rebound")
    if len(step.path) < step.by and rules.conventions.overshoot == "win":
        return Reason(f"Passing {variant.finish} is as good as landing on it.", "overshoot")
    if isinstance(step, steps.Repeated):
        name = name_of(variant, step.origin)
        return Reason(f"{name} repeats the move: {step.by} more, with no new throw.")
    if step.origin == START and variant.opening_for(dice):
        off = rules.conventions.opening == "off"
        why = "Openings are off" if off else "Only your very first throw can be an opening"
        return Reason(f"{why}, so {faces(dice)} moves you {step.by}.", "opening")
    short = f", but home is only {len(step.path)} away" * (len(step.path) < step.by)
    return Reason(f"Move forward by the throw: {counted(step.by, 'square')}{short}.")


def _meeting(rules: Rules, step: steps.Meeting) -> Reason:
    if isinstance(step, steps.Swapped):
        sentence = "A pawn that you land on goes to where your throw began, with no effect there."
    elif isinstance(step, steps.SentBack):
        sentence = "That square is taken, so you go back to where your throw began."
    elif rules.conventions.collision == "share":
        sentence = "Pawns may stand together on any square."
    elif may_share(rules, step.square):
        where = place(START) if step.square == START else "a square that makes you wait"
        return Reason(f"Pawns may stand together on {where}.", "sharing")
    elif step.square == START:
        sentence = "Nobody is ever swapped off the start."
    else:
        sentence = "On a square that holds pawns, nobody is sent back: both stay."
    return Reason(sentence, "collision")
