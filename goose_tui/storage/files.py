"""Reading, writing and locking whole files, without blocking and without partial writes."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from goose_tui.i18n.messages import _, figure
from goose_tui.storage.problems import Problem, ReadError, cause

KB = 1024
LARGEST_TEXT = 256 * KB
_DEVICES = ("con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10)))
"""Windows lets no file have these names."""


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of an ordinary file of at most `limit` bytes, or a `ReadError`."""
    check_size(size := _stat_regular_file(path).st_size, limit)
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise _unreadable(error) from error


def check_size(size: int, limit: int) -> None:
    if size > limit:
        what = _("The file is larger than the limit of {size} KB.", size=figure(limit // KB, ","))
        raise ReadError(Problem(what, _("Check that it is the right file, or shorten it.")))


def write_atomically(path: Path, content: bytes, mode: int = 0o600) -> None:
    """Replace or create a file in one step. By default a new one is private. Raises `OSError`."""
    target = Path(os.path.realpath(path))
    if target.exists():
        if not (target.is_file() and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        mode = stat.S_IMODE(target.stat().st_mode)
    else:
        make_folder(target.parent)
    temporary = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def stems_from(stem: str) -> Iterator[str]:
    """`town`, `town-2`, `town-3` and so on, as far as any system can store them."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return (each for each in stems if each not in _DEVICES)


def make_folder(folder: Path) -> None:
    """Create a folder and its missing parents, all private."""
    for each in (*reversed(folder.parents), folder):
        if not each.exists():
            each.mkdir(0o700, exist_ok=True)


def with_txt_fallback(path: Path) -> Path:
    """The path, or the same with `.txt` if only that exists. Notepad adds that suffix."""
    twin = Path(f"{path}.txt")
    return twin if os.path.lexists(twin) and not os.path.lexists(path) else path


class Lock:
    """A file that is locked until `close`, or until the process ends."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def close(self) -> None:
        self._file.close()
        if sys.platform == "win32":  # the lock is a separate, empty file
            with suppress(OSError):  # Windows refuses if another process has opened it since
                Path(self._file.name).unlink()


def lock(path: Path) -> Lock | None:
    """Lock a file. None if it is taken.

    The lock is on the file itself, so it holds under any path and leaves nothing in the folder.
    Windows lets nobody read a locked file, so there it is on an empty file beside it.
    """
    from filelock import lock_descriptor  # noqa: PLC0415 (20 ms, not needed for the title screen)

    _stat_regular_file(path)
    try:
        if sys.platform == "win32":
            file = path.resolve().with_suffix(".lock").open("ab")
        else:  # for writing if possible, since a network disk locks only such files
            file = path.open("r+b") if os.access(path, os.W_OK) else path.open("rb")
    except OSError as error:
        raise _unreadable(error) from error
    with suppress(OSError):  # a disk without locks: a journal still notices another writer
        if not lock_descriptor(file.fileno(), blocking=False):
            file.close()
            return None
    return Lock(file)


def _stat_regular_file(path: Path) -> os.stat_result:
    """The status of an ordinary file. Opening anything else, such as a pipe, might hang."""
    try:
        status = path.stat()
    except OSError as error:
        raise _unreadable(error) from error
    except ValueError as error:
        raise ReadError(Problem(_("No file can have this name."), _("Check the path."))) from error
    if stat.S_ISDIR(status.st_mode):
        raise ReadError(Problem(_("This is a folder, not a file."), _("Name an ordinary file.")))
    if not stat.S_ISREG(status.st_mode):
        what = _("This is a pipe or a device, not a file.")
        raise ReadError(Problem(what, _("Name an ordinary file.")))
    return status


def _unreadable(error: OSError) -> ReadError:
    if isinstance(error, FileNotFoundError):
        return ReadError(Problem(_("There is no such file."), _("Check the path.")))
    what = _("The file cannot be read: {cause}.", cause=cause(error))
    return ReadError(Problem(what, _("Check its path and permissions.")))
