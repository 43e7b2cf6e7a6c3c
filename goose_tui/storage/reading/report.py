"""Collects the problems of one file, so that all can be told at once."""

from functools import cached_property

from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading.key_lines import Place, key_lines
from goose_tui.text import printable

MOST_PROBLEMS = 200


class Report:
    """The problems found so far. Given the TOML text, it adds their line numbers."""

    def __init__(self, toml: str = "") -> None:
        self._toml = toml
        self._found: list[Problem] = []

    @property
    def problems(self) -> list[Problem]:
        """The problems in the order of the file."""
        return sorted(self._found, key=lambda problem: problem.line or 0)

    def add(self, place: Place, what: str, mend: str) -> None:
        """Note a problem. Raises `ReadError` once there are more than anyone would read."""
        if len(self._found) == MOST_PROBLEMS:
            more = Problem("There are more problems.", "Mend these first.")
            raise ReadError(*self.problems, more)
        self._found.append(Problem(what, mend, _described(place), self.line(place)))

    def line(self, place: Place) -> int | None:
        """The line of a key or, if it is missing, of the nearest heading above it."""
        outwards = (place[:length] for length in range(len(place), 0, -1))
        return next((self._lines[each] for each in outwards if each in self._lines), None)

    def check(self) -> None:
        """Raise `ReadError` if anything was found."""
        if self._found:
            raise ReadError(*self.problems)

    @cached_property
    def _lines(self) -> dict[Place, int]:
        return key_lines(self._toml)


def _described(place: Place) -> str:
    """`rules.first`, or `to in [[square]] no. 3`."""
    names: list[str] = []
    for index, part in enumerate(place):
        if isinstance(part, int):
            table = f"[[{'.'.join(names)}]] no. {part + 1}"
            return " in ".join(filter(None, (_described(place[index + 1 :]), table)))
        names.append(printable(part[:40]))
    return ".".join(names)
