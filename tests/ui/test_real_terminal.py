"""The game as a real process in a real pty."""

import re
import signal
import termios
import time

import pytest

from goose_tui.storage.games import list_games, read_game
from tests.support import game_in_terminal

TWO = ("--players", "Ann,Bob", "--rule", "first=listed", "--seed", "4", "--speed", "instant")
COLOURS = re.compile(rb"\x1b\[(?:\d+;)*(?:3[0-8]|4[0-8]|9[0-7]|10[0-7])[;m]")


def throw_once(terminal):
    terminal.until("Ann, your turn")
    terminal.send(b" ")
    terminal.until("Bob, your turn")


def assert_restored(terminal):
    assert termios.tcgetattr(terminal.far_end) == terminal.modes_before
    for on, off in ((b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1003h", b"?1003l")):
        assert terminal.output.rindex(off) > terminal.output.rindex(on)


@pytest.mark.parametrize("key", [b"q", b"\x03"])
def test_q_and_ctrl_c_quit_even_from_a_dialog(key):
    with game_in_terminal(*TWO) as terminal:
        throw_once(terminal)
        terminal.send(b"r")
        terminal.until("The squares")
        terminal.send(key)
        assert terminal.status() == 0
        assert_restored(terminal)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_restores_the_terminal(number):
    with game_in_terminal(*TWO) as terminal:
        throw_once(terminal)
        terminal.process.send_signal(number)
        assert terminal.status() == 128 + number
        assert_restored(terminal)


def test_a_hang_up_ends_the_process():
    with game_in_terminal("--bots", "4", "--speed", "fast") as terminal:
        terminal.until("threw")
        terminal.hang_up()
        assert terminal.process.wait(60) == 128 + signal.SIGHUP


def test_every_throw_shown_survives_a_kill_and_resumes():
    with game_in_terminal(*TWO) as terminal:
        throw_once(terminal)
        terminal.settle(0.3)
        shown = terminal.display.text
    assert len(read_game(list_games()[0]).game.throws) == 1
    with game_in_terminal("resume", "--speed", "instant") as terminal:
        terminal.until(lambda: terminal.display.text == shown)


def test_latin_1_bytes_do_not_stop_the_game():
    with game_in_terminal(*TWO) as terminal:
        terminal.until("Ann, your turn")
        terminal.send(b"\xe9\x61")
        throw_once(terminal)
        assert terminal.process.poll() is None


def test_an_arrow_in_slow_pieces_ends_nothing_and_loses_nothing():
    with game_in_terminal(*TWO) as terminal:
        throw_once(terminal)
        for piece in (b"\x1b", b"[", b"D"):
            terminal.send(piece)
            time.sleep(0.15)
        terminal.until("Looking back")
        terminal.send(b"\x1b")
        terminal.until("Bob, your turn")


@pytest.mark.parametrize(
    ("environment", "is_ascii", "coloured"),
    [
        ({"NO_COLOR": "1"}, False, False),
        ({"TERM": "linux"}, True, True),
        ({"LANG": "C"}, True, True),
        ({"LC_ALL": "POSIX"}, True, True),
    ],
)
def test_a_poor_terminal_can_read_the_cursor_and_the_player_to_move(
    environment, is_ascii, coloured
):
    mark = ">" if is_ascii else "▸"
    with game_in_terminal(*TWO, **environment) as terminal:
        throw_once(terminal)
        terminal.until(f"{mark}B Bob")
        terminal.send(b"g")
        terminal.until(f"{mark} Ann begins")
        for key, words in ((b"?", "Help"), (b"?r", "The squares"), (b"rs", f"{mark}A Ann")):
            terminal.send(key)
            terminal.until(words)
        assert terminal.output.isascii() == is_ascii
        assert bool(COLOURS.search(terminal.output)) == coloured
        assert b"8;2;" not in terminal.output


def test_shrinking_to_nothing_and_back():
    with game_in_terminal(*TWO) as terminal:
        throw_once(terminal)
        terminal.settle(0.3)
        before = terminal.display.text
        terminal.resize(2, 2)
        terminal.until("Mo")
        terminal.resize(80, 24)
        terminal.until(lambda: terminal.display.text == before)


def test_a_newcomer_presses_enter_and_then_space_to_the_end():
    with game_in_terminal("--speed", "instant", "--seed", "1") as terminal:
        terminal.until("press enter to begin")
        terminal.send(b"\r")
        while "wins!" not in terminal.display.text:
            terminal.send(b" ")
            terminal.settle(0.03)
        assert read_game(list_games()[0]).game.state.winner is not None
