"""Counting by hand, in words. None of them gives away the total, or where the move ends."""

from typing import Final

from goose_tui.engine import steps
from goose_tui.i18n.messages import COLON, Text, Words, _, pgettext, sentences, series
from goose_tui.table import Count, Counting

COUNTING_NAMES: Final[dict[str, Words]] = {
    "auto": pgettext("a way of counting, in one word that is also typed", "auto"),
    "hop": pgettext("a way of counting, in one word that is also typed", "hop"),
    "add": pgettext("a way of counting, in one word that is also typed", "add"),
}


def how_counts(name: str, counting: Counting) -> Words:
    return {
        "auto": _("{name}'s pawn moves by itself.", name=name),
        "hop": _("{name} hops the pawn, square by square.", name=name),
        "add": _("{name} adds the dice, and then hops the pawn.", name=name),
    }[counting]


def wait_a_moment(name: str) -> Words:
    """For a press that came too soon after the last."""
    return _("{name}: wait a moment, then throw", name=name)


def what_to_count(count: Count) -> Text:
    """What an unfinished count asks of its player."""
    assert count.stop
    if count.wants_total and count.wrong_totals:
        return _("Count the pips again.")
    if count.wants_total:
        return _("How many together?") if count.throw.dice[1:] else _("How many pips?")
    step = count.after.beats[count.stop.beat].step
    hop = _("Hop back!") if isinstance(step, steps.WalkBack) else _("Hop on!")
    if count.has_total and not count.hops:
        return sentences(_("Yes, {total}!", total=sum(count.throw.dice)), hop)
    return series(COLON, [step.cause.name if step.cause else "", hop])
