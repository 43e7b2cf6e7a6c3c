import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from goose_tui.cli import odds as command
from goose_tui.odds import simulation
from tests.support import ENDLESS_BOARD


def run(*words):
    return CliRunner().invoke(command.odds, words, catch_exceptions=False)


@pytest.fixture
def endless(tmp_path):
    (tmp_path / "endless.toml").write_text(ENDLESS_BOARD)
    return str(tmp_path / "endless.toml")


def test_json():
    assert json.loads(run("--json").stdout) == {
        "wins": [0.5134465482, 0.4865534518],
        "draw": 0,
        "throws": pytest.approx(30.5797, abs=1e-4),
        "exact": True,
        "margin": 0,
        "endless": 0,
        "cut_off": 0,
    }


def test_one_pawn_alone_has_nobody_to_free_it():
    won, held, _gap, length, _exact = run("--at", "0", "--variant", "dutch").stdout.splitlines()
    assert (won[9:], held[9:]) == ("Player 1, on the start", "held for good")
    assert float(won[:6]) + float(held[:6]) == pytest.approx(100)
    assert length.startswith("On average")


def test_exact_odds_in_words():
    assert run("--players", "Ann,Bob", "--variant", "dutch").stdout.splitlines() == [
        " 39.67%  Ann, on the start",
        " 38.25%  Bob, on the start",
        " 22.08%  a draw",
        "",
        "Ann throws first. On average 28.9 throws are still to come.",
        "These odds are exact.",
    ]


def test_an_estimate_gives_its_margin():
    words = ("--at", "1,2,3,4,5", "--margin", "0.02")
    found = json.loads(run(*words, "--json").stdout)
    assert not found["exact"]
    assert 0.005 < found["margin"] <= 0.02
    assert f"An estimate: ±{100 * found['margin']:.2g} percentage points" in run(*words).stdout


def test_an_endless_game(endless):
    found = json.loads(run("--variant", endless, "--json").stdout)
    assert (found["throws"], found["endless"], found["exact"]) == (None, 1, True)
    assert "100.00%  never ends" in run("--variant", endless).stdout


def test_an_endless_game_that_is_simulated(endless, monkeypatch):
    monkeypatch.setattr(simulation, "STALL_THROWS", 100)
    shown = run("--variant", endless, "--at", ",".join("0" * 12)).stdout
    assert "may never end: some games outlasted 100 throws" in shown


def test_progress_is_plain_lines_on_standard_error(monkeypatch):
    monkeypatch.setattr(command, "LINE_SECONDS", 0)
    result = run("--at", "0,0,0,0", "--margin", "0.1", "--json")
    assert json.loads(result.stdout)
    assert result.stderr.startswith("Working out the odds for Family, 4 players:")
    assert not {"\r", "\x1b"} & set(result.stderr)


def test_the_docs_have_the_comparison_as_it_is_printed(monkeypatch):
    monkeypatch.setattr(command, "COMPARED_PLAYERS", (2,))
    docs = (Path(__file__).parents[2] / "docs" / "odds.md").read_text(encoding="utf-8")
    lines = run("--compare").stdout.splitlines()
    assert lines[2:]
    assert set(lines) <= set(docs.splitlines())


@pytest.mark.parametrize("flags", ["--margin nan", "--compare --variant dutch"])
def test_a_wrong_call(call, flags):
    status, out, error = call(f"odds {flags}")
    assert (status, out) == (2, "")
    assert "margin" in error
