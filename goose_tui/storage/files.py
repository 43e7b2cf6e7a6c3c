"""Reading and writing whole files without hanging, and without leaving half of one."""

import errno
import os
import stat
from pathlib import Path

from goose_tui.storage.problems import Problem, ReadError, cause
from goose_tui.storage.reading.decoding import decode

KB = 1024
LARGEST_TEXT = 256 * KB


def read_text(path: Path, limit: int = LARGEST_TEXT) -> str:
    """A file's text, however an editor saved it, with `\\n` between lines."""
    return decode(read_bytes(path, limit)).text.replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of an ordinary file of at most `limit` bytes, or a `ReadError`."""
    if (size := checked_file(path).st_size) > limit:
        what = f"The file is larger than the limit of {limit // KB:,} KB."
        raise ReadError(Problem(what, "Check that it is the right file, or shorten it."))
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise unreadable(error) from error


def checked_file(path: Path) -> os.stat_result:
    """The status of an ordinary file. Opening anything else, such as a pipe, might hang."""
    try:
        status = path.stat()
    except OSError as error:
        raise unreadable(error) from error
    except ValueError as error:
        raise ReadError(Problem("No file can have this name.", "Check the path.")) from error
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
        raise ReadError(Problem(f"This is {kind}, not a file.", "Name an ordinary file."))
    return status


def unreadable(error: OSError) -> ReadError:
    """The system's refusal to open a file, in a player's words."""
    if isinstance(error, FileNotFoundError):
        return ReadError(Problem("There is no such file.", "Check the path."))
    what = f"The file cannot be read: {cause(error)}."
    return ReadError(Problem(what, "Check its path and permissions."))


def write_atomically(path: Path, text: str, mode: int = 0o600) -> None:
    """Replace a file in one step, so that it is always whole. Raises `OSError`."""
    content = text.encode()
    target = Path(os.path.realpath(path))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    if not target.parent.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
