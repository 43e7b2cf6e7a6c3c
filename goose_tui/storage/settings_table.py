"""The settings, and how they are read from the keys of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from goose_tui.engine import RuleError, check_finishable
from goose_tui.storage import values
from goose_tui.storage.fields import Fields
from goose_tui.storage.seat_list import read_seats
from goose_tui.storage.variant_table import read_rules
from goose_tui.storage.variants import DEFAULT, VariantError, find_variant
from goose_tui.table import SPEEDS, Seat, Speed

FORMAT = 1
THEMES = ("auto", "night", "day", "terminal")
LONGEST_PATH = 4096


@dataclass(frozen=True, slots=True)
class Settings:
    """What is remembered from one game to the next."""

    players: tuple[Seat, ...] = (Seat("Player"), Seat("Gander", bot=True))
    variant: str = DEFAULT
    """A short name or an absolute path."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """The conventions that differ from the variant's own."""
    own_dice: bool = False
    speed: Speed = "normal"
    theme: str = "auto"
    odds: bool = False
    bell: bool = True


def read_settings(fields: Fields, remarks: Fields) -> dict[str, Any]:
    """The settings that are given and right, by key.

    Mistakes go to the report of `fields`. A board's file that has gone or broken is no mistake
    in this table, so it goes to the report of `remarks`.
    """
    fields.check_format(FORMAT)
    found = {
        "players": read_seats(fields, "players"),
        "speed": fields.get("speed", values.choice, SPEEDS),
        "theme": fields.get("theme", values.choice, THEMES),
        **{key: fields.get(key, values.flag) for key in ("own_dice", "odds", "bell")},
        **_read_board(fields, remarks),
    }
    return {key: value for key, value in found.items() if value is not None}


def _read_board(fields: Fields, remarks: Fields) -> dict[str, Any]:
    """The variant and its conventions, which only make sense together."""
    given = "variant" in fields.given
    reference = fields.get("variant", values.text, LONGEST_PATH) if given else DEFAULT
    if reference is None:
        return {}
    try:
        entry = find_variant(reference)
    except VariantError as error:
        what = f"{values.shown(Path(reference).name)} cannot be played."
        blamed = remarks if error.path.is_absolute() else fields
        blamed.complain("variant", what, str(error.problems[0]))
        return {}
    rules = read_rules(fields.table("rules"), entry.variant)
    try:
        if rules.changes.keys() & {"opening", "overshoot", "rebound"}:  # the ones that steer a pawn
            check_finishable(rules)
    except RuleError as error:
        fields.complain("rules", "These do not fit the board.", str(error))
        return {"variant": entry.reference}
    return {"variant": entry.reference, "rules": rules.changes}
