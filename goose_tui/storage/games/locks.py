"""Keeps two processes from writing one game.

The lock is on the game's own file, so it leaves nothing in the folder, holds under any path to
the file, and ends with the process.
"""

import sys
from pathlib import Path
from typing import BinaryIO

from goose_tui.storage.files import checked_file, unreadable
from goose_tui.storage.problems import Problem, ReadError

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        file.seek(2**30)  # Windows stops readers of a locked byte, so take one far past the end
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def hold(path: Path) -> BinaryIO:
    """Lock a file until the result is closed. Raises `ReadError` if it is taken."""
    checked_file(path)
    file = _open(path)
    try:
        _lock(file)
    except (BlockingIOError, PermissionError) as error:
        file.close()
        problem = Problem("This game is already open somewhere else.", "Quit it there first.")
        raise ReadError(problem) from error
    except OSError:
        pass  # a disk without locks: `GameFile` still notices another writer and steps aside
    return file


def _open(path: Path) -> BinaryIO:
    """For writing if possible, since a network disk locks only such files."""
    try:
        return path.open("r+b", buffering=0)
    except OSError:
        try:
            return path.open("rb", buffering=0)
        except OSError as error:
            raise unreadable(error) from error
