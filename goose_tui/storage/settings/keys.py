"""The settings, and how they are read from the keys of a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from goose_tui.engine import RuleError, check_finishable
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.report import Report
from goose_tui.storage.seat_list import read_seats
from goose_tui.storage.variants import VariantError, find_variant
from goose_tui.storage.variants.board import read_rules
from goose_tui.storage.variants.lookup import DEFAULT
from goose_tui.table import SPEEDS, Seat, Speed

FORMAT = 1
THEMES = ("auto", "night", "day", "terminal")
KEYS = ("players", "variant", "rules", "own_dice", "speed", "theme", "odds")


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
    """Only a shared table rings, so this lasts for a guest's visit and is no key of the file."""


def read_settings(fields: Fields, remarks: Report) -> Settings:
    """The settings, with the default for each that is missing or wrong.

    A wrong value goes to the report of `fields`. An unknown key, or a board's file that has gone
    or broken, goes to `remarks`.
    """
    fields.check_format(FORMAT)
    Fields(fields.given, remarks).allow(("format", *KEYS))
    found: dict[str, Any] = {
        "players": read_seats(fields, "players"),
        "speed": fields.get("speed", values.choice, SPEEDS),
        "theme": fields.get("theme", values.choice, THEMES),
        **{key: fields.get(key, values.flag) for key in ("own_dice", "odds")},
        **_read_board(fields, remarks),
    }
    return Settings(**{key: value for key, value in found.items() if value is not None})


def _read_board(fields: Fields, remarks: Report) -> dict[str, Any]:
    """The variant and its conventions, which only make sense together."""
    reference = fields.get("variant", _reference) if "variant" in fields.given else DEFAULT
    if reference is None:
        return {}
    try:
        entry = find_variant(reference)
    except VariantError as error:
        report = remarks if error.path.is_absolute() else fields.report
        what = f"{values.shown(error.path.name)} cannot be played."
        report.add(("variant",), what, str(error.problems[0]))
        return {}
    rules = read_rules(fields.table("rules"), entry.variant)
    try:
        if rules.changes.keys() & {"opening", "overshoot", "rebound"}:  # the ones that steer a pawn
            check_finishable(rules)
    except RuleError as error:
        fields.complain("rules", "These do not fit the board.", str(error))
        return {"variant": entry.reference}
    return {"variant": entry.reference, "rules": rules.changes}


def _reference(value: object) -> str:
    """Not `values.text`, which respells accents: a path must stay exactly as it is."""
    if not isinstance(value, str):
        what = f"{values.shown(value)} is not a name or a path."
        raise ReadError(Problem(what, f'Write it in quotes, like "{DEFAULT}".'))
    return value.strip()
