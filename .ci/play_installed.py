"""Plays an installed copy in a real terminal, from the title screen to a win."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.support import Terminal

TERMINAL = {"TERM": "xterm-256color", "NO_COLOR": "", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


def throw_until_won() -> bool:
    if "press space" in terminal.display.text:
        terminal.send(b" ")
        terminal.until(lambda: "press space" not in terminal.display.text)
    return "n plays again" in terminal.display.text


with Terminal([sys.argv[1], "--speed", "fast", "--seed", "4"], env=TERMINAL) as terminal:
    terminal.until("press enter to begin")
    terminal.until("Gander")
    terminal.send(b"\r")
    terminal.until("your turn")
    terminal.until("▀")
    terminal.until(throw_until_won)
    terminal.until("wins")
    terminal.send(b"q")
    assert terminal.status() == 0
print("The installed copy plays from the title screen to a win.")
