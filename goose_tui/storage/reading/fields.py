"""Reads the keys of one table, noting each mistake instead of stopping at the first."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.key_lines import Place
from goose_tui.storage.reading.report import Report
from goose_tui.text import fold, quoted, suggestion

Value = TypeVar("Value")


class Fields:
    """A TOML table or JSON object whose keys may be in any letter case."""

    def __init__(self, table: Mapping[str, Any], report: Report, place: Place = ()) -> None:
        self.report = report
        self.place = place
        self.given: dict[str, Any] = {}
        for key, value in table.items():
            if fold(key) in self.given:
                self.complain(fold(key), f"{quoted(key)} is given twice.", "Keep one of them.")
            self.given.setdefault(fold(key), value)

    def complain(self, key: str, what: str, mend: str) -> None:
        """Note a problem with one key."""
        self.report.add((*self.place, key), what, mend)

    def allow(self, keys: Collection[str]) -> None:
        """Note every key that is not one of these."""
        for key in self.given:
            if key not in keys:
                self.complain(key, f"The key {quoted(key)} is unknown here.", suggestion(key, keys))

    def require(self, **examples: str) -> None:
        """Note each of these keys that is missing."""
        for key, example in examples.items():
            if key not in self.given:
                self.complain(key, "This key is missing.", f"Add it, such as {key} = {example}.")

    def get(self, key: str, read: Callable[..., Value], *limits: object) -> Value | None:
        """The value as `read` understands it: None if it is missing or wrong."""
        return self._read(key, self.given[key], read, limits) if key in self.given else None

    def each(self, key: str, read: Callable[..., Value], *limits: object) -> list[Value]:
        """The right values of a key that holds one value or a list of them."""
        found = (self._read(key, value, read, limits) for value in self.listed(key))
        return [value for value in found if value is not None]

    def listed(self, key: str) -> list[Any]:
        """What a key holds, as a list."""
        value = self.given.get(key, [])
        return value if isinstance(value, list) else [value]

    def table(self, key: str) -> Fields:
        """The table under a key: empty if it is missing or wrong."""
        return Fields(self.get(key, _table, f"[{key}]") or {}, self.report, (*self.place, key))

    def tables(self, key: str) -> list[Fields]:
        """The tables under a key."""
        tables = enumerate(self.each(key, _table, f"[[{key}]]"))
        return [Fields(table, self.report, (*self.place, key, n)) for n, table in tables]

    def check_format(self, newest: int) -> None:
        """Raise `ReadError` for a newer format, whose other keys cannot be judged."""
        number = self.get("format", values.whole)
        if number is not None and number > newest:
            what = f"The file is from a newer version of goose-tui: this one reads format {newest}."
            line = self.report.line(("format",))
            raise NewerFormatError(Problem(what, "Upgrade goose-tui to use it.", "format", line))
        if number is not None and number < 1:
            self.complain("format", "There is no such format.", f"Write format = {newest}.")

    def _read(
        self, key: str, value: object, read: Callable[..., Value], limits: tuple[object, ...]
    ) -> Value | None:
        try:
            return read(value, *limits)
        except ReadError as error:
            self.complain(key, error.problems[0].what, error.problems[0].mend)
            return None


class NewerFormatError(ReadError):
    """A file that a later version of the game wrote."""


def _table(value: object, heading: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        what = f"{values.shown(value)} is not a table."
        raise ReadError(Problem(what, f"Write {heading} on a line, with its keys below."))
    return value
