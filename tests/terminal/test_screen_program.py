"""The game inside GNU screen, in a terminal that claims true colour."""

import re
import shutil
import tempfile

import pytest

from tests.support import COMMAND, Terminal
from tests.ui.support import TWO, throw_once


def picture(terminal):
    """Each cell's character and paper, and the ink of those that show any."""
    throw_once(terminal)
    terminal.settle(0.5)
    screen = terminal.display.screen
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    found = [(cell.data, cell.bg, cell.data.strip() and cell.fg) for cell in cells]
    terminal.send(b"q")
    assert terminal.status() == 0
    assert re.search(r"^Your game is saved.*resume *$", terminal.display.text, re.MULTILINE)
    return found[:-1]  # screen spares the last cell, which would scroll some terminals


@pytest.mark.skipif(not shutil.which("screen"), reason="GNU screen is not installed")
def test_it_looks_just_as_in_a_terminal_of_256_colours():
    with Terminal([*COMMAND, *TWO]) as direct:
        expected = picture(direct)
    with tempfile.TemporaryDirectory() as sockets:  # a short path, as a socket needs
        command = ["screen", "-U", "-c", "/dev/null", *COMMAND, *TWO]
        with Terminal(command, env={"COLORTERM": "truecolor", "SCREENDIR": sockets}) as inside:
            assert picture(inside) == expected
            assert re.search(rb"48;5;\d", inside.output)
