"""Reads the `[[square]]` and `[[opening]]` tables of a variant."""

import unicodedata
from dataclasses import replace
from typing import get_args

from goose_tui.engine import CHOICES, FACES, FREED, WAIT_CHOICES, Effect, Opening, Square, Turns
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.text import counted, fold, quoted

LONGEST_KIND = 30
LONGEST_NAME = 60
EFFECTS: tuple[Effect, ...] = get_args(Effect)


def read_squares(board: Fields, finish: int) -> tuple[Square, ...]:
    """The special squares in order along the track, leaving out those beyond repair."""
    squares: list[Square] = []
    taken: dict[int, Fields] = {}
    for fields in board.tables("square"):
        pattern = _read_square(fields, finish)
        if fields.given.get("at") == []:
            fields.complain("at", "The list is empty.", "Name a square, such as at = 5.")
        for at in fields.each("at", values.whole, range(1, finish)):
            if at in taken:
                what = f"Square {at} is given twice{_first_given(taken[at], 'at')}."
                fields.complain("at", what, "Keep one of them, or move one.")
            elif pattern:
                squares.append(replace(pattern, at=at))
            taken.setdefault(at, fields)
    return tuple(sorted(squares, key=lambda square: square.at))


def read_openings(board: Fields, finish: int, dice: int | None) -> tuple[Opening, ...]:
    """The openings that are right. `dice` is None if the board's own number is wrong."""
    openings: list[Opening] = []
    taken: dict[tuple[int, ...], Fields] = {}
    for fields in board.tables("opening"):
        example = str([6, 3, 1][: dice or 2])
        fields.allow(("dice", "to"))
        fields.require(dice=example, to="11")
        faces = tuple(fields.each("dice", values.whole, FACES))
        to = fields.get("to", values.whole, range(1, finish + 1))
        if dice and "dice" in fields.given and len(fields.listed("dice")) != dice:
            what = f"This board is played with {counted(dice, 'die', 'dice')}."
            fields.complain("dice", what, f"Give one face for each die, such as {example}.")
        elif len(faces) == dice:
            first = taken.setdefault(tuple(sorted(faces)), fields)
            if first is not fields:
                what = f"The opening {list(faces)} is given twice{_first_given(first, 'dice')}."
                fields.complain("dice", what, "Keep one: the order of the dice does not count.")
            elif to:
                openings.append(Opening(faces, to))
    return tuple(openings)


def _read_square(fields: Fields, finish: int) -> Square | None:
    """What one table says of its squares, apart from where they are."""
    fields.allow(("at", "kind", "name", "effect", "to", "again", "turns"))
    fields.require(at="5", kind='"goose"', effect='"repeat"')
    written = fields.get("kind", _kind) or "?"
    name = fields.get("name", values.text, LONGEST_NAME) or _capitalised(written)
    effect = fields.get("effect", values.choice, EFFECTS)
    to = fields.get("to", values.whole, range(finish + 1))
    again = fields.get("again", values.flag)
    turns = fields.get("turns", _turns)
    if effect is None:
        return None
    _check_keys_fit(fields, effect, bool(again))
    square = Square(0, fold(written), name, effect)
    if effect == "jump":
        return None if to is None else replace(square, to=to, again=bool(again))
    if effect == "wait" and square.kind in CHOICES:
        what = f"A wait square's kind becomes a convention, and {quoted(written)} is one already."
        fields.complain("kind", what, "Choose another word.")
        return None
    return replace(square, turns=turns or 1) if effect == "wait" else square


def _check_keys_fit(fields: Fields, effect: Effect, again: bool) -> None:
    if effect == "jump" and "to" not in fields.given:
        fields.complain("to", "This jump has no target.", "Say where it leads, such as to = 12.")
    if effect == "wait" and "turns" not in fields.given:
        fields.complain("turns", "This wait has no length.", 'Add turns = 1 to 9, or "freed".')
    stray = {
        "to": "to" in fields.given and effect != "jump",
        "again": again and effect not in ("jump", "again"),
        "turns": "turns" in fields.given and effect != "wait",
    }
    for key in (key for key, is_stray in stray.items() if is_stray):
        owner = "wait" if key == "turns" else "jump"
        what = f'This means nothing with effect = "{effect}".'
        fields.complain(key, what, f'Take it out, or write effect = "{owner}".')


def _kind(value: object) -> str:
    """The kind as written. Folding can lengthen a word, and the folded one is what is saved."""
    written = values.text(value, LONGEST_KIND)
    values.text(fold(written), LONGEST_KIND)
    return written


def _capitalised(word: str) -> str:
    return unicodedata.normalize("NFC", word[0].title() + word[1:])


def _turns(value: object) -> Turns:
    word = values.choice(value, WAIT_CHOICES)
    return FREED if word == FREED else int(word)


def _first_given(fields: Fields, key: str) -> str:
    line = fields.report.line((*fields.place, key))
    return f", first on line {line}" if line else ""
