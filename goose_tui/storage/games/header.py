"""The first line of a saved game: everything but its throws."""

from datetime import datetime
from typing import Any, NamedTuple

from goose_tui.engine import Rules
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.report import Report
from goose_tui.storage.seat_list import read_seats, seat_list
from goose_tui.storage.variants.board import read_rules, read_variant, variant_table
from goose_tui.storage.variants.file import LONGEST_KEY
from goose_tui.table import Setup

FORMAT = 1
KEYS = ("format", "started", "seats", "lot", "own_dice", "seed", "rules", "variant", "board")


class Header(NamedTuple):
    """What was settled before the first throw."""

    setup: Setup
    lot: int
    """The seat that was drawn to begin."""
    started: datetime


def header_table(header: Header) -> dict[str, Any]:
    """The table that `read_header` turns into this header again."""
    setup = header.setup
    return {
        "format": FORMAT,
        "started": header.started.isoformat(timespec="seconds"),
        "seats": seat_list(setup.seats),
        "lot": header.lot,
        "own_dice": setup.own_dice,
        "seed": setup.seed,
        **rules_table(setup.rules),
    }


def rules_table(rules: Rules) -> dict[str, Any]:
    """Every convention and the whole board, so that no other file is needed."""
    return {
        "rules": {key: rules.value(key) for key in rules.choices if rules.value(key)},
        "variant": rules.variant.key,
        "board": variant_table(rules.variant),
    }


def read_rules_table(fields: Fields) -> Rules | None:
    """The rules that `rules_table` wrote, or None with the problems in the report."""
    key = fields.get("variant", values.text, LONGEST_KEY)
    variant = read_variant(fields.table("board"), key or "")
    return read_rules(fields.table("rules"), variant) if variant else None


def header_fields(table: dict[str, Any]) -> Fields:
    """The keys of a first line, once they are known to be those of a game in this format."""
    fields = Fields(table, Report())
    fields.check_format(FORMAT)
    if missing := [key for key in KEYS if key not in fields.given]:
        mend = "A saved game has it in its first line."
        raise ReadError(Problem("This key is missing.", mend, missing[0], line=1))
    return fields


def read_header(table: dict[str, Any]) -> Header:
    """The header, or a `ReadError`."""
    fields = header_fields(table)
    started = fields.get("started", _time)
    seats = read_seats(fields, "seats")
    lot = fields.get("lot", values.whole, range(len(seats)) if seats else None)
    own_dice = fields.get("own_dice", values.flag)
    seed = fields.get("seed", _seed)
    rules = read_rules_table(fields)
    fields.report.check()
    assert rules is not None  # or the report would have had a problem
    assert seats is not None
    assert started is not None
    return Header(Setup(rules, seats, bool(own_dice), seed), lot or 0, started)


def _seed(value: object) -> int | None:
    return value if value is None or type(value) is int else values.whole(value)


def _time(value: object) -> datetime:
    try:
        return datetime.fromisoformat(values.text(value, 40).upper()).astimezone()
    except (ValueError, OverflowError, OSError) as error:
        what = f"{values.shown(value)} is not a time."
        raise ReadError(Problem(what, "Write it like 2026-03-14T15:09:26+00:00.")) from error
