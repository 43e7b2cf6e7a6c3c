"""Looks through the saved games without replaying them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Join, check_players
from goose_tui.i18n.messages import Text
from goose_tui.storage.games.format import (
    SavedGameError,
    game_file,
    numbered,
    on_line,
    parse_header,
    parse_line,
    whole_lines,
)
from goose_tui.storage.games.journal import SUFFIX
from goose_tui.storage.games.lines import EventLine
from goose_tui.storage.paths import games_folder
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
    """The throws of the race, leaving out those for who begins."""
    finished: bool = False
    winner: str | None = None
    problem: Text | None = None
    """Why the file cannot be opened."""
    players: tuple[Player, ...] = ()
    number: int = 1
    """Which game of its evening it is."""
    has_stakes: bool = False

    @property
    def has_just_ended(self) -> bool:
        return self.finished and datetime.now(UTC) - self.last_played < _EVENING

    @property
    def is_evening_in_hand(self) -> bool:
        """Such a game goes before an unfinished one, which may be a race that it replaced."""
        return self.has_just_ended and self.number > 1


def list_games(folder: Path | None = None) -> list[Path]:
    """The saved games, most recently played first. No file is opened."""
    folder = folder or games_folder()
    return [folder / name for name in _names(folder)]


def maybe_unfinished(folder: Path | None = None) -> Iterator[Path]:
    """`list_games` without those that plainly end in a result. The rest must be read to be sure."""
    folder = folder or games_folder()
    return (folder / name for name in _names(folder) if not _has_result(f"{folder}{os.sep}{name}"))


def latest_unfinished(folder: Path | None = None) -> Summary | None:
    """The most recently played game that can be resumed, to judge by its first and last lines."""
    games = map(summarise, maybe_unfinished(folder))
    return next((game for game in games if not (game.finished or game.problem)), None)


def latest_game(folder: Path | None = None) -> Summary | None:
    return next(map(summarise, list_games(folder)), None)


def to_carry_on() -> Summary | None:
    """The evening in hand, or the latest unfinished game, or one that an evening may grow from."""
    latest = latest_game()
    if latest and latest.is_evening_in_hand:
        return latest
    return latest_unfinished() or (latest if latest and latest.has_just_ended else None)


def summarise(path: Path, unsaved: Table | None = None) -> Summary:
    """What the first and last lines of a file say, and its changes of seats. It never raises.

    `unsaved` is the game itself, if the file is behind.
    """
    when = _last_played(path)
    if unsaved:
        state, names = unsaved.game.state, unsaved.setup.names
        return _begun(path, when, unsaved.setup)._replace(
            throws=len(unsaved.game.race),
            finished=state.over,
            winner=None if state.winner is None else names[state.winner],
        )
    try:
        with game_file(path) as content:
            text = whole_lines(content).text
            first, line = next(numbered(text))
            begun = _begun(path, when, _after_changes(parse_header(first, line)[1], text, first))
            if (event := _last_event(text, first)) is None:
                return begun
    except SavedGameError as error:
        return Summary(path, when, problem=error.problems[0].words)
    winner = event.winner or (event.player if event.result == "won" else None)
    return begun._replace(throws=event.throw, finished=event.result is not None, winner=winner)


def _begun(path: Path, when: datetime, setup: Setup) -> Summary:
    begun = Summary(path, when, setup.names, setup.rules.variant.name, players=setup.players)
    return begun._replace(number=setup.tally.games + 1, has_stakes=setup.stakes)


def _after_changes(setup: Setup, text: str, first: int) -> Setup:
    for number, line in numbered(text):
        if number > first and "change" in line.lower():
            with on_line(number):
                event = parse_line(line)
                if isinstance(event, EventLine) and (request := event.request(setup)):
                    check_players(len(setup.players) + isinstance(request, Join))
                    setup = setup.after(request)
    return setup


def _last_event(text: str, first: int) -> EventLine | None:
    lines = text.split("\n")
    for number in range(len(lines), first, -1):
        with on_line(number):
            if (line := lines[number - 1].strip()) and isinstance(
                last := parse_line(line), EventLine
            ):
                return last
    return None


def _names(folder: Path) -> list[str]:
    """File names, not paths: with thousands of games, making paths is most of the work."""
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.name[0] != "." and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.name))
    return [name for _, name in sorted(found, reverse=True)]


def _has_result(path: str) -> bool:
    with suppress(OSError), open(path, "rb", buffering=0) as file:  # noqa: PTH123
        file.seek(-32, os.SEEK_END)
        return file.read(32).rstrip().endswith(_ENDINGS)
    return False


def _last_played(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone()
    except (OSError, ValueError, OverflowError):
        return datetime.now().astimezone()
