"""Reads a saved game, by playing its lines through the engine again."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Event, Game, GooseError, Player
from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold
from goose_tui.storage import migrate, models
from goose_tui.storage.decoding import Decoded, decode
from goose_tui.storage.files import KB, read_bytes
from goose_tui.storage.games.lines import EventLine, Header, NextPlayersLine, line_of
from goose_tui.storage.problems import FileError, NewerFormatError, Problem, ReadError
from goose_tui.table import Setup

LARGEST_GAME = 8 * KB * KB
_PADDING = " \t\0\x1a"  # a power cut can leave zeros at the end, and DOS tools leave ctrl+Z
_LINE = re.compile(r"\S.*")

Check = Callable[[], None]
"""Called between the throws of a game that is being read. It may raise, to give up."""


def no_check() -> None:
    """The `Check` that never gives up."""


class SavedGameError(FileError):
    """A saved game that cannot be opened or deleted."""


class SavedGame(NamedTuple):
    """A game as its file has it."""

    setup: Setup
    """The one that it began with."""
    game: Game
    started: str
    next_players: tuple[Player, ...]


def read_game(path: str | os.PathLike[str], check: Check = no_check) -> SavedGame:
    """The game in a file, up to its last whole throw. It takes no lock and writes nothing."""
    with game_file(Path(path)) as content:
        return parse_game(Path(path), content, check)


@contextmanager
def game_file(path: Path) -> Iterator[bytes]:
    """A file's contents. A `ReadError` in the block is told as damage to that file."""
    try:
        content = read_bytes(path, LARGEST_GAME)
    except ReadError as error:
        raise SavedGameError(path, error.problems) from error
    try:
        yield content
    except NewerFormatError as error:
        raise SavedGameError(path, error.problems) from error
    except ReadError as error:
        what = _("This file is damaged, or is not a saved game, so it is left as it is.")
        fault = error.problems[0]
        detail = _("See {fault}", fault=fault.words) if fault.line else fault.words
        raise SavedGameError(path, [Problem(what, detail)]) from error


def parse_game(path: Path, content: bytes, check: Check = no_check) -> SavedGame:
    """Replay the lines. Each must say what the rules say, or one was lost or altered."""
    decoded = whole_lines(content)
    decoded.tell_of_encoding(path)
    lines = numbered(decoded.text)
    number, first = next(lines)
    header, setup = parse_header(number, first)
    game = Game.new(setup.rules, len(setup.players), header.lot)
    events: list[Event] = []
    seated, next_players = setup, tuple[Player, ...]()
    for number, text in lines:
        check()
        with on_line(number):
            if isinstance(line := parse_line(text), NextPlayersLine):
                next_players = models.players_of(line.next)
                continue
            before = seated
            if request := line.request(before):
                if header.format < models.FORMAT:
                    request = migrate.game_change(request, before)
                events.append(game.event_after(events, request))
                seated = before.after(request)
            else:
                events.append(game.event_after(events, line.dice, line.unattended))
            _check_line(line, line_of(events[-1], before, seated))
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
        each.becomes = None  # which says what was asked, and not what followed
        each.player, each.winner = fold(each.player), each.winner and fold(each.winner)
    if line != expected:
        if line.change:
            what = _("This change does not follow from the lines before it.")
        else:
            what = _("This throw does not follow from the lines before it.")
        fix = _("Take out the lines from here on to keep the game up to this point.")
        raise ReadError(Problem(what, fix))


def whole_lines(content: bytes) -> Decoded:
    """The text, which is not blank. A last line that stops short is dropped."""
    # The file may be cut in mid-character. It is not cut before the last `]`, which follows
    # ASCII, at a multiple of the widest encoding's four bytes.
    decoded = decode(content, whole=content.rindex(b"]") // 4 * 4 if b"]" in content else None)
    text = decoded.text.rstrip(_PADDING)
    earlier, _newline, last = text.rpartition("\n")
    if last.lstrip().startswith("{") and models.parse_json(last) is None:
        text = earlier
    if text := text.rstrip():
        return decoded._replace(text=text)
    fix = _("It holds no throws, so you may delete it.")
    raise ReadError(Problem(_("It ends before its first line does."), fix))


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each only when it is asked for."""
    number, counted = 1, 0
    for line in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, line.start()), line.end()
        yield number, line[0].rstrip()


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Add a line's number to whatever is wrong with it."""
    try:
        yield
    except ReadError as error:
        raise type(error)(replace(error.problems[0], line=number)) from error
    except GooseError as error:
        problem = Problem(_("This line cannot be played."), error.words, line=number)
        raise ReadError(problem) from error
