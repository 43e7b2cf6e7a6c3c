"""Conventions in a player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from goose_tui.engine import CHOICES, OFF, START, WAITS, Rules
from goose_tui.i18n.messages import (
    COLON,
    Text,
    Words,
    _,
    either,
    ngettext,
    pgettext,
    series,
)
from goose_tui.narration.squares import brief_way, jump_targets, typical, wait_words


class Description(NamedTuple):
    """A convention as a table has it."""

    title: Text
    label: Words
    sentence: Words


RARE = ("bonus", "rebound", "relapse", "sharing", "deadlock")
"""The conventions that few tables change."""
_GROUPS = (
    (pgettext("a group of rules", "Starting"), ("first", "start", "opening")),
    (pgettext("a group of rules", "Moving"), ("dice", "bonus")),
    (_("The squares"), None),
    (pgettext("a group of rules", "Meeting"), ("collision", "sharing", "relapse")),
    (pgettext("a group of rules", "Finishing"), ("one-die", "overshoot", "rebound", "deadlock")),
)

_CONVENTIONS = {
    "first": (_("Who begins"), {
        "random": (_("anyone"), _("The first player is picked by chance.")),
        "highest": (_("highest throw"), _(
            "Everyone throws, and the highest begins. Those who tie throw again. These throws "
            "move nobody.")),
        "listed": (_("first on the list"), _("The first player on the list begins.")),
    }),
    "start": (_("Leaving the start"), {
        "free": (_("any throw"), _("Any throw takes you off the start.")),
        "six": (_("with a six"), _(
            "To begin, a die must show a six, and you move by that whole throw. If you are back "
            "on the start later, you need none.")),
    }),
    "opening": (_("Openings"), {
        "first-throw": (_("first throw only"), _(
            "Only your very first throw can be an opening. If you are back on the start later, "
            "the same dice are an ordinary throw.")),
        "from-start": (_("from the start"), _(
            "Any throw from the start can be an opening, even after you have been sent back "
            "there.")),
        "off": (_("never"), _("No throw is an opening: all are counted out as usual.")),
    }),
    "overshoot": (_("Passing home"), {
        "bounce": (_("bounce back"), _(
            "You must land exactly on home. Throw too much and you count the rest backwards.")),
        "win": (_("wins"), _(
            "Reaching or passing home wins. This is the short game, good for young children.")),
        "stay": (_("no move"), _(
            "You must land exactly on home. Throw too much and you stay where you are.")),
    }),
    "bonus": (_("Extra throw"), {
        "none": (_("no"), _("The dice themselves never earn another throw.")),
        "six": (_("for a six"), _("A throw in which any die shows a six earns another.")),
        "double": (_("for a double"), _("A throw of two or three dice, all alike, earns another.")),
    }),
    "rebound": (_("Goose, backwards"), {
        "total": (_("back by the throw"), _(
            "Bounce back onto a goose and it sends you further back, by your whole throw.")),
        "surplus": (_("back as far again"), _(
            "Bounce back onto a goose and it sends you further back, by its own distance from "
            "home.")),
        "none": (_("does nothing"), _("Bounce back onto a goose and it does nothing.")),
    }),
    "collision": (_("Landing on a pawn"), {
        "swap": (_("swap places"), _(
            "Land on another pawn and it goes to where your throw began. Nothing happens to it "
            "there.")),
        "return": (_("you go back"), _(
            "Land on another pawn and you go back to where your throw began.")),
        "share": (_("both stay"), _("Any number of pawns may stand on one square.")),
    }),
    "relapse": (_("Back in a trap"), {
        "free": (_("stay free"), _(
            "If you are sent back to a square that holds pawns, it does not hold you.")),
        "held": (_("held again"), _(
            "If you are sent back to a square that holds pawns until they are freed, it holds "
            "you, and anyone else there goes free.")),
    }),
    "sharing": (_("Room to share"), {
        "traps": (_("start and traps"), _(
            "Pawns may stand together on the start, and on squares that make you wait.")),
        "start": (_("only the start"), _("Pawns may stand together only on the start.")),
        "none": (_("nowhere"), _("No square has room for two.")),
    }),
    "deadlock": (_("Everyone held"), {
        "draw": (_("a draw"), _("If every player is held at once, the game ends with no winner.")),
        "release": (_("all go free"), _("If every player is held at once, they all go free.")),
    }),
}  # fmt: skip


def grouped(rules: Rules) -> Iterator[tuple[Words, list[str]]]:
    """The conventions that matter at a table, in the order and under the headings of a leaflet."""
    applicable = rules.applicable
    kinds = [key for key in applicable if key not in CHOICES]
    for heading, keys in _GROUPS:
        yield heading, [key for key in keys or kinds if key in applicable]


def describe(rules: Rules, key: str) -> Description:
    """The convention `key`, with the value that these rules give it."""
    value = rules.value(key)
    if key in _CONVENTIONS and value:
        heading, values = _CONVENTIONS[key]
        return Description(heading, *values[value])
    if key == "dice":
        return Description(_("Number of dice"), *_dice(rules))
    if key == "one-die":
        return Description(_("One die near home"), *_one_die(value))
    squares = rules.squares_set_by(key)
    title = typical(squares).name
    if value is None:
        return Description(title, _("as on the board"), _("Each square keeps its own wait."))
    if targets := jump_targets(squares):
        sentence = _("Land on {at} and you go to {to}.", at=either(targets), to=value)
        if int(value) == START:
            sentence = _("Land on {at} and you go back to the start.", at=either(targets))
        return Description(title, brief_way(targets), sentence)
    _part, label, sentence = wait_words(WAITS[value])
    return Description(title, label, sentence)


def _dice(rules: Rules) -> tuple[Words, Words]:
    count = rules.dice
    label = ngettext("{count} die", "{count} dice", count)
    if rules.variant.openings and not rules.openings:
        return label, ngettext(
            "Everyone throws {count} die, so no throw is an opening.",
            "Everyone throws {count} dice, so no throw is an opening.",
            count,
        )
    return label, ngettext("Everyone throws {count} die.", "Everyone throws {count} dice.", count)


def _one_die(value: str | None) -> tuple[Words, Words]:
    if value == OFF:
        return _("no"), _("You throw all the dice, however near home you are.")
    return _("from {at}", at=value), _("A pawn on {at} or beyond throws one die.", at=value)


def square_of(rules: Rules, key: str) -> int | None:
    """The place on the board that a convention is about, if it has one."""
    places = {"start": START, "opening": START, "overshoot": rules.variant.finish}
    squares = rules.near_home if key == "one-die" else [s.at for s in rules.squares_set_by(key)]
    return next(iter(squares), places.get(key))


def choice_of(rules: Rules, key: str) -> Text:
    """A convention as the settings show it: `Passing home: bounce back`."""
    title, label, _sentence = describe(rules, key)
    return series(COLON, [title, label])
