"""Writes a game as it is played, and keeps other processes from writing it too."""

import os
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import time

from goose_tui.engine import Event, Player, shared_events
from goose_tui.i18n.messages import _, sentences
from goose_tui.storage.decoding import rewrite_text
from goose_tui.storage.files import KB, Lock, lock
from goose_tui.storage.games.format import (
    LARGEST_GAME,
    Check,
    SavedGameError,
    game_file,
    no_check,
    parse_game,
    read_game,
)
from goose_tui.storage.games.lines import NextPlayersLine, header_of, line_of
from goose_tui.storage.models import StoredPlayer, to_json
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import Problem, ReadError, cause
from goose_tui.table import SaveError, Table, Timeline

SUFFIX = ".jsonl"


class GameInUseError(SavedGameError):
    """A saved game that another table has open."""


class GameFile:
    """A table's journal. Events are appended, and an undo cuts the file back to the end of a line.

    A file in another encoding or an older format is replaced in one step instead.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: Lock | None = None
        self._started = datetime.now().astimezone().isoformat(timespec="seconds")
        self._content = bytearray()
        """What the file should hold."""
        self._events: tuple[Event, ...] = ()
        self._starts: list[int] = []
        """Where the line of each of those events begins."""
        self._next_players: tuple[Player, ...] = ()
        self._written = 0
        """How many bytes of the content the file begins with."""
        self._status: tuple[int, int] | None = None
        """The file's inode and size as we left them."""
        self._behind = False
        """Whether the game has changed since the file last had all of it."""
        self._played_at = time()

    def take_over(self, held: Lock, table: Table, started: str, content: bytes) -> None:
        """Go on with a file that has been locked and read. It is written at the next change."""
        self._lock, self._started = held, started
        self._follow(table.timeline, table.next_players)
        self._written = len(self._content) if content.startswith(self._content) else 0
        self._status, self._behind = (self.path.stat().st_ino, len(content)), False

    def record(self, timeline: Timeline, next_players: tuple[Player, ...]) -> None:
        """Make the file equal to this game, or raise `SaveError`."""
        self._follow(timeline, next_players)
        try:
            if self._status is None or self._status != _status(self.path):
                self._start_afresh()
            if self._behind:
                self._write()
        except OSError as error:
            words = _("The game is not being saved: {cause}.", cause=cause(error))
            raise SaveError(words) from error
        except SavedGameError as error:
            words = _("The game is not being saved. {problem}", problem=error.words)
            raise SaveError(words) from error

    def close(self) -> None:
        """Let go of the file, so that another process may open it."""
        if self._lock is not None:
            self._lock.close()
            self._lock = None

    def _follow(self, timeline: Timeline, next_players: tuple[Player, ...]) -> None:
        content, events = self._content, timeline.game.events
        kept = shared_events(self._events, events)
        if not kept == len(self._events) == len(events) or next_players != self._next_players:
            self._behind, self._played_at = True, time()
        if not content:
            content += to_json(header_of(timeline, self._started))
        if kept < len(self._events):
            del content[self._starts[kept] :], self._starts[kept:]
            self._written, self._next_players = min(self._written, len(content)), ()
        for beat in timeline.beats[timeline.beats_before(kept) :]:
            if beat.event and beat.position == 0:
                self._starts.append(len(content))
                content += to_json(line_of(beat.event, beat.setup_before, beat.setup))
        if next_players != self._next_players:
            content += to_json(NextPlayersLine(tuple(map(StoredPlayer.of, next_players))))
        self._events, self._next_players = events, next_players

    def _start_afresh(self) -> None:
        """The file is new, deleted or changed. One that somebody changed is left alone."""
        if self.path.exists():
            self.path = _new_path(self.path.parent)
        self._written, self._behind = 0, True

    def _write(self) -> None:
        if len(self._content) > LARGEST_GAME:
            raise SaveError(
                _(
                    "The game is not being saved: it has outgrown the limit of {size} MB.",
                    size=LARGEST_GAME // KB // KB,
                )
            )
        try:
            if self._written:
                with self.path.open("r+b") as file:
                    file.seek(file.truncate(self._written))
                    file.write(self._content[self._written :])
            else:
                rewrite_text(self.path, bytes(self._content))
                self.close()
                self._lock = _hold(self.path)
        finally:  # a full disk may have taken a part
            self._status = _status(self.path)
            with suppress(OSError):  # games are listed by this time, so a later try must not count
                os.utime(self.path, (self._played_at, self._played_at))
        self._written, self._behind = len(self._content), False


