"""A variant as a table of plain values, and back. Variant files and saved games share it."""

import unicodedata
from dataclasses import asdict, fields, replace
from typing import Any

from goose_tui.art.files import gallery_names
from goose_tui.engine import (
    CHOICES,
    EXAMPLE_DICE,
    FACES,
    FREED,
    WAIT_CHOICES,
    Again,
    Effect,
    Jump,
    Opening,
    Repeat,
    Rules,
    Square,
    Variant,
    Wait,
    dead_ends,
)
from goose_tui.storage import values
from goose_tui.storage.checker import Checker
from goose_tui.text import fold, quoted
from goose_tui.wording import Text, _, listed, ngettext, sentences

FORMAT = 1
FINISHES = range(12, 121)
DICE = range(1, 4)
FINES = range(10)
LONGEST_KEY, LONGEST_NAME, LONGEST_KIND, LONGEST_ABOUT = 255, 60, 30, 1000
EFFECTS: dict[str, type[Effect]] = {"repeat": Repeat, "again": Again, "jump": Jump, "wait": Wait}
"""Each effect by its word. Its fields are the keys that a `[[square]]` gives it."""

_EFFECT_OF_KEY = {field.name: word for word, kind in EFFECTS.items() for field in fields(kind)}


def read_variant(board: Checker, key: str, check_finish: bool = False) -> Variant:
    """As much of the variant as is right. `check_finish` adds the one check that is slow."""
    board.check_format(FORMAT)
    board.allow(("format", "name", "about", "finish", "dice", "rules", "opening", "square"))
    board.require(format=str(FORMAT), name='"My Board"', finish="63", dice="2")
    finish = board.get("finish", values.whole, FINISHES)
    dice = board.get("dice", values.whole, DICE)
    variant = Variant(
        key=key,
        name=board.get("name", values.text, LONGEST_NAME) or key,
        about=board.get("about", _about) or "",
        finish=finish or FINISHES[-1],
        dice=dice or DICE[0],
        squares=_read_squares(board, finish or FINISHES[-1]),
        openings=_read_openings(board, finish or FINISHES[-1], dice),
    )
    variant = replace(variant, conventions=read_rules(board.table("rules"), variant).conventions)
    if check_finish and finish and dice:
        _check_finish(board, variant)
    return variant


def read_rules(table: Checker, variant: Variant) -> Rules:
    """The variant under those conventions in the table that are right."""
    rules = Rules.of(variant)
    table.allow(rules.choices)
    for key, choices in rules.choices.items():
        if value := table.get(key, values.choice, choices):
            rules = rules.changed(key, value)
    return rules


def variant_table(variant: Variant) -> dict[str, Any]:
    """The table that `read_variant` turns into this variant again."""
    alike: dict[Square, list[int]] = {}
    for square in variant.squares:
        alike.setdefault(replace(square, at=0), []).append(square.at)
    conventions = variant.conventions
    return {
        "format": FORMAT,
        "name": variant.name,
        "about": variant.about,
        "finish": variant.finish,
        "dice": variant.dice,
        "rules": {key: getattr(conventions, key) for key in CHOICES} | dict(conventions.waits),
        "opening": [asdict(opening) for opening in variant.openings],
        "square": [_square_table(square, at) for square, at in alike.items()],
    }


def _square_table(square: Square, at: list[int]) -> dict[str, Any]:
    effect = next(word for word, kind in EFFECTS.items() if isinstance(square.effect, kind))
    table = {"at": at, "kind": square.kind, "name": square.name, "effect": effect}
    extras = {"picture": square.picture, "fine": square.fine}
    return table | asdict(square.effect) | {key: value for key, value in extras.items() if value}


def _read_squares(board: Checker, finish: int) -> tuple[Square, ...]:
    squares: list[Square] = []
    taken: dict[int, Checker] = {}
    for table in board.tables("square"):
        table.allow(("at", "kind", "name", "picture", "fine", "effect", *_EFFECT_OF_KEY))
        table.require(at="5", kind='"goose"', effect='"repeat"')
        kind = table.get("kind", _kind) or "?"
        name = table.get("name", values.text, LONGEST_NAME) or _capitalised(kind)
        picture = table.get("picture", values.choice, gallery_names()) or ""
        fine = table.get("fine", values.whole, FINES) or 0
        effect = _read_effect(table, kind, finish)
        if table.given.get("at") == []:
            table.complain("at", _("The list is empty."), _("Name a square, such as at = 5."))
        for at in table.each("at", values.whole, range(1, finish)):
            if at in taken:
                what = sentences(_("Square {at} is given twice.", at=at), _first(taken[at], "at"))
                table.complain("at", what, _("Keep one of them, or move one."))
            elif effect:
                squares.append(Square(at, fold(kind), name, effect, picture, fine))
            taken.setdefault(at, table)
    return tuple(sorted(squares, key=lambda square: square.at))


