"""An SSH table on disk: a folder named by its code, with `table.json` and its saved game."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import PLAYERS, Rules
from goose_tui.storage.files import read_text, write_atomically
from goose_tui.storage.games.header import read_rules_table, rules_table
from goose_tui.storage.problems import FileError, Problem, ReadError, cause
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.report import Report
from goose_tui.table import SaveError, Seat, checked_name

FORMAT = 1
_FILE = "table.json"
_LONGEST_TEXT = 100


class Owner(NamedTuple):
    """Whose a seat is. The secret proves it; the login tells apart people who share a key."""

    secret: str
    """A key's fingerprint, or a rejoin word."""
    login: str


class Chair(NamedTuple):
    """A seat and its owner. A bot has none."""

    seat: Seat
    owner: Owner | None = None


@dataclass(frozen=True)
class Arrangement:
    """What a table's opener has settled."""

    rules: Rules
    chairs: tuple[Chair, ...] = ()
    listed: bool = False
    patience: int = 60
    """Seconds before the dice of an away or idle player throw themselves."""


def write_table(folder: Path, table: Arrangement) -> None:
    """Store a table, readable by its owner alone because it holds rejoin words."""
    chairs = [
        {"name": seat.name, **(owner._asdict() if owner else {"bot": True})}
        for seat, owner in table.chairs
    ]
    settled = {"format": FORMAT, "listed": table.listed, "patience": table.patience}
    text = json.dumps(settled | {"chairs": chairs} | rules_table(table.rules), ensure_ascii=False)
    try:
        write_atomically(folder / _FILE, text + "\n")
    except OSError as error:
        raise SaveError(f"The table is not being saved: {cause(error)}.") from error


def read_table(folder: Path) -> Arrangement:
    """The stored table, or a `FileError` that says what is wrong with it."""
    try:
        fields = Fields(_loaded(read_text(folder / _FILE)), Report())
        fields.check_format(FORMAT)
        fields.require(format="1", patience="60", chairs="[]")
        chairs = tuple(map(_chair, fields.tables("chairs")[: PLAYERS[-1]]))
        listed = bool(fields.get("listed", values.flag))
        patience = fields.get("patience", values.whole, range(1, 3601))
        rules = read_rules_table(fields)
        fields.report.check()
    except ReadError as error:
        raise FileError(folder / _FILE, error.problems) from error
    assert rules is not None  # or the report would have had a problem
    assert patience is not None
    return Arrangement(rules, chairs, listed, patience)


def last_touched(folder: Path) -> float:
    """When the table or its game was last written, or its folder touched."""
    return max(path.stat().st_mtime for path in (folder, *folder.iterdir()))


def delete_table(folder: Path) -> None:
    """Remove a table and its game."""
    shutil.rmtree(folder, ignore_errors=True)


def _loaded(text: str) -> dict[str, object]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError, RecursionError) as error:
        raise ReadError(Problem("This file is damaged.", "It must be one JSON object.")) from error


def _chair(fields: Fields) -> Chair:
    name, secret, login = (
        fields.get(key, values.text, _LONGEST_TEXT) or "" for key in ("name", "secret", "login")
    )
    owner = Owner(secret, login) if secret else None
    return Chair(Seat(checked_name(name), bot=owner is None), owner)
