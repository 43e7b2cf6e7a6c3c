"""Reads a saved game."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Game
from goose_tui.storage.files import KB, read_bytes
from goose_tui.storage.games.header import header_fields, read_header
from goose_tui.storage.games.throws import replayed
from goose_tui.storage.problems import FileError, Problem, ReadError
from goose_tui.storage.reading.fields import NewerFormatError
from goose_tui.storage.reading.json_lines import Line, read_lines
from goose_tui.table import Setup

LARGEST_GAME = 8 * KB * KB


class SavedGameError(FileError):
    """A saved game that cannot be opened or deleted."""


class SavedGame(NamedTuple):
    """A game as its file has it."""

    setup: Setup
    game: Game
    started: datetime
    path: Path


def read_game(path: str | os.PathLike[str]) -> SavedGame:
    """The game in a file, up to its last whole throw. It takes no lock and writes nothing."""
    return parse_game(Path(path), game_bytes(Path(path)))[0]


def game_bytes(path: Path) -> bytes:
    """The contents of a saved game's file."""
    try:
        return read_bytes(path, LARGEST_GAME)
    except ReadError as error:
        raise SavedGameError(path, error.problems) from error


def parse_game(path: Path, content: bytes) -> tuple[SavedGame, list[Line]]:
    """The game, with the lines that it was read from."""
    with as_damage(path):
        lines = game_lines(content)
        setup, lot, started = read_header(lines[0].table)
        game = replayed(Game.new(setup.rules, len(setup.seats), lot), setup.names, lines[1:])
    return SavedGame(setup, game, started, path), lines


def game_lines(content: bytes) -> list[Line]:
    """The lines of a file. The first is judged alone, since it says what the others may be."""
    lines = read_lines(content)
    if (first := next(lines, None)) is None:
        raise ReadError(
            Problem(
                "It ends before its first line does.", "It holds no throws, so you may delete it."
            )
        )
    header_fields(first.table)
    return [first, *lines]


@contextmanager
def as_damage(path: Path) -> Iterator[None]:
    """Turn a `ReadError` into a `SavedGameError` that says the file is damaged, or too new."""
    try:
        yield
    except NewerFormatError as error:
        raise SavedGameError(path, [replace(error.problems[0], key="")]) from error
    except ReadError as error:
        what = "This file is damaged, or is not a saved game, so it is left as it is."
        fault = error.problems[0]
        detail = f"See {fault}" if fault.where else str(fault)
        raise SavedGameError(path, [Problem(what, detail)]) from error
