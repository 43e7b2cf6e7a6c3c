"""Sample files, the ways that people save them, and real processes."""

import codecs
import errno
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from goose_tui.engine import Rules
from goose_tui.storage import rooms, settings
from goose_tui.storage.boards import load_variant
from goose_tui.storage.games import journal, new_journal
from goose_tui.table import Player, Setup, Table
from tests.support import ROOT

FIXTURES = ROOT / "tests" / "fixtures"
HILL = FIXTURES / "hill.toml"
BOARD = (FIXTURES / "variant-1.toml").read_text(encoding="utf-8")
SETTINGS = (FIXTURES / "settings-1.toml").read_text(encoding="utf-8")
GAME = (FIXTURES / "game-1.jsonl").read_text(encoding="utf-8")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files and signals")

SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "notepad's unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be with a mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "utf-16, no final newline": lambda text: text.rstrip().encode("utf-16"),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "capital keys": lambda text: re.sub(r'\w+(?= =|":)', lambda m: m[0].upper(), text).encode(),
    "capital true": lambda text: text.replace("true", "True").encode(),
    "numbers in quotes": lambda text: re.sub(r"(?<=[ \[])(\d+)\b", r'" \1 "', text).encode(),
    "split accents": lambda text: text.replace("ë", "e\u0308").replace("ü", "u\u0308").encode(),
}
every_saving = pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)


class Disk:
    """While it `is_broken`, the game can write, append and delete nothing."""

    def __init__(self, monkeypatch):
        self.is_broken = False
        for module in (rooms, settings, journal):
            monkeypatch.setattr(module, "rewrite_text", self._guarded(module.rewrite_text))
        monkeypatch.setattr(Path, "unlink", self._guarded(Path.unlink))
        monkeypatch.setattr(journal.GameFile, "_write", self._guarded(journal.GameFile._write))

    def _guarded(self, function):
        def guarded(*arguments, **options):
            if self.is_broken:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return function(*arguments, **options)

        return guarded


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def new_table(variant="family", folder=None, seed=1):
    """A table for Ann and Zoë, and the path that it saves to."""
    setup = Setup(Rules.of(load_variant(variant)), (Player("Ann"), Player("Zoë")), True, seed)
    file = new_journal(folder)
    return Table(setup, journal=file), file.path


def play(table, throws=10_000):
    """Throw so many times, or to the end of the game."""
    for _ in range(throws):
        if table.game.state.over:
            break
        table.throw(table.game.state.turn, table.game.throw_count)
    return table


def saved_game(throws=10_000, **options):
    """The path of a game that nobody has open."""
    table, path = new_table(**options)
    play(table, throws).close()
    return path


def python(script, *arguments):
    """Start a script in a process of its own, with pipes to it and from it."""
    imports = "import os, sys\nfrom goose_tui.storage.games import *\n"
    imports += "from goose_tui.storage.problems import FileError\n"
    imports += "from tests.storage.support import *\n"
    command = [sys.executable, "-c", imports + textwrap.dedent(script), *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True)


def run(script, *arguments):
    """Run a script whose assertions must all hold."""
    with python(script, *arguments) as process:
        process.communicate(timeout=120)
    assert process.returncode == 0


ROME = FIXTURES / "variant-1-stories.toml"
"""A board of 36 squares with stories, a picture of its own and each of the rarer rules."""
