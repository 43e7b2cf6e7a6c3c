"""Looks through the saved games without replaying them."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from goose_tui.storage.games.header import header_fields
from goose_tui.storage.games.journal import SUFFIX
from goose_tui.storage.games.saved import (
    SavedGameError,
    as_damage,
    game_bytes,
    game_lines,
    read_game,
)
from goose_tui.storage.games.throws import read_throw
from goose_tui.storage.paths import games_folder
from goose_tui.storage.reading import values
from goose_tui.storage.seat_list import read_seats
from goose_tui.storage.variants.squares import LONGEST_NAME

_ENDINGS = (b'"result": "won"}', b'"result": "drawn"}')


class Summary(NamedTuple):
    """A row of the list of games."""

    path: Path
    last_played: datetime
    names: tuple[str, ...] = ()
    variant: str = ""
    """The variant's name."""
    throws: int = 0
    """The throws of the race, leaving out those for who begins."""
    finished: bool = False
    winner: str | None = None
    problem: str | None = None
    """Why the file cannot be opened."""


def list_games(folder: Path | None = None) -> list[Path]:
    """The saved games, most recently played first. No file is opened."""
    folder = folder or games_folder()
    return [folder / name for name in _names(folder)]


def latest_unfinished(folder: Path | None = None) -> Path | None:
    """The most recently played game that can be resumed."""
    folder = folder or games_folder()
    for name in _names(folder):
        with suppress(OSError, SavedGameError):
            finished = _ends_with_result(f"{folder}{os.sep}{name}")
            if not finished and not read_game(folder / name).game.state.over:
                return folder / name
    return None


def summarise(path: Path) -> Summary:
    """What the first and last lines of a file say. It never raises."""
    when = _last_played(path)
    try:
        content = game_bytes(path)
        with as_damage(path):
            lines = game_lines(content)
            header = header_fields(lines[0].table)
            names = tuple(seat.name for seat in read_seats(header, "seats") or ())
            board = header.table("board")
            board.require(name='"My Board"')
            variant = board.get("name", values.text, LONGEST_NAME) or ""
            header.report.check()
            last = read_throw(lines[-1]) if lines[1:] else {}
    except SavedGameError as error:
        return Summary(path, when, problem=str(error.problems[0]))
    winner = last["player"] if last.get("result") == "won" else None
    return Summary(path, when, names, variant, last.get("throw", 0), "result" in last, winner)


def _names(folder: Path) -> list[str]:
    """File names, not paths: with thousands of games, making paths is most of the work."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.name[0] != "." and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.name))
    return [name for _, name in sorted(found, reverse=True)]


def _ends_with_result(path: str) -> bool:
    """A quick way past a finished game. If it says no, the file must be read to be sure."""
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123
        file.seek(-32, os.SEEK_END)
        return file.read(32).rstrip().endswith(_ENDINGS)


def _last_played(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
