"""Validates a hand-written table, collecting every problem with its line instead of stopping."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, TypeVar

from goose_tui.i18n.messages import Text, _, suggestion
from goose_tui.i18n.text import fold, printable, quoted
from goose_tui.storage import values
from goose_tui.storage.problems import NewerFormatError, Problem, ReadError
from goose_tui.storage.toml import KeyPath, key_lines

Value = TypeVar("Value")
MAX_PROBLEMS = 200


class ProblemList:
    """The problems of one file. Given its TOML text, it adds their line numbers."""

    def __init__(self, toml: str = "") -> None:
        self.items: list[Problem] = []
        self._toml = toml

    def add(self, path: KeyPath, what: Text, fix: Text, squares: tuple[int, ...] = ()) -> None:
        """Record a problem. Raises `ReadError` once there are too many."""
        if len(self.items) == MAX_PROBLEMS:
            more = Problem(_("There are more problems."), _("Mend these first."))
            raise ReadError(*self.items, more)
        self.items.append(Problem(what, fix, _key_label(path), self.line(path), squares))
        self.items.sort(key=lambda problem: problem.line or 0)

    def line(self, path: KeyPath) -> int | None:
        """The line of a key or, if it is missing, of the nearest heading above it."""
        outwards = (path[:length] for length in range(len(path), 0, -1))
        return next((self._lines[each] for each in outwards if each in self._lines), None)

    def raise_any(self) -> None:
        """Raise `ReadError` if anything was found."""
        if self.items:
            raise ReadError(*self.items)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return key_lines(self._toml)


class Checker:
    """Reads the keys of one table, in any letter case."""

    def __init__(self, table: Mapping[str, Any], problems: ProblemList, path: KeyPath = ()) -> None:
        self.problems = problems
        self.path = path
        self.squares: tuple[int, ...] = ()
        """Those that the table is about, in a board's file."""
        self.given: dict[str, Any] = {}
        for key, value in table.items():
            if fold(key) in self.given:
                self.add_duplicate(fold(key), key)
            self.given.setdefault(fold(key), value)

    def add_problem(self, key: str, what: Text, fix: Text, *squares: int) -> None:
        self.problems.add((*self.path, key), what, fix, squares or self.squares)

    def add_duplicate(self, key: str, shown_as: str) -> None:
        what = _("{key} is given twice.", key=quoted(shown_as))
        self.add_problem(key, what, _("Keep one of them."))

    def first_given(self, key: str) -> Text:
        """A sentence with the line of this key, if known, for a later table that repeats it."""
        line = self.problems.line((*self.path, key))
        return _("The first is on line {number}.", number=line) if line else ""

    def allow(self, keys: Collection[str]) -> None:
        """Report every key that is not one of these."""
        for key in self.given:
            if key not in keys:
                what = _("The key {key} is unknown here.", key=quoted(key))
                self.add_problem(key, what, suggestion(key, keys))

    def require(self, **examples: str) -> None:
        """Report each of these keys that is missing."""
        for key, example in examples.items():
            if key not in self.given:
                line = f"{key} = {example}"
                fix = _("Add it, such as {example}.", example=line)
                self.add_problem(key, _("This key is missing."), fix)

    def get(self, key: str, parse: Callable[..., Value], *limits: object) -> Value | None:
        """The result of `parse(value, *limits)`: None if the value is missing or invalid."""
        return self._parse(key, self.given[key], parse, limits) if key in self.given else None

    def each(self, key: str, parse: Callable[..., Value], *limits: object) -> list[Value]:
        """The valid values of a key that holds one value or a list of them."""
        found = (self._parse(key, value, parse, limits) for value in self.as_list(key))
        return [value for value in found if value is not None]

    def as_list(self, key: str) -> list[Any]:
        value = self.given.get(key, [])
        return value if isinstance(value, list) else [value]

    def table(self, key: str) -> Checker:
        """The table under a key: empty if it is missing or invalid."""
        return Checker(self.get(key, _table, f"[{key}]") or {}, self.problems, (*self.path, key))

    def tables(self, key: str) -> list[Checker]:
        tables = enumerate(self.each(key, _table, f"[[{key}]]"))
        return [Checker(table, self.problems, (*self.path, key, n)) for n, table in tables]

    def check_format(self, newest: int) -> int:
        """The format's number, or `NewerFormatError` if it is above `newest`."""
        number = values.normal_form(self.given.get("format"))
        if values.WHOLE.fullmatch(number) and int(number) > newest:
            what = _(
                "The file is from a newer version of goose-tui: this one reads format {number}.",
                number=newest,
            )
            line = self.problems.line(("format",))
            raise NewerFormatError(Problem(what, _("Upgrade goose-tui to use it."), line=line))
        return self.get("format", values.whole, range(1, newest + 1)) or 1

    def _parse(
        self, key: str, value: object, parse: Callable[..., Value], limits: tuple[object, ...]
    ) -> Value | None:
        try:
            return parse(value, *limits)
        except ReadError as error:
            self.add_problem(key, error.problems[0].what, error.problems[0].fix)
            return None


def _table(value: object, heading: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        what = _("{value} is not a table.", value=values.shown(value))
        fix = _("Write {heading} on a line, with its keys below.", heading=heading)
        raise ReadError(Problem(what, fix))
    return value


def _key_label(path: KeyPath) -> Text:
    """`rules.first`, or `to in [[square]] no. 3`."""
    names = [printable(str(part)[:40]) for part in path]
    for index, part in enumerate(path):
        if isinstance(part, int):
            table, key = f"[[{'.'.join(names[:index])}]]", ".".join(names[index + 1 :])
            return _("{key} in {table} no. {number}", key=key, table=table, number=part + 1)
    return ".".join(names)
