"""What a variant file is told when it is wrong."""

import sys
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_tui.storage.boards import load_variant
from goose_tui.storage.problems import FileError
from tests.storage.support import BOARD, written

WALL = "".join(
    f'[[square]]\nat = {at}\nkind = "wall"\neffect = "jump"\nto = 1\n' for at in range(6, 12)
)
WALLED = f'format = 1\nname = "Wall"\nfinish = 20\ndice = 1\n{WALL}'


@pytest.fixture
def refusal(tmp_path):
    def refuse(text, name="board.toml"):
        with pytest.raises(FileError) as caught:
            load_variant(written(tmp_path / name, text))
        assert all(line.isprintable() for line in str(caught.value).split("\n"))
        return caught.value

    return refuse


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("format = 1", "format = 3\nnovelty = 1", 1, "newer version"),
        ("format = 1", "", None, "format: This key is missing"),
        ("about", "abuot", 3, 'Did you mean "about"'),
        ("finish = 30", "finish = 121", 4, "from 12 to 120"),
        ("finish = 30", "finish = 30.5", 4, "not a whole number"),
        ("finish = 30", "finish = true", 4, "not a whole number"),
        ("finish = 30", "finish = 30\nFinish = 31", 4, "given twice"),
        ("finish = 30", "finish = 30\nfinish = 31", 5, "each key once"),
        ("dice = 2", "dice = 4", 5, "from 1 to 3"),
        ("collision", "colision", 8, 'Did you mean "collision"'),
        ('"return"', '"retrun"', 8, 'Did you mean "return"'),
        ('"return"', "return", 8, "Put words in quotes"),
        ('"return"', "“return”", 8, "straight quotes"),
        ("[2, 3]", "[2]", 11, "one face for each die"),
        ("[2, 3]", "[2, 7]", 11, "from 1 to 6"),
        (
            "to = 11",
            "to = 11\n[[opening]]\ndice = [3, 2]\nto = 9",
            14,
            "twice. The first is on line 11",
        ),
        ("to = 11", "to = 0", 12, "from 1 to 30"),
        ("[5, 10, 15]", "5, 10, 15", 15, "in brackets"),
        ("[5, 10, 15]", "[]", 15, "empty"),
        ('"repeat"', '"repeat"\nto = 3', 18, "means nothing"),
        ("at = 17", "at = 30", 20, "from 1 to 29"),
        ("at = 17", "at = 10", 20, "Square 10 is given twice. The first is on line 15"),
        ("Rope bridge", r"\u001b[2J", 22, "control character"),
        ("Rope bridge", "x" * 61, 22, "too long"),
        ("Rope bridge", " ", 22, "empty"),
        ('"jump"', '"jmp"', 23, 'Did you mean "jump"'),
        ("to = 22", 'to = 22\npicture = "brigde"', 25, 'Did you mean "bridge"'),
        ("to = 22", "", 19, "no target"),
        ("turns = 2", "", 27, "no length"),
        ("turns = 2", 'turns = "free"', 31, 'Did you mean "freed"'),
    ],
)
def test_one_mistake_gets_one_problem_with_its_line(refusal, right, wrong, line, words):
    (problem,) = refusal(BOARD.replace(right, wrong)).problems
    assert problem.line == line
    assert words in str(problem)


def test_a_finish_that_cannot_be_reached(refusal):
    assert "cannot be reached from squares 0, 1, 2, 3, 4 and 5" in str(refusal(WALLED))


def test_every_problem_is_told_at_once_in_the_order_of_the_file(refusal):
    error = refusal(f'colour = 1\n{WALLED}[[square]]\nat = [6, 99]\nkind = "x"\neffect = "jump"')
    assert [problem.line for problem in error.problems] == [1, 4, 36, 37, 37]
    assert str(error).split("\n") == [f"{error.path}: {problem}" for problem in error.problems]


ABSURD = {
    "empty": "",
    "256 KB": "#" * (256 * 1024 + 1),
    "nested": "a = " + "[" * 100_000,
    "deep": "a = " + "{a = " * 40_000,
    "dots": "a." * 100_000 + "a = 1",
    "thousands of digits": "finish = " + "9" * 100_000,
    "out of range": "finish = 0x" + "f" * 100_000,
    "is too long": 'name = "e' + "\u0301\u0316" * 60_000 + '"',
    "more problems": "".join(f"k{n} = 1\n" for n in range(20_000)),
    "not valid TOML": '"""\\' * 50_000,
    "plain text": "format = 1\n\0",
    "not a table": "square = [1]\nrules = 2",
}


@pytest.mark.parametrize("words", ABSURD)
def test_an_absurd_file_is_refused(refusal, words):
    assert words in str(refusal(ABSURD[words]))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names themselves")
@pytest.mark.parametrize("name", ["\x1b[2J.toml", "caf\udce9.toml"], ids=ascii)
def test_a_file_name_that_cannot_be_shown_is_refused(refusal, name):
    assert "Rename the file" in str(refusal(BOARD, name))


ODD_VALUES = ["[]", "[[1]]", "{}", "{a = 1}", "[{}]", "nan", "-1", "1e99", "true", '""', '"²"']
ODD_VALUES += ["2026-01-01", "12:00:00", r'"\u0000"', r'"\ud800"', "0x" + "f" * 5000]


def test_no_value_under_any_key_ends_in_a_traceback(tmp_path):
    for line in (line for line in BOARD.splitlines() if "=" in line):
        for value in ODD_VALUES:
            text = BOARD.replace(line, f"{line.partition('=')[0]}= {value}")
            with suppress(FileError):
                load_variant(written(tmp_path / "board.toml", text))


@given(at=st.integers(0, len(BOARD)), cut=st.integers(0, 20), typed=st.text("[]{}\"'\\\n#=.,a1 é"))
def test_no_slip_of_the_keys_ends_in_a_traceback(tmp_path, at, cut, typed):
    with suppress(FileError):
        load_variant(written(tmp_path / "board.toml", BOARD[:at] + typed + BOARD[at + cut :]))
