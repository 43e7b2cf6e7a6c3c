"""Builders and stand-ins that tests of every package use."""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pyte

from benchmarks.pty_process import PtyProcess
from goose_tui import Game, Rules
from goose_tui.engine import EFFECTS, WAITS, Alter, Effect, Join, Jump, Leave, PlayOn, Stop
from goose_tui.rooms import Member
from goose_tui.storage.boards import load_variant
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import Player, Setup, Table, Timeline

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "goose_tui"]
PATIENCE = 60
"""Seconds after which a test stops waiting. Nothing passes or fails by being quicker."""

REPEAT, AGAIN, BACK, NOTHING = (EFFECTS[word] for word in ("repeat", "again", "back", "none"))

OMA = {"maze": 39, "well": "3-or-freed", "death": 1, "start": "six", "one-die": 60}
"""House rules for `dutch`."""

ENDLESS_BOARD = """
format = 1
name = "Tug of War"
finish = 12
dice = 1
[[square]]
at = [1, 2, 3, 4, 5, 6]
kind = "slide"
effect = "jump"
to = 7
"""


def page(name):
    """The text of a page of the docs."""
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def rules_of(variant="family", **changes):
    return Rules.of(load_variant(variant), changes)


def jump(to, again=False):
    return Effect(Jump(to), again=again)


def wait(terms):
    """The effect of a square with `turns = terms`."""
    return Effect(wait=WAITS[str(terms)])


def throws(text):
    """`"6+3 1+1"` as dice."""
    return [tuple(map(int, each.split("+"))) for each in text.split()]


def table_of(played="", names="Ann,Bob", variant="family", at=None, rules=None, **setup):
    """A table at which the first seat begins. A name that ends in `*` is a bot's."""
    seats = tuple(Player(name.rstrip("*"), name.endswith("*")) for name in names.split(","))
    chosen = rules_of(variant, **{"first": "listed", **(rules or {})})
    game = Game.at(chosen, at) if at else Game.new(chosen, len(seats))
    return go_on(Table(Setup(chosen, seats, **{"seed": 1, **setup}), game), played)


def go_on(table, played):
    """Throws and changes, such as `"6+3 join:Cy leave:Bob rename:Ann:Anna play-on stop"`."""
    for word in played.split():
        names = table.setup.names
        match word.split(":"):
            case "join", name:
                table.change(Join(Player(name)))
            case "leave", name:
                table.change(Leave(names.index(name)))
            case "rename", old, new:
                seat = names.index(old)
                table.change(Alter(seat, Player(new, pawn=table.setup.looks[seat].shape)))
            case ["play-on" | "stop"]:
                table.change(PlayOn() if word == "play-on" else Stop())
            case _:
                assert table.throw(table.game.state.turn, table.game.throw_count, *throws(word))
    return table


def member_at(table):
    return Member.local(LocalStore(), table.setup, table)


async def eventually(holds, explain=lambda: ""):
    """Wait for a function to give something true, and return that."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not (result := holds()):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            return result
    raise AssertionError(f"it never happened\n{explain()}")


def run(*arguments, typed="", **options):
    """The command as a real process."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
        **options,
    )


class Display:
    """What a terminal shows after some bytes."""

    def __init__(self, size=(80, 24)):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)

    def feed(self, data):
        self._stream.feed(data)

    @property
    def text(self):
        return "\n".join(self.screen.display)


class Terminal(PtyProcess):
    """A real program in a real pty, with an emulator that reads its screen."""

    def __init__(self, command, size=(80, 24), env=None):
        self.display = Display(size)
        super().__init__(command, size, env)

    def resize(self, columns, rows):
        self.display.screen.resize(rows, columns)
        super().resize(columns, rows)

    def read(self, seconds):
        data = super().read(seconds)
        self.display.feed(data)
        return data

    def until(self, condition):
        """Read until some text is on the screen, or a function is true."""
        holds = condition if callable(condition) else lambda: condition in self.display.text
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, f"waited for {condition!r}:\n{self.display.text}"
            self.read(0.02)

    def status(self):
        """Wait for the program to end."""
        self.until(lambda: self.process.poll() is not None)
        self.settle()
        return self.process.returncode


def game_in_terminal(*arguments, size=(80, 24), **env):
    return Terminal([*COMMAND, *map(str, arguments)], size, env)


def timeline_of(game, stakes=False):
    """A game with players called P0, P1 and so on."""
    seats = tuple(Player(f"P{n}") for n in range(len(game.beginning.state.pawns)))
    return Timeline.of(Setup(game.rules, seats, stakes=stakes), game)
