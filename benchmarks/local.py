"""The local game beside a one-label app, in a real pty: `python -m benchmarks.local`."""

import asyncio
import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

import goose_tui
from benchmarks.pty_process import PtyProcess
from benchmarks.report import Row, ratio, report
from benchmarks.screen_text import ScreenText
from benchmarks.walk import bytes_for_each_square
from goose_tui.engine import Game, Rules
from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.i18n.messages import _
from goose_tui.storage.boards import load_variant
from goose_tui.storage.games import new_journal
from goose_tui.table import Player, Setup, Timeline

LABEL = [sys.executable, "-m", "benchmarks.one_label"]
GAME = [sys.executable, "-m", "goose_tui"]
AT_ONCE = [*GAME, "--players", "Ann,Bob,Cy,Di", "--seed", "1"]
SETUP = Setup(
    Rules.of(load_variant("family")), tuple(map(Player, ("Ann", "Bob", "Cy", "Di"))), seed=1
)
STARTS, KEYS, KEY_ROUNDS, IDLE_SECONDS = 15, 20, 7, 10
FIRST_THROWS = 10
LEFT = b"\x1b[D"
PAINT = "[▀▄]{3}"

Size = tuple[int, int]
SMALL, LARGE = (80, 24), (160, 48)


def until_shown(app: PtyProcess, *patterns: str) -> float:
    """Wait until all these are on the screen, and return when the last of them came."""
    screen, came = ScreenText(), time.perf_counter()
    screen.feed(app.output)
    while not all(map(screen.shows, patterns)):
        if not (data := app.read(60)):
            raise TimeoutError(f"no {patterns} in\n{screen}")
        came = time.perf_counter()
        screen.feed(data)
    return came


