"""A name disturbs nothing else, whatever width a terminal gives it."""

import unicodedata

import pyte
import pytest
from rich.cells import cell_len

from goose_tui.terminal.filter import to_ascii
from goose_tui.terminal.widths import pad_ambiguous_width, with_cursor_corrections
from tests.support import Display, game_in_terminal

NAMES = ["सीतारानी", "Di👍🏽", "👩‍👩‍👧", "Jo❤️", "Ann\u200d", "🇳🇱", "山田", "น้ำ", "Zoë"]


def apart(character):
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def narrow(character):
    return min(apart(character), 1)


@pytest.fixture(params=[apart, narrow])
def opinion(request, monkeypatch):
    """Has the emulator measure in its own way. It cannot draw what takes no cell."""
    draw = pyte.Screen.draw
    monkeypatch.setattr(pyte.screens, "wcwidth", request.param)
    monkeypatch.setattr(
        pyte.Screen, "draw", lambda screen, text: draw(screen, "".join(filter(apart, text)))
    )


def cells(display):
    screen = display.screen
    return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_shown_whole_and_what_follows_is_in_its_column(opinion, name):
    line, display = pad_ambiguous_width(f"{name}|"), Display((30, 1))
    display.feed(b"x" * 29 + b"\r" + with_cursor_corrections(line).encode())
    shown = [cell.data for cell in cells(display)[0]]
    assert shown.index("|") == cell_len(line) - 1
    assert "".join(shown).replace(" ", "").startswith("".join(filter(apart, name)) + "|x")
    assert pad_ambiguous_width(line) == line
    assert len(to_ascii(pad_ambiguous_width(name.replace("\u200d", "")))) <= 2 * len(name)


def test_text_without_room_spreads_over_blanks_and_never_over_anything_else(opinion):
    display = Display((30, 2))
    display.feed(with_cursor_corrections("सीता\x1b[7m \x1b[0m |\r\nसीता|").encode())
    first, second = ([cell.data for cell in row[:5]] for row in cells(display))
    assert (first, second[:3]) == ([*"सीता|"], [*"सी|"])


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_names_leave_the_board_alone(opinion, size):
    def drawing(players):
        flags = ("--players", players, "--rule", "first=listed", "--seed", 4, "--speed", "instant")
        with game_in_terminal(*flags, size=size) as terminal:
            for _throw in range(3):
                terminal.until("your turn")
                terminal.settle(0.3)
                terminal.send(b" ")
            terminal.until(lambda: terminal.display.text.count(" throws ") >= 2)
            terminal.settle(0.3)
            rows = ["".join(cell.data or " " for cell in row) for row in cells(terminal.display)]
        return [[(x, c) for x, c in enumerate(row) if c in "▀▄▚▞"] for row in rows]

    assert drawing("सीतारानी,Di👍🏽") == drawing("Ann,Di")
