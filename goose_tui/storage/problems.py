"""What is wrong with a file, where, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from goose_tui.engine import GooseError
from goose_tui.text import printable


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake. `what` and `mend` are sentences."""

    what: str
    mend: str
    key: str = ""
    """The place in the file's structure, such as `to in [[square]] 3`."""
    line: int | None = None

    @property
    def where(self) -> str:
        """The line and the key, as far as they are known."""
        return ", ".join(filter(None, (f"line {self.line}" if self.line else "", self.key)))

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.where, f"{self.what} {self.mend}")))


class ReadError(GooseError):
    """Text that cannot be used. Whoever knows which file it came from raises a `FileError`."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class FileError(GooseError):
    """A file that cannot be used. Its message has one line for each problem."""

    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        self.path = path
        self.problems = tuple(problems)
        super().__init__(path, self.problems)

    def __str__(self) -> str:
        return "\n".join(f"{shown_path(self.path)}: {problem}" for problem in self.problems)


def shown_path(path: Path) -> str:
    """A path made safe and short enough for a message."""
    text = str(path)
    return printable(text if len(text) <= 300 else f"...{text[-300:]}")


def cause(error: OSError) -> str:
    """The system's reason, to end a sentence with: `no space left on device`."""
    reason = printable(error.strerror or str(error)).rstrip(".")
    return reason[:1].lower() + reason[1:]
