"""A variant as a table of plain values, and back. Variant files and saved games share it."""

from dataclasses import replace
from typing import Any

from goose_tui.engine import CHOICES, Rules, Square, Variant
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.variants.squares import LONGEST_NAME, read_openings, read_squares

FORMAT = 1
FINISHES = range(12, 121)
DICE = range(1, 4)
LONGEST_ABOUT = 1000
KEYS = ("format", "name", "about", "finish", "dice", "rules", "opening", "square")


def read_variant(fields: Fields, key: str) -> Variant | None:
    """As much of the variant as is right, or None without a track. Mistakes go to the report."""
    fields.check_format(FORMAT)
    fields.allow(KEYS)
    fields.require(format=str(FORMAT), name='"My Board"', finish="63", dice="2")
    finish = fields.get("finish", values.whole, FINISHES)
    dice = fields.get("dice", values.whole, DICE)
    variant = Variant(
        key=key,
        name=fields.get("name", values.text, LONGEST_NAME) or "This board",
        about=fields.get("about", _about) or "",
        finish=finish or FINISHES[-1],
        dice=dice or DICE[0],
        squares=read_squares(fields, finish or FINISHES[-1]),
        openings=read_openings(fields, finish or FINISHES[-1], dice),
    )
    rules = read_rules(fields.table("rules"), variant)
    return replace(variant, conventions=rules.conventions) if finish and dice else None


def read_rules(fields: Fields, variant: Variant) -> Rules:
    """The variant under those conventions in the table that are right."""
    rules = Rules.of(variant)
    fields.allow(rules.choices)
    for key, choices in rules.choices.items():
        if value := fields.get(key, values.choice, choices):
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
        "opening": [{"dice": list(each.dice), "to": each.to} for each in variant.openings],
        "square": [_square_table(square, places) for square, places in alike.items()],
    }


def _square_table(square: Square, places: list[int]) -> dict[str, Any]:
    table = {"at": places, "kind": square.kind, "name": square.name, "effect": square.effect}
    if square.effect == "jump":
        return {**table, "to": square.to, "again": square.again}
    return {**table, "turns": square.turns} if square.effect == "wait" else table


def _about(value: object) -> str:
    """A paragraph, which may be empty or run over several lines."""
    if isinstance(value, str):
        value = " ".join(value.split())
    return "" if value == "" else values.text(value, LONGEST_ABOUT)
