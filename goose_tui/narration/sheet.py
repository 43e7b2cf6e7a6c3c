"""The rule sheet, made from a variant and the conventions in force."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from goose_tui.engine import (
    CHOICES,
    FREED,
    START,
    Again,
    Effect,
    Jump,
    Pawn,
    Rules,
    Square,
    leads_back_to_start,
    may_share,
    route,
)
from goose_tui.narration.conventions import describe
from goose_tui.narration.evening import WHY_PAID
from goose_tui.narration.squares import does, faces, families
from goose_tui.table.stakes import FIRST_COUNTERS, Due
from goose_tui.wording import (
    Text,
    Translator,
    Words,
    _,
    either,
    listed,
    ngettext,
    sentences,
    series,
)

_WIDTH = 78


class Paragraph(NamedTuple):
    text: Text
    lead: Text = ""
    """A few words before it that name its subject."""
    square: Square | None = None
    """One of the squares that it is about."""


class Section(NamedTuple):
    heading: Words
    paragraphs: list[Paragraph]


def rule_sheet(rules: Rules, stakes: bool = False) -> list[Section]:
    """Everything a player needs to know of this table."""
    variant = rules.variant
    race = sentences(
        ngettext(
            "Take turns to throw {count} die and move forward by the total.",
            "Take turns to throw {count} dice and move forward by the total.",
            variant.dice,
        ),
        _(
            "Pawns begin on the start, off the track, and the first to get home to {finish} wins. "
            "Only the square you land on counts.",
            finish=variant.finish,
        ),
    )
    title = _("Game of the Goose: {board}", board=variant.name)
    sections = [
        Section(title, [Paragraph(text) for text in (variant.about, race) if text]),
        Section(_("The squares"), list(_squares(rules))),
        Section(_("This table's conventions"), list(_conventions(rules))),
        Section(_("Stakes"), list(map(Paragraph, _stakes(rules))) if stakes else []),
        Section(_("Fine points"), [Paragraph(point) for point in _fine_points(rules)]),
    ]
    return [section for section in sections if section.paragraphs]


def sheet_lines(rules: Rules, translate: Translator, stakes: bool = False) -> Iterator[str]:
    """The rule sheet as lines of text."""
    for number, (heading, paragraphs) in enumerate(rule_sheet(rules, stakes)):
        if number:
            yield ""
        yield translate(heading)
        for text, lead, _square in paragraphs:
            yield from wrap(
                translate(sentences(lead, text)),
                _WIDTH,
                initial_indent="  ",
                subsequent_indent="    ",
                break_on_hyphens=False,
            )


def _squares(rules: Rules) -> Iterator[Paragraph]:
    for family in families(rules):
        numbers = listed(square.at for square in family)
        lead = _("{square} ({numbers}):", square=family[0].name, numbers=numbers)
        yield Paragraph(does(rules, family), lead, family[0])
    if rules.variant.openings and rules.conventions.opening != "off":
        ways = (
            _("{dice} goes straight to {to}.", dice=faces(opening.dice), to=opening.to)
            for opening in rules.variant.openings
        )
        text = sentences(*ways, _("The dice may be in any order."))
        yield Paragraph(text, _("Openings, from the start:"))


def _conventions(rules: Rules) -> Iterator[Paragraph]:
    changes = rules.changes
    for key in rules.applicable:
        title, _label, sentence = describe(rules, key)
        setting = f"{key}={rules.value(key)}"
        if key in changes:
            lead = _("{title} ({setting}, a house rule):", title=title, setting=setting)
            yield Paragraph(sentence, lead)
        elif key in CHOICES:
            yield Paragraph(sentence, _("{title} ({setting}):", title=title, setting=setting))


def _stakes(rules: Rules) -> Iterator[Text]:
    yield _(
        "Stakes are counters, never money, and change no move. Each player begins the evening "
        "with {first}, and may go into debt.",
        first=FIRST_COUNTERS,
    )
    yield WHY_PAID[Due.ENTRY]
    fined = ((square.name, square.fine) for square in rules.variant.squares if square.fine)
    if fines := [series(" ", each) for each in dict.fromkeys(fined)]:
        yield sentences(WHY_PAID[Due.FINE], _("The fines are: {fines}.", fines=listed(fines)))
    if rules.conventions.collision != "share":
        yield WHY_PAID[Due.COLLISION]
    yield sentences(
        WHY_PAID[Due.PRIZE],
        _("Nothing is paid while playing on. After a draw the pot stays for the next race."),
    )


def _fine_points(rules: Rules) -> Iterator[Words]:
    variant = rules.variant
    if any(isinstance(square.effect, Jump) for square in variant.squares):
        yield _("A square that you jump to has no effect of its own.")
    if variant.openings and rules.conventions.opening != "off":
        yield _("A square that you reach by an opening has no effect of its own.")
    if rules.conventions.collision != "share":
        yield _("Pawns meet only on the square where a throw ends, and not if it began there.")
        yield from _meetings(rules)
    if any(rules.turns(square.at) not in (0, FREED) for square in variant.squares):
        yield _("The turn on which you arrive is not one of those that you miss.")
    if rules.value("inn") == "1":
        yield _(
            "Some rule books say that the inn keeps you while the others take their next two "
            "turns. That is one missed turn. Tables that read it as two set inn=2."
        )
    if rules.conventions.opening == "first-throw" and (totals := _rides_home(rules)):
        yield _(
            "Only your very first throw can be an opening. A pawn that is back on the start later "
            "and throws {totals} rides all the way to {finish}. opening=from-start closes that "
            "door.",
            totals=either(totals),
            finish=variant.finish,
        )


def _meetings(rules: Rules) -> Iterator[Words]:
    """The odd cases of landing on a pawn that can come up at this table."""
    squares, swaps = rules.variant.squares, rules.conventions.collision == "swap"
    traps = [each.at for each in squares if rules.turns(each.at) and not may_share(rules, each.at)]
    if swaps and traps:
        yield _("A waiting pawn that is swapped away waits no longer.")
    if not swaps and any(rules.turns(at) == FREED for at in traps):
        yield _("On a square that holds pawns until they are freed, nobody is sent back.")
    if not swaps and any(_earns_a_throw(square.effect) for square in squares):
        yield _("If you are sent back, you lose any extra throw.")
    if not may_share(rules, START) and leads_back_to_start(rules):
        if swaps:
            yield _("If you come back to the start, any pawns there stay, and you join them.")
        else:
            yield _("If you come back to the start and a pawn is there, you are sent back too.")


def _earns_a_throw(effect: Effect) -> bool:
    return isinstance(effect, Again) or (isinstance(effect, Jump) and effect.again)


def _rides_home(rules: Rules) -> list[int]:
    """The totals of openings that would win outright if they were counted out instead."""
    returned = Pawn(START, thrown=True)
    dice = (opening.dice for opening in rules.variant.openings)
    return sorted({sum(d) for d in dice if route(rules, returned, d).end == rules.variant.finish})