def new_journal(folder: Path | None = None) -> GameFile:
    """A journal for a new game. Nothing is written until it first records."""
    return GameFile(_new_path(folder or games_folder()))


def file_of(table: Table) -> Path | None:
    """Where a table saves itself, or did until it was closed."""
    return table.journal.path if isinstance(table.journal, GameFile) else None


def is_kept_in(table: Table, path: Path) -> bool:
    """Whether this is the file in which a table saves itself."""
    with suppress(OSError):
        return isinstance(table.journal, GameFile) and table.journal.path.samefile(path)
    return False


def watch_game(path: Path, check: Check = no_check) -> Table:
    """A table that only shows a saved game."""
    saved = read_game(path, check)
    return Table(saved.setup, saved.game)


def open_game(path: str | os.PathLike[str], check: Check = no_check) -> Table:
    """A table that goes on with a saved game. No other can until this one is closed."""
    path = Path(path)
    held = _hold(path)
    try:
        with game_file(path) as content:
            saved = parse_game(path, content, check)
    except BaseException:
        held.close()
        raise
    table = Table(saved.setup, saved.game, journal := GameFile(path.absolute()))
    table.next_players = saved.next_players
    journal.take_over(held, table, saved.started, content)
    return table


def delete_game(path: Path) -> None:
    """Delete a saved game, unless it is being played."""
    try:
        if os.path.lexists(path):
            with closing(_hold(path)):
                path.unlink(missing_ok=True)
    except OSError as error:
        what = _("The game cannot be deleted: {cause}.", cause=cause(error))
        raise SavedGameError(path, [Problem(what, _("Check the permissions."))]) from error


def _hold(path: Path) -> Lock:
    try:
        held = lock(path)
    except ReadError as error:
        raise SavedGameError(path, error.problems) from error
    if held is None:
        what = _("This game is already open somewhere else.")
        raise GameInUseError(path, [Problem(what, _("Quit it there first."))])
    return held


def _status(path: Path) -> tuple[int, int] | None:
    if not path.exists():
        return None
    status = path.stat()
    return status.st_ino, status.st_size


def _new_path(folder: Path) -> Path:
    """A name that no other game has, and that sorts by time."""
    return folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-{os.urandom(3).hex()}{SUFFIX}"


class UnsavedGames:
    """Closes each game once it is written, and keeps it open until then."""

    def __init__(self) -> None:
        self._tables: list[Table] = []

    def close(self, table: Table) -> None:
        if table.save_error:
            self._tables.append(table)
        else:
            table.close()

    def retry(self) -> None:
        """Write them all, or raise `SaveError`."""
        tables, self._tables = self._tables, []
        for table in tables:
            table.save()
            self.close(table)
        if self._tables and (trouble := self._tables[-1].save_error):
            raise SaveError(sentences(_("An earlier game has not been saved."), trouble))

    def by_path(self, current: Table | None) -> dict[Path, Table]:
        """These games, and the current one if it is not saved either, the latest first."""
        tables = (each for each in (current, *reversed(self._tables)) if each and each.save_error)
        return {path: table for table in tables if (path := file_of(table))}

    def forget(self, table: Table) -> None:
        """A room has taken this game up again."""
        self._tables = [each for each in self._tables if each is not table]
