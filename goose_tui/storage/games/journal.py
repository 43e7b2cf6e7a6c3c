"""Writes a game as it is played."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from goose_tui.engine import Game, Throw
from goose_tui.storage.files import KB, write_atomically
from goose_tui.storage.games.header import Header, header_table
from goose_tui.storage.games.locks import hold
from goose_tui.storage.games.saved import LARGEST_GAME, SavedGame, game_bytes, parse_game
from goose_tui.storage.games.throws import throw_tables
from goose_tui.storage.problems import ReadError, cause
from goose_tui.storage.reading.json_lines import Layout
from goose_tui.table import SaveError, Setup

SUFFIX = ".jsonl"


class GameFile:
    """A table's journal. The file only ever grows by a line or is cut back to the end of one."""

    def __init__(self, setup: Setup, path: Path, started: datetime) -> None:
        self.path = path
        self._setup = setup
        self._started = started
        self._lock: BinaryIO | None = None
        self._layout = Layout()
        self._ended = True  # whether the last whole line has its line break
        self._throws: list[Throw] = []
        self._ends: list[int] = []  # the offset after the header, and after each throw
        self._size = 0  # more than the last of those while a line is cut off

    @classmethod
    def resume(cls, path: Path) -> tuple["GameFile", SavedGame]:
        """Lock and read a file, to go on where it ends. Raises `ReadError` if it is taken."""
        lock = hold(path)
        try:
            content = game_bytes(path)
            saved, lines = parse_game(path, content)
        except BaseException:
            lock.close()
            raise
        file = cls(saved.setup, path.absolute(), saved.started)
        file._lock, file._size = lock, len(content)
        file._layout, file._ended = lines[-1].layout, lines[-1].ended
        file._throws, file._ends = list(saved.game.throws), [line.end for line in lines]
        return file, saved

    def record(self, game: Game) -> None:
        """Make the file equal to this game, or raise `SaveError`."""
        try:
            if not self._is_ours():
                self._create(game)
            self._update(game)
        except OSError as error:
            raise SaveError(f"The game is not being saved: {cause(error)}.") from error
        except ReadError as error:
            raise SaveError(f"The game is not being saved. {error}") from error

    def close(self) -> None:
        """Let go of the file, so that another process may open it."""
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def _is_ours(self) -> bool:
        """False before the first write, and if somebody has deleted or changed the file."""
        if self._lock is None or not self.path.exists():
            return False
        status = self.path.stat()
        same = os.path.samestat(status, os.fstat(self._lock.fileno()))
        return same and status.st_size == self._size

    def _create(self, game: Game) -> None:
        """Begin a file that is whole from its first moment, and never in place of another."""
        if self.path.exists():
            self.path = new_path(self.path.parent)
        header = Header(self._setup, game.beginning.seat, self._started)
        line = Layout().encoded(header_table(header))
        self.close()
        write_atomically(self.path, line.decode())
        self._lock, self._layout, self._ended = hold(self.path), Layout(), True
        self._throws, self._ends, self._size = [], [len(line)], len(line)

    def _update(self, game: Game) -> None:
        """A game shares its earlier throws with the game it came from, so `is` finds the fork."""
        kept = min(len(self._throws), len(game.throws))
        while kept and self._throws[kept - 1] is not game.throws[kept - 1]:
            kept -= 1
        if kept == len(self._throws) == len(game.throws):
            return
        with self.path.open("r+b", buffering=0) as file:
            self._cut(file, kept)
            for index, table in enumerate(throw_tables(game, self._setup.names, kept), kept):
                self._append(file, self._layout.encoded(table))
                self._throws.append(game.throws[index])
                self._ends.append(self._size)

    def _cut(self, file: BinaryIO, kept: int) -> None:
        """End the file with the line break after its first `kept` throws."""
        if self._size != self._ends[kept]:
            self._size = file.truncate(self._ends[kept])
        if not self._ended and kept == len(self._throws):
            self._append(file, self._layout.newline.encode(self._layout.encoding))
            self._ends[-1] = self._size
        del self._throws[kept:], self._ends[kept + 1 :]
        self._ended = True

    def _append(self, file: BinaryIO, content: bytes) -> None:
        if self._size + len(content) > LARGEST_GAME:
            limit = LARGEST_GAME // KB // KB
            raise SaveError(
                f"The game is not being saved: it has outgrown the limit of {limit} MB."
            )
        file.seek(self._size)
        while content:  # a disk that is nearly full takes only a part
            written = file.write(content)
            self._size += written
            content = content[written:]


def new_path(folder: Path) -> Path:
    """A name that no other game has, and that sorts by time."""
    return folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{os.urandom(3).hex()}{SUFFIX}"
