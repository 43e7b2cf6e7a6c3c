import json
import subprocess

import pytest

from goose_tui.engine import Game, GooseError, Pawn, RuleError, Rules, State
from goose_tui.odds import Odds
from goose_tui.odds.cache import Key
from goose_tui.odds.exact import MAX_STATES
from goose_tui.odds.solver import odds
from goose_tui.storage.boards import catalogue
from tests.odds.boards import chances, shipped, start
from tests.storage.support import FIXTURES
from tests.support import COMMAND


@pytest.mark.parametrize(
    ("name", "changes", "players", "first_seat", "draw", "throws"),
    [
        ("family", {}, 2, 0.5134465482, 0, 30.5797),
        ("family", {}, 3, 0.3522544675, 0, 34.6856),
        ("family", {"overshoot": "win"}, 2, 0.5390283783, 0, 13.4246),
        ("dutch", {}, 2, 0.3966738776, 0.2208489256, 28.8741),
        ("spanish", {}, 2, 0.5128273523, 0, 33.2625),
        ("family", {"one-die": 60, "start": "six"}, 2, 0.5174248662, 0, 25.6294),
        (
            "french",
            {"well": "passed", "prison": "2-or-freed", "death": 1},
            2,
            0.5073204243,
            0,
            38.4207,
        ),
        ("dutch", {"maze": 30}, 2, 0.3928099728, 0.2280248376, 29.2028),
        ("dutch", {"maze": 30, "sharing": "none", "relapse": "held"}, 3, 0.3459598047, 0, 39.4220),
        (str(FIXTURES / "snakes-and-ladders.toml"), {}, 2, 0.5079115939, 0, 52.1540),
        ("family", {"well": "six", "bonus": "double"}, 2, 0.5145403030, 0, 31.4060),
    ],
)
def test_from_the_start(name, changes, players, first_seat, draw, throws):
    rules = shipped(name, **changes)
    found = odds(rules, start(rules, players))
    assert (found.exact, found.margin, found.endless) == (True, 0, 0)
    assert found.wins[0] == pytest.approx(first_seat, abs=1e-9)
    assert found.draw == (pytest.approx(draw, abs=1e-9) if draw else 0)
    assert found.throws == pytest.approx(throws, abs=1e-4)
    assert sum(chances(found)) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("chute", "players", "first_seat", "throws"),
    [(47, "Ann", 1, 39.2251), (48, "Ann", 1, 39.5984), (48, "Ann,Bob", 0.5078027735, 52.5188)],
)
def test_the_published_lengths_of_snakes_and_ladders(chute, players, first_seat, throws, tmp_path):
    board = tmp_path / "snakes.toml"
    text = (FIXTURES / "snakes-and-ladders.toml").read_text()
    board.write_text(text.replace("at = 47", f"at = {chute}"))
    arguments = ["odds", "--json", "--variant", board, "--players", players]
    found = json.loads(subprocess.check_output([*COMMAND, *arguments]))
    assert found["wins"][0] == pytest.approx(first_seat, abs=1e-9)
    assert found["throws"] == pytest.approx(throws, abs=1e-4)


def test_the_leader_is_not_always_the_favourite():
    rules = shipped()
    found = odds(rules, State.at(rules, [60, 54]))
    assert found.wins[0] == pytest.approx(0.486, abs=5e-4)
    assert odds(rules, State.at(rules, [54, 60], turn=1)).wins == found.wins[::-1]


def test_three_players_fit_on_every_shipped_board_even_with_the_longest_waits():
    for entry in catalogue().entries:
        waits = (square.convention for square in entry.variant.squares if square.effect.wait)
        rules = Rules.of(entry.variant, dict.fromkeys(waits, 9) | {"start": "six"})
        assert Key(rules, 3, every_square=True).states <= MAX_STATES


def test_a_finished_game_is_certain():
    won = Game.at(shipped(), [1, 60]).play((1, 1), (1, 2))
    drawn = Game.at(shipped("dutch"), [28, 49]).play((1, 2), (1, 2))
    assert odds(won.rules, won.state) == Odds((0, 1), draw=0, throws=0)
    assert odds(drawn.rules, drawn.state) == Odds((0, 0), draw=1, throws=0)


def test_another_position_or_another_way_to_begin_is_a_look_up():
    odds(shipped(), start(shipped()))
    work = []
    odds(shipped(first="highest"), State.at(shipped(), [40, 13], turn=1), progress=work.append)
    assert work == []


@pytest.mark.parametrize(("players", "inn"), [(2, 7), (5, 8)])
def test_progress_is_a_share_of_the_work(players, inn):
    rules, work = shipped(inn=inn), []
    odds(rules, start(rules, players), margin=0.01, progress=work.append)
    assert 0 == min(work) < 0.9 < max(work) <= 1


@pytest.mark.parametrize("pawn", [Pawn(63, thrown=True), Pawn(19, 1, thrown=True), Pawn(200)])
def test_a_state_that_is_not_between_throws_is_refused(pawn):
    with pytest.raises(RuleError, match="between two throws"):
        odds(shipped(), State((pawn, Pawn())))


@pytest.mark.parametrize("margin", [0, -1, 1e-9, 5, float("nan")])
def test_a_senseless_margin_is_refused(margin):
    with pytest.raises(GooseError, match="choose from"):
        odds(shipped(), start(shipped()), margin=margin)
