"""A saved game: a first line with everything but the throws, and then a line for each throw."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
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
_LINE = re.compile(r"\S.*")

Check = Callable[[], None]
"""Called between the throws of a game that is being read. It may raise, to give up."""


def no_check() -> None:
    """The `Check` that never gives up."""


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
        yield _line_of(made, max(index + 1 - contest, 0), names)


def _line_of(made: Throw, number: int, names: Sequence[str]) -> ThrowLine:
    line = ThrowLine(number, names[made.seat], made.dice, made.after.squares)
    if made.after.over:
        line.result = "drawn" if made.after.winner is None else "won"
    return line


def read_game(path: str | os.PathLike[str], check: Check = no_check) -> SavedGame:
    """The game in a file, up to its last whole throw. It takes no lock and writes nothing."""
    with game_file(Path(path)) as content:
        return parse_game(content, check)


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


def parse_game(content: bytes, check: Check = no_check) -> SavedGame:
    """Replay the lines. Each must say what the rules say, or one was lost or altered."""
    lines = numbered(whole_lines(content))
    number, first = next(lines)
    with on_line(number):
        header = parse_line(first, Header)
        setup = header.setup
    game = Game.new(setup.rules, len(setup.seats), header.lot)
    names, state, in_race = [fold(name) for name in setup.names], game.state, 0
    texts, throws = [first], []
    for number, text in lines:
        check()
        with on_line(number):
            line = parse_line(text, ThrowLine)
            made = Throw(state, line.dice, throw(setup.rules, state, line.dice))
            state, in_race, line.player = made.after, in_race + made.in_race, fold(line.player)
            if line != _line_of(made, in_race, names):
                what = _("This throw does not follow from the lines before it.")
                mend = _("Take out the lines from here on to keep the game up to this point.")
                raise ReadError(Problem(what, mend))
        texts.append(text)
        throws.append(made)
    started = datetime.fromisoformat(header.started.upper())
    return SavedGame(setup, replace(game, throws=tuple(throws)), started, texts)


def whole_lines(content: bytes) -> str:
    """The text, which is not blank. A last line that stops short is dropped."""
    # The file may be cut in mid-character. It is not cut before the last `]`, which follows
    # ASCII, at a multiple of the widest encoding's four bytes.
    uncut = content[: content.rindex(b"]") // 4 * 4] if b"]" in content else content
    text = decode(content, judged_by=uncut).rstrip(_PADDING)
    earlier, _newline, last = text.rpartition("\n")
    if last.lstrip().startswith("{") and models.parse_json(last) is None:
        text = earlier
    if text := text.rstrip():
        return text
    mend = _("It holds no throws, so you may delete it.")
    raise ReadError(Problem(_("It ends before its first line does."), mend))


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, each only when it is asked for."""
    number, counted = 1, 0
    for line in _LINE.finditer(text):
        number, counted = number + text.count("\n", counted, line.start()), line.end()
        yield number, line[0].rstrip()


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
