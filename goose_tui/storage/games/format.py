"""A saved game: a first line with everything but the throws, and then a line for each throw."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from goose_tui.engine import Game, RuleError, Throw, throw
from goose_tui.storage import models
from goose_tui.storage.files import KB, decode, read_bytes
from goose_tui.storage.problems import FileError, NewerFormatError, Problem, ReadError
from goose_tui.table import Setup
from goose_tui.text import fold
from goose_tui.wording import _

FORMAT = 1
LARGEST_GAME = 8 * KB * KB
_PADDING = " \t\0\x1a"  # a power cut can leave zeros at the end, and DOS tools leave ctrl+Z


class Header(msgspec.Struct):
    """The first line. docs/files.md says what each key means."""

    format: Literal[1]
    started: str
    seats: models.Players
    lot: int
    own_dice: bool
    seed: int | None
    rules: dict[str, Any]
    variant: str
    board: dict[str, Any]

    def __post_init__(self) -> None:
        datetime.fromisoformat(self.started.upper())
        if self.lot not in range(len(self.seats)):
            raise ValueError("there is no such seat for `lot`")

    @property
    def setup(self) -> Setup:
        rules = models.rules_of(self.rules, self.variant, self.board)
        return Setup(rules, models.seats_of(self.seats), self.own_dice, self.seed)


class ThrowLine(msgspec.Struct, omit_defaults=True):
    """Any other line. Throws for who begins all have the number 0."""

    throw: Annotated[int, msgspec.Meta(ge=0)]
    player: str
    dice: tuple[int, ...]
    squares: tuple[int, ...]
    result: Literal["won", "drawn"] | None = None


class SavedGameError(FileError):
    """A saved game that cannot be opened or deleted."""


class SavedGame(NamedTuple):
    """A game as its file has it."""

    setup: Setup
    game: Game
    started: datetime
    lines: list[str]
    """The text of the header, and of each throw."""


def header_of(setup: Setup, game: Game) -> Header:
    """The first line of a game that begins now."""
    return Header(
        format=1,
        started=datetime.now().astimezone().isoformat(timespec="seconds"),
        seats=models.players_of(setup.seats),
        lot=game.beginning.seat,
        own_dice=setup.own_dice,
        seed=setup.seed,
        **models.rules_keys(setup.rules),
    )


def throw_lines(game: Game, names: Sequence[str], start: int = 0) -> Iterator[ThrowLine]:
    """A line for each throw from `start` on."""
    contest = next((n for n, each in enumerate(game.throws) if each.in_race), len(game.throws))
    for index, made in enumerate(game.throws[start:], start):
        line = ThrowLine(
            max(index + 1 - contest, 0), names[made.seat], made.dice, made.after.squares
        )
        if made.after.over:
            line.result = "drawn" if made.after.winner is None else "won"
        yield line


def read_game(path: str | os.PathLike[str]) -> SavedGame:
    """The game in a file, up to its last whole throw. It takes no lock and writes nothing."""
    with game_file(Path(path)) as content:
        return parse_game(content)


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


def parse_game(content: bytes) -> SavedGame:
    """Replay the lines. Each must say what the rules say, or one was lost or altered."""
    lines = whole_lines(content)
    with on_line(min(lines)):
        header = parse_line(lines[min(lines)], Header)
        setup = header.setup
    game = Game.new(setup.rules, len(setup.seats), header.lot)
    written: dict[int, ThrowLine] = {}
    throws: list[Throw] = []
    for number in list(lines)[1:]:
        with on_line(number):
            line = written[number] = parse_line(lines[number], ThrowLine)
            before = throws[-1].after if throws else game.state
            throws.append(Throw(before, line.dice, throw(setup.rules, before, line.dice)))
            line.player = fold(line.player)
    game = replace(game, throws=tuple(throws))
    right = throw_lines(game, [fold(name) for name in setup.names])
    for (number, line), expected in zip(written.items(), right, strict=True):
        if line != expected:
            what = _("This throw does not follow from the lines before it.")
            mend = _("Take out the lines from here on to keep the game up to this point.")
            raise ReadError(Problem(what, mend, line=number))
    started = datetime.fromisoformat(header.started.upper())
    return SavedGame(setup, game, started, list(lines.values()))


def whole_lines(content: bytes) -> dict[int, str]:
    """The lines that are not blank, by number. A last one that stops short is dropped."""
    # The file may be cut in mid-character. It is not cut before the last `]`, which follows
    # ASCII, at a multiple of the widest encoding's four bytes.
    uncut = content[: content.rindex(b"]") // 4 * 4] if b"]" in content else content
    *lines, last = decode(content, judged_by=uncut).rstrip(_PADDING).split("\n")
    if models.parse_json(last) is not None or not last.lstrip().startswith("{"):
        lines.append(last)
    if found := {number: line.strip() for number, line in enumerate(lines, 1) if line.strip()}:
        return found
    mend = _("It holds no throws, so you may delete it.")
    raise ReadError(Problem(_("It ends before its first line does."), mend))


def parse_line(line: str, model: type[models.Model]) -> models.Model:
    if (table := models.parse_json(line)) is None:
        mend = _("Each line must be one JSON object.")
        raise ReadError(Problem(_("This line cannot be read."), mend))
    return models.convert(table, model, newest_format=FORMAT if model is Header else None)


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Add a line's number to whatever is wrong with it."""
    try:
        yield
    except RuleError as error:
        problem = Problem(_("This throw cannot be made."), error.words, line=number)
        raise ReadError(problem) from error
    except ReadError as error:
        raise type(error)(replace(error.problems[0], line=number)) from error
