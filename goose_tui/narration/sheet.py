"""The rule sheet, made from a variant and the conventions in force."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from goose_tui.engine import CHOICES, START, Pawn, Rules, route
from goose_tui.narration.conventions import wording
from goose_tui.narration.squares import does, faces, families
from goose_tui.text import counted, listed


class Section(NamedTuple):
    """A heading, and its paragraphs, each with a lead-in that may be empty."""

    heading: str
    paragraphs: list[tuple[str, str]]


def rule_sheet(rules: Rules) -> list[Section]:
    """Everything a player needs to know of this table."""
    variant = rules.variant
    race = (
        f"Take turns to throw {counted(variant.dice, 'die', 'dice')} and move forward by the "
        f"total. Pawns begin on the start, off the track, and the first to get home to "
        f"{variant.finish} wins. Only the square you land on counts."
    )
    sections = [
        Section(
            f"Game of the Goose: {variant.name}", [("", p) for p in (variant.about, race) if p]
        ),
        Section("The squares", list(_squares(rules))),
        Section("This table's conventions", list(_conventions(rules))),
        Section("Fine points", [("", point) for point in _fine_points(rules)]),
    ]
    return [section for section in sections if section.paragraphs]


def sheet_lines(rules: Rules, width: int = 78) -> Iterator[str]:
    """The rule sheet as lines of text."""
    for number, (heading, paragraphs) in enumerate(rule_sheet(rules)):
        yield from ["", heading] if number else [heading]
        for lead, text in paragraphs:
            yield from wrap(
                f"{lead} {text}".strip(),
                width,
                initial_indent="  ",
                subsequent_indent="    ",
                break_on_hyphens=False,
            )


def _squares(rules: Rules) -> Iterator[tuple[str, str]]:
    for family in families(rules):
        yield f"{family[0].name} ({listed(s.at for s in family)}):", f"{does(rules, family)}."
    if rules.variant.openings and rules.conventions.opening != "off":
        ways = (f"{faces(each.dice)} goes straight to {each.to}" for each in rules.variant.openings)
        yield "Openings, from the start:", f"{listed(ways)}, with the dice in any order."


def _conventions(rules: Rules) -> Iterator[tuple[str, str]]:
    changes = rules.changes
    for key in rules.applicable:
        if key in CHOICES or key in changes:
            title, _, sentence = wording(rules, key)
            setting = f"{key}={rules.value(key)}{', a house rule' if key in changes else ''}"
            yield f"{title} ({setting}):", sentence.removeprefix(f"{title}: ")


def _fine_points(rules: Rules) -> Iterator[str]:
    variant = rules.variant
    effects = {square.effect for square in variant.squares}
    if "jump" in effects or variant.openings:
        yield "A square that you jump to, or reach by an opening, has no effect of its own."
    if rules.conventions.collision != "share":
        yield "Pawns meet only on the square where a throw ends, and not if it began there."
    if "wait" in effects:
        yield "The turn on which you arrive is not one of those that you miss."
    if rules.value("inn") == "1":
        yield (
            "Some rule books say that the inn keeps you while the others take their next two "
            "turns. That is one missed turn. Tables that read it as two set inn=2."
        )
    if rules.conventions.opening == "first-throw" and (totals := _rides_home(rules)):
        yield (
            f"Only your very first throw can be an opening. A pawn that is back on the start "
            f"later and throws {listed(totals, 'or')} rides all the way to {variant.finish}. "
            f"opening=from-start closes that door."
        )


def _rides_home(rules: Rules) -> list[int]:
    """The totals of openings that would win outright if they were counted out instead."""
    returned = Pawn(START, thrown=True)
    dice = (opening.dice for opening in rules.variant.openings)
    return sorted({sum(d) for d in dice if route(rules, returned, d).end == rules.variant.finish})
