"""Seats as a list of plain values, and back. Settings and saved games share it."""

from collections.abc import Iterable
from typing import Any

from goose_tui.engine import GooseError
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.table import Seat, checked_seats
from goose_tui.table.seats import LONGEST_NAME
from goose_tui.text import fold


def read_seats(fields: Fields, key: str) -> tuple[Seat, ...] | None:
    """The seats under a key, each a name or a table. None unless all are right."""
    return fields.get(key, _seats)


def seat_list(seats: Iterable[Seat]) -> list[Any]:
    """The list that `read_seats` turns into these seats again."""
    return [{"name": seat.name, "bot": True} if seat.bot else seat.name for seat in seats]


def _seats(value: object) -> tuple[Seat, ...]:
    if not isinstance(value, list):
        raise ReadError(Problem(f"{values.shown(value)} is not a list.", 'Write ["Ann", "Bob"].'))
    seats = [_seat(each) for each in value[:100]]
    try:
        return checked_seats(seats)
    except GooseError as error:
        raise ReadError(Problem("These players cannot sit down together.", str(error))) from error


def _seat(value: object) -> Seat:
    if not isinstance(value, dict):
        return Seat(values.text(value, LONGEST_NAME))
    table = {fold(key): each for key, each in value.items()}
    if table.keys() - {"bot"} != {"name"}:
        mend = 'Write "Ann" for a person, or {name = "Gander", bot = true}.'
        raise ReadError(Problem("A player has the keys name and bot, and no others.", mend))
    return Seat(values.text(table["name"], LONGEST_NAME), values.flag(table.get("bot", False)))
