"""Reads a saved game, by playing its lines through the engine again."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Event, Game, GooseError, Player
from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold
from goose_tui.storage import migrate, models
from goose_tui.storage.decoding import decode
from goose_tui.storage.files import KB, read_bytes
from goose_tui.storage.games.lines import EventLine, Header, NextPlayersLine, line_of
from goose_tui.storage.problems import NewerFormatError, Problem, ReadError, errors_in
from goose_tui.table import Setup, Table

LARGEST_GAME = 8 * KB * KB
_PADDING = " \t\0\x1a"  # a power cut can leave zeros at the end, and DOS tools leave ctrl+Z

CancelCheck = Callable[[], None] | None
"""Called before each line of a game that is being read. It may raise, to cancel the reading."""


class SavedGame(NamedTuple):
    """A game as its file has it."""

    setup: Setup
    """The setup at the start of the game."""
    game: Game
    started: str
    next_players: tuple[Player, ...]


def read_game(path: str | os.PathLike[str], check: CancelCheck = None) -> SavedGame:
    """The game in a file, up to its last whole throw. It takes no lock and writes nothing."""
    with game_file(Path(path)) as content:
        return parse_game(Path(path), content, check)


def watch_game(path: Path, check: CancelCheck = None) -> Table:
    """A table that only shows a saved game."""
    saved = read_game(path, check)
    return Table(saved.setup, saved.game)


@contextmanager
def game_file(path: Path) -> Iterator[bytes]:
    """A file's contents. A `ReadError` in the block becomes a `FileError` that reports damage."""
    with errors_in(path):
        content = read_bytes(path, LARGEST_GAME)
        try:
            yield content
        except NewerFormatError:
            raise
        except ReadError as error:
            what = _("This file is damaged, or is not a saved game, so it is left as it is.")
            fault = error.problems[0]
            detail = _("See {fault}", fault=fault.words) if fault.line else fault.words
            raise ReadError(Problem(what, detail)) from error


def parse_game(path: Path, content: bytes, check: CancelCheck) -> SavedGame:
    """Replay the lines. One that differs from the engine's result shows a lost or altered line."""
    lines = numbered_lines(content, warn_about=path)
    header, setup = parse_header(*next(lines))
    game = Game.new(setup.rules, len(setup.players), header.lot)
    events: list[Event] = []
    current, next_players = setup, tuple[Player, ...]()
    for number, text in lines:
        if check:
            check()
        with on_line(number):
            if isinstance(line := parse_line(text), NextPlayersLine):
                next_players = models.players_of(line.next)
                continue
            before = current
            if request := line.request(before):
                if header.format < models.FORMAT:
                    request = migrate.game_change(request, before)
                events.append(game.event_after(events, request))
                current = before.after(request)
            else:
                events.append(game.event_after(events, line.dice, line.unattended))
            _check_line(line, line_of(events[-1], before, current))
    return SavedGame(setup, replace(game, events=tuple(events)), header.started, next_players)


def parse_header(number: int, line: str) -> tuple[Header, Setup]:
    with on_line(number):
        header = models.convert(_json_object(line), Header, migrate.game_header)
        return header, header.setup


def parse_line(line: str) -> EventLine | NextPlayersLine:
    table = _json_object(line)
    if "next" in map(fold, table):
        return models.convert(table, NextPlayersLine)
    return models.convert(table, EventLine)


def _json_object(line: str) -> models.Json:
    if (table := models.parse_json(line)) is None:
        fix = _("Each line must be one JSON object.")
        raise ReadError(Problem(_("This line cannot be read."), fix))
    return table


def _check_line(line: EventLine, expected: EventLine) -> None:
    for each in (line, expected):
        each.becomes = None  # an input of the change, so there is nothing to compare
        each.player, each.winner = fold(each.player), each.winner and fold(each.winner)
    if line != expected:
        if line.change:
            what = _("This change does not follow from the lines before it.")
        else:
            what = _("This throw does not follow from the lines before it.")
        fix = _("Take out the lines from here on to keep the game up to this point.")
        raise ReadError(Problem(what, fix))


def numbered_lines(content: bytes, warn_about: Path | None = None) -> Iterator[tuple[int, str]]:
    """The lines that are not blank: at least one. A truncated last line is dropped."""
    # The file may end in mid-character, so detect its encoding only up to the last `]`, which
    # follows ASCII, rounded down to a multiple of the widest encoding's four bytes.
    sample_size = content.rindex(b"]") // 4 * 4 if b"]" in content else None
    text = decode(content, warn_about, sample_size).rstrip(_PADDING)
    earlier, _newline, last = text.rpartition("\n")
    if last.lstrip().startswith("{") and models.parse_json(last) is None:
        text = earlier
    if not text.strip():
        fix = _("It holds no throws, so you may delete it.")
        raise ReadError(Problem(_("It ends before its first line does."), fix))
    lines = map(str.strip, StringIO(text))
    return ((number, line) for number, line in enumerate(lines, 1) if line)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Add a line's number to any error in the block."""
    try:
        yield
    except ReadError as error:
        raise type(error)(replace(error.problems[0], line=number)) from error
    except GooseError as error:
        problem = Problem(_("This line cannot be played."), error.words, line=number)
        raise ReadError(problem) from error
