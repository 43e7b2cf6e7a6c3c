"""What is wrong with a file, where, and how to fix it; and warnings for the user."""

import errno
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import COLON, Text, _, sentences, series
from goose_tui.i18n.text import printable

_CAUSES: dict[int | None, Text] = {
    errno.EACCES: _("permission denied"),
    errno.EDQUOT: _("disk quota exceeded"),
    errno.EEXIST: _("file exists"),
    errno.EFBIG: _("file too large"),
    errno.EIO: _("input/output error"),
    errno.EISDIR: _("is a directory"),
    errno.ELOOP: _("too many levels of symbolic links"),
    errno.ENAMETOOLONG: _("file name too long"),
    errno.ENOENT: _("no such file or directory"),
    errno.ENOSPC: _("no space left on device"),
    errno.ENOTDIR: _("not a directory"),
    errno.EPERM: _("operation not permitted"),
    errno.EROFS: _("read-only file system"),
}
log = logging.getLogger(__name__)

_listeners: list[Callable[[Text], object]] = []
_given: list[Text] = []


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake. `what` and `fix` are sentences."""

    what: Text
    fix: Text
    key: Text = ""
    """The place in the file's structure, such as `to in [[square]] no. 3`."""
    line: int | None = None
    squares: tuple[int, ...] = field(default=(), compare=False)
    """Those that it is about, in a board's file."""

    @property
    def words(self) -> Text:
        line = _("line {number}", number=self.line) if self.line else ""
        return series(COLON, [series(", ", [line, self.key]), sentences(self.what, self.fix)])

    def __str__(self) -> str:
        return str(self.words)


class ReadError(GooseError):
    """Invalid content. `errors_in` turns it into a `FileError`, which names the file."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(series("\n", (problem.words for problem in problems)))
        self.problems = problems


class NewerFormatError(ReadError):
    """A file that a later version of the game wrote."""


class FileError(GooseError):
    """A file that cannot be used. Its message has one line for each problem."""

    def __init__(self, path: Path, problems: Iterable[Problem]) -> None:
        self.path = path
        self.problems = tuple(problems)
        super().__init__(series("\n", (in_file(path, problem) for problem in self.problems)))


@contextmanager
def errors_in(path: Path) -> Iterator[None]:
    """Raise any `ReadError` of the block as a `FileError` for this file."""
    try:
        yield
    except ReadError as error:
        raise FileError(path, error.problems) from error


def in_file(path: Path, problem: Problem) -> Text:
    """A problem, after the name of its file."""
    return series(COLON, [shown_path(path), problem.words])


def shown_path(path: Path) -> str:
    """A path made safe and short enough for a message."""
    text = str(path)
    return printable(text if len(text) <= 300 else f"...{text[-300:]}")


def cause(error: OSError) -> Text:
    """The system's reason, to end a sentence with. Python gives it in English in any locale."""
    if error.errno in _CAUSES:
        return _CAUSES[error.errno]
    reason = printable(error.strerror or str(error)).rstrip(".")
    return reason[:1].lower() + reason[1:]


def cannot_write(path: Path, error: OSError) -> Text:
    return _("{file} cannot be written: {cause}.", file=shown_path(path), cause=cause(error))


def give_notice(notice: Text) -> None:
    """Pass a notice to the innermost listener, once. Without a listener, log it as a warning."""
    if not _listeners:
        log.warning("%s", notice)
    elif notice not in _given:
        _given.append(notice)
        _listeners[-1](notice)


@contextmanager
def notices_to(callback: Callable[[Text], object], earlier: bool = False) -> Iterator[None]:
    """Pass notices to a callback in a `with` block. `earlier` replays those already given."""
    for notice in _given if earlier else ():
        callback(notice)
    _listeners.append(callback)
    try:
        yield
    finally:
        _listeners.remove(callback)
        if not _listeners:
            _given.clear()
