"""Lists and summarises the saved games without replaying them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Join, check_players
from goose_tui.i18n.messages import Text
from goose_tui.storage.games.format import (
    game_file,
    numbered_lines,
    on_line,
    parse_header,
    parse_line,
)
from goose_tui.storage.games.journal import SUFFIX
from goose_tui.storage.games.lines import EventLine
from goose_tui.storage.models import players_of
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError
from goose_tui.table import Player, Setup, Table

_EVENING = timedelta(hours=12)
_ENDINGS = (b'"result": "won"}', b'"result": "drawn"}')


class Summary(NamedTuple):
    """A row of the list of games."""

    path: Path
    last_played: datetime
    names: tuple[str, ...] = ()
    variant: str = ""
    """The variant's name."""
    throws: int = 0
    """The number of throws, without those that choose who begins."""
    finished: bool = False
    winner: str | None = None
    problem: Text | None = None
    """Why the file cannot be opened."""
    players: tuple[Player, ...] = ()
    number: int = 1
    """Which game of its evening it is."""
    has_stakes: bool = False
    next_names: tuple[str, ...] = ()
    """Those of the next game's players, if the file has them."""

    @property
    def has_just_ended(self) -> bool:
        return self.finished and datetime.now(UTC) - self.last_played < _EVENING

    @property
    def is_current_evening(self) -> bool:
        """Such a game is resumed rather than an unfinished one, which it may have replaced."""
        return self.has_just_ended and self.number > 1


def list_games(folder: Path | None = None) -> list[Path]:
    """The saved games, most recently played first. No file is opened."""
    folder, found = folder or games_folder(), []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.name[0] != "." and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.name))
    return [folder / name for _, name in sorted(found, reverse=True)]


def latest_and_unfinished() -> tuple[Summary | None, Iterator[Summary]]:
    """The latest game, and those that are unfinished or damaged, the latest first."""
    paths = list_games()
    candidates = (summarise(path) for path in paths if not _ends_in_result(path))
    unfinished = (game for game in candidates if not game.finished)
    return summarise(paths[0]) if paths else None, unfinished


def game_to_resume() -> Summary | None:
    """The current evening, or else the latest unfinished game, or else one that has just ended."""
    latest, unfinished = latest_and_unfinished()
    if latest and latest.is_current_evening:
        return latest
    just_ended = latest if latest and latest.has_just_ended else None
    return next((game for game in unfinished if not game.problem), just_ended)


def summarise(path: Path, unsaved: Table | None = None) -> Summary:
    """A summary from a file's header, changes of seats and last event. It never raises.

    `unsaved` is the game in memory, if the file is out of date.
    """
    if unsaved:
        state, names = unsaved.game.state, unsaved.setup.names
        winner = None if state.winner is None else names[state.winner]
        return _summary(path, unsaved.setup, len(unsaved.game.race), state.over, winner)
    try:
        setup, last, next_names = _skim(path)
    except FileError as error:
        return Summary(path, _last_played(path), problem=error.problems[0].words)
    if last is None:
        return _summary(path, setup, throws=0, finished=False, winner=None)
    winner = last.winner or (last.player if last.result == "won" else None)
    game = _summary(path, setup, last.throw, last.result is not None, winner)
    return game._replace(next_names=next_names)


def _summary(path: Path, setup: Setup, throws: int, finished: bool, winner: str | None) -> Summary:
    board = setup.rules.variant.name
    game = Summary(path, _last_played(path), setup.names, board, throws, finished, winner)
    return game._replace(
        players=setup.players, number=setup.tally.games + 1, has_stakes=setup.stakes
    )


def _skim(path: Path) -> tuple[Setup, EventLine | None, tuple[str, ...]]:
    """The setup after all changes, the last event and the next names. It parses no other throw."""
    with game_file(path) as content:
        lines = numbered_lines(content)
        _header, setup = parse_header(*next(lines))
        body, next_names = list(lines), tuple[str, ...]()
        for number, text in body:
            if "change" in (lowered := text.lower()) or "next" in lowered:
                with on_line(number):
                    line = parse_line(text)
                    if not isinstance(line, EventLine):
                        next_names = tuple(player.name for player in players_of(line.next))
                    elif request := line.request(setup):
                        check_players(len(setup.players) + isinstance(request, Join))
                        setup = setup.after(request)
        for number, text in reversed(body):
            with on_line(number):
                if isinstance(line := parse_line(text), EventLine):
                    return setup, line, next_names
    return setup, None, next_names


def _ends_in_result(path: Path) -> bool:
    """A quick test for a finished game. It misses one that an editor has saved differently."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        file.seek(-32, os.SEEK_END)
        return file.read(32).rstrip().endswith(_ENDINGS)
    return False


def _last_played(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