@contextmanager
def running(
    command: list[str], data: Path | None = None, size: Size = SMALL
) -> Iterator[PtyProcess]:
    """A program with true colour and folders of its own."""
    with tempfile.TemporaryDirectory() as home:
        folders = {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": str(data or home)}
        terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        with PtyProcess(command, size, env=folders | terminal) as app:
            yield app


@contextmanager
def ready(command: list[str], size: Size = SMALL) -> Iterator[PtyProcess]:
    with running(command, size=size) as app:
        until_shown(app, "Quit")
        app.settle(0.5)
        yield app


def start_times(*runs: tuple[list[str], Path | None]) -> list[float]:
    """Milliseconds until the keys and the picture are drawn. Taking turns shares out the noise."""
    times: list[list[float]] = [[] for _each in runs]
    for _each in range(STARTS):
        for samples, run in zip(times, runs, strict=True):
            with running(*run) as app:
                language = run[0][-1] if "--language" in run[0] else "en"
                quit_key = translator_for(language)(_("Quit"))
                drawn = until_shown(app, quit_key, quit_key if run[0] is LABEL else PAINT)
                samples.append((drawn - app.started) * 1000)
    return [median(samples) for samples in times]


def key_time(app: PtyProcess, key: bytes, presses: int = KEYS) -> float:
    """Milliseconds from a key to the last byte that it causes."""
    times = []
    for _each in range(presses):
        pressed = time.perf_counter()
        app.send(key)
        app.read(5)
        times.append((app.settle() - pressed) * 1000)
    return median(times)


def unfinished_game(throws: int) -> Game:
    """A game in which nobody wins in this many throws, nor in the seeded throws that follow."""
    game, spare = SETUP.new_game(), 0
    while True:
        after = game.play(SETUP.roll(spare := spare + 1))
        if len(game.throws) == throws:
            try:
                if not game.play(*map(SETUP.roll, range(throws, throws + KEYS))).state.over:
                    return game
            except ValueError:
                pass
            game = game.rewound(max(0, throws - 20))
        elif not after.state.over:
            game = after


def save(game: Game, folder: Path) -> Path:
    journal = new_journal(folder)
    journal.record(Timeline.of(SETUP, game), ())
    journal.close()
    return journal.path


def key_times(folder: Path, size: Size, *lengths: int) -> list[float]:
    """The one-label app's key, then a throw and a step back in a game of each length.

    Taking turns shares out the noise.
    """
    games, rounds = [unfinished_game(throws) for throws in lengths], []
    for _each in range(KEY_ROUNDS):
        with ready(LABEL, size) as app:
            times = [key_time(app, b" ")]
        for game in games:
            with ready(
                [*GAME, "resume", str(save(game, folder)), "--speed", "instant"], size
            ) as app:
                times += key_time(app, b" "), key_time(app, LEFT)
        rounds.append(times)
    return [median(samples) for samples in zip(*rounds, strict=True)]


def first_throws_row() -> Row:
    """A fresh process has nothing cached, and that is how every evening begins."""
    rounds = []
    for _each in range(KEY_ROUNDS):
        rounds.append(times := [])
        for command in (LABEL, [*AT_ONCE, "--speed", "instant"]):
            with ready(command) as app:
                times.append(key_time(app, b" ", FIRST_THROWS))
    label, game = map(median, zip(*rounds, strict=True))
    return ratio("key to frame at 80×24, the first ten throws", game, label, "one label", 3)


def walk_row(size: Size, most: int) -> Row:
    sizes = asyncio.run(bytes_for_each_square(SETUP, size))
    return Row(
        f"output for one square of a walk, at {size[0]}×{size[1]}",
        f"median {median(sizes):.0f} B, most {max(sizes)} B",
        "",
        f"median at most {most // 1000} KB",
        median(sizes) <= most,
    )


def idle(command: list[str]) -> tuple[int, float]:
    """The bytes written, and the percentage of a core used, while nobody presses a key."""
    with ready(command) as app:
        process, app.output = psutil.Process(app.process.pid), b""
        process.cpu_percent()
        app.settle(IDLE_SECONDS)
        return len(app.output), process.cpu_percent()


def many_games(data: Path) -> Path:
    """A data folder with 2,000 finished games: the worst case for finding an unfinished one."""
    game = SETUP.new_game()
    while not game.state.over:
        game = game.play(SETUP.roll(len(game.throws)))
    path = save(game, data / "goose-tui" / "games")
    for number in range(1999):
        shutil.copy(path, path.with_stem(f"copy-{number}"))
    return data


def language_rows() -> Iterator[Row]:
    """The slowest of the languages that have a catalogue."""
    languages = [each for each in LANGUAGES if each != "en"]
    for screen, command in (("game", AT_ONCE), ("title screen", GAME)):
        runs = (([*command, "--language", each], None) for each in languages)
        label, *times = start_times((LABEL, None), *runs)
        slowest, language = max(zip(times, languages, strict=True))
        measure = f"{screen}, in the slowest language ({language})"
        yield ratio(measure, slowest, label, "one label", 1.8)


def long_game_row(folder: Path) -> Row:
    """On a board where two pawns swap for ever."""
    board = folder / "endless.toml"
    board.write_text(
        'format = 1\nname = "Endless"\nfinish = 12\ndice = 1\n[[square]]\n'
        'at = [1, 2, 3, 4, 5, 6]\nkind = "slide"\neffect = "jump"\nto = 7\n'
    )

    def milliseconds(throws: int) -> float:
        command, began = [*GAME, "--players", "A,B", "--variant", str(board)], time.perf_counter()
        subprocess.run(command, input=b"\n" * throws, stdout=subprocess.DEVNULL, check=True)
        return (time.perf_counter() - began) * 1000

    runs = [(milliseconds(10_000), milliseconds(2500)) for _run in range(5)]
    lots, few = map(median, zip(*runs, strict=True))
    return ratio("10,000 throws in the plain mode", lots, few, "2,500 throws", 4.4)


def rows(folder: Path) -> Iterator[Row]:
    crowded = many_games(folder / "crowded")
    label, game, title, many = start_times(
        (LABEL, None), (AT_ONCE, None), (GAME, None), (GAME, crowded)
    )
    yield ratio("start to first frame, game", game, label, "one label", 1.8)
    yield ratio("start to first frame, title screen", title, label, "one label", 1.8)
    yield ratio("the same with 2,000 saved games", many, title, "none saved", 1.2)
    yield from language_rows()
    with running(GAME, crowded) as app:
        until_shown(app, "Quit")
        app.settle(2)
        pressed = time.perf_counter()
        app.send(b"p")
        opened = (until_shown(app, "Delete") - pressed) * 1000
        app.settle()
        page = key_time(app, b"\x1b[6~")
    yield Row(
        "list of 2,000 games: open, next page",
        f"{opened:.0f} ms, {page:.0f} ms",
        "",
        "quick",
        opened < 250,
    )

    yield first_throws_row()
    keys = ("a throw at `instant`", "a step in the log")
    key, *times = key_times(folder, SMALL, 20, 2000)
    for what, few, lots in zip(keys, times[:2], times[2:], strict=True):
        yield ratio(f"key to frame at 80×24, {what}", few, key, "one label", 3)
        yield ratio("the same with 2,000 throws", lots, few, "20 throws", 1.5)
    key, *times = key_times(folder, LARGE, 20)
    for what, ours in zip(keys, times, strict=True):
        yield ratio(f"key to frame at 160×48, {what}", ours, key, "one label", 6)

    yield long_game_row(folder)
    yield walk_row(SMALL, 1000)
    yield walk_row(LARGE, 4000)
    (written, cpu), (_written, label_cpu) = idle(AT_ONCE), idle(LABEL)
    yield Row(
        "at rest",
        f"{written} B, {cpu:.1f}% of a core",
        f"{label_cpu:.1f}%, one label",
        "no output",
        not written and cpu < 1,
    )


if __name__ == "__main__":
    compileall.compile_dir(Path(goose_tui.__file__).parent, quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch)
        report(rows(Path(scratch)))