def _read_effect(table: Checker, kind: str, finish: int) -> Effect | None:
    word = table.get("effect", values.choice, EFFECTS)
    to = table.get("to", values.whole, range(finish + 1))
    again = table.get("again", values.flag)
    turns = table.get("turns", values.choice, WAIT_CHOICES) or "1"
    for key, owner in _EFFECT_OF_KEY.items():
        harmless = key == "again" and (not again or word == "again")
        if word and word != owner and key in table.given and not harmless:
            what = _("This means nothing with {setting}.", setting=f'effect = "{word}"')
            mend = _("Take it out, or write {setting}.", setting=f'effect = "{owner}"')
            table.complain(key, what, mend)
    match word:
        case "repeat":
            return Repeat()
        case "again":
            return Again()
        case "jump" if "to" not in table.given:
            mend = _("Say where it leads, such as to = 12.")
            table.complain("to", _("This jump has no target."), mend)
        case "jump" if to is not None:
            return Jump(to, bool(again))
        case "wait":
            if "turns" not in table.given:
                mend = _('Add turns = 1 to 9, or "freed".')
                table.complain("turns", _("This wait has no length."), mend)
            if fold(kind) not in CHOICES:
                return Wait(FREED if turns == FREED else int(turns))
            what = _(
                "A wait square's kind becomes a convention, and {kind} is one already.",
                kind=quoted(kind),
            )
            table.complain("kind", what, _("Choose another word."))
    return None


def _read_openings(board: Checker, finish: int, dice: int | None) -> tuple[Opening, ...]:
    """The openings that are right. `dice` is None if the board's own number is wrong."""
    openings: list[Opening] = []
    taken: dict[tuple[int, ...], Checker] = {}
    example = str(list(EXAMPLE_DICE[: dice or 2]))
    for table in board.tables("opening"):
        table.allow(("dice", "to"))
        table.require(dice=example, to="11")
        faces = table.each("dice", values.whole, FACES)
        to = table.get("to", values.whole, range(1, finish + 1))
        if dice and "dice" in table.given and len(table.as_list("dice")) != dice:
            what = ngettext(
                "This board is played with {count} die.",
                "This board is played with {count} dice.",
                dice,
            )
            mend = _("Give one face for each die, such as {example}.", example=example)
            table.complain("dice", what, mend)
        elif len(faces) == dice:
            first = taken.setdefault(tuple(sorted(faces)), table)
            if first is not table:
                what = _("The opening {dice} is given twice.", dice=str(faces))
                mend = _("Keep one: the order of the dice does not count.")
                table.complain("dice", sentences(what, _first(first, "dice")), mend)
            elif to:
                openings.append(Opening(tuple(faces), to))
    return tuple(openings)


def _check_finish(board: Checker, variant: Variant) -> None:
    if stuck := dead_ends(Rules.of(variant)):
        what = ngettext(
            "The finish cannot be reached from square {squares}.",
            "The finish cannot be reached from squares {squares}.",
            len(stuck),
            squares=listed(stuck, most=8),
        )
        mends = [_("Move or take out a square that keeps turning pawns back.")]
        if variant.conventions.overshoot == "bounce":
            mends.append(_("Make sure that some throw lands exactly on the finish."))
        board.complain("finish", what, sentences(*mends))


def _first(table: Checker, key: str) -> Text:
    line = table.findings.line((*table.path, key))
    return _("The first is on line {number}.", number=line) if line else ""


def _about(value: object) -> str:
    """A paragraph, which may be empty or run over several lines."""
    if isinstance(value, str):
        value = " ".join(value.split())
    return "" if value == "" else values.text(value, LONGEST_ABOUT)


def _kind(value: object) -> str:
    """The kind as written. Folding can lengthen a word, and the folded one is what is saved."""
    written = values.text(value, LONGEST_KIND)
    values.text(fold(written), LONGEST_KIND)
    return written


def _capitalised(word: str) -> str:
    return unicodedata.normalize("NFC", word[0].title() + word[1:])
