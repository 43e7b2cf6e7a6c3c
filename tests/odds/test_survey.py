"""The survey of a board, held to the stories that real games tell."""

import asyncio
import random
import subprocess
import sys
from dataclasses import replace
from itertools import product
from statistics import mean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goose_tui.engine import FACES, PLAYERS, Game, RuleError, Rules, Square, Variant
from goose_tui.odds import survey
from goose_tui.odds.batch import throw_all
from goose_tui.odds.work import finish
from tests.odds.boards import CRAMPED, SOMETIMES_ENDLESS, SWAPS_FOR_EVER, jumps, shipped, start
from tests.strategies import SHIPPED, random_variants, rules_for
from tests.support import AGAIN, NOTHING, OMA, REPEAT, eventually, jump, timeline_of, wait

DETOURS = Variant(
    "detours",
    "Detours",
    finish=20,
    dice=1,
    squares=(
        *(Square(at, "maze", "Maze", jump(13)) for at in (1, 2, 3)),
        *(Square(at, "maze", "Maze", jump(14)) for at in (4, 5)),
        Square(6, "goose", "Goose", REPEAT),
        Square(12, "maze", "Maze", jump(14)),
        Square(13, "inn", "Inn", wait(1)),
    ),
)
"""Every first throw ends on 13 or 14. Only the goose leads to 12, and only jumps to 13."""


def surveyed(rules, players=2):
    return finish(survey.survey(rules, players))


def with_stories(rules):
    """The same rules, with a story of its own on every square."""
    board = rules.variant
    special = {square.at: square for square in board.squares}
    every = (special.get(at, Square(at, "tale", "Tale", NOTHING)) for at in range(1, board.finish))
    squares = tuple(replace(square, story=str(square.at)) for square in every)
    return replace(rules, variant=replace(board, squares=squares))


def visits_in(games):
    last = games[0].rules.variant.finish
    heard = [timeline_of(game).beats[-1].heard for game in games]
    told = [mean(str(at) in stories for stories in heard) for at in range(1, last)]
    return (1, *told, mean(game.state.winner is not None for game in games))


def assert_same_games(rules, players, count):
    """Hand the survey's own dice to real games, which must then agree with it exactly."""
    rounds = []

    def noting(moves, pawns, rolls):
        rounds.append([moves.dice[roll] for roll in rolls])
        return throw_all(moves, pawns, rolls)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "throw_all", noting)
        patch.setattr(survey, "GAMES", count)
        patch.setattr(survey, "LONGEST_GAME", 150)
        found = surveyed(rules, players)

    games = [Game.new(with_stories(rules).changed("first", "listed"), players)] * count
    for throws in rounds:
        going_on = [n for n, game in enumerate(games) if not game.state.over]
        for n, dice in zip(going_on, throws, strict=True):
            games[n] = games[n].play(dice[: games[n].dice_due])
    assert found.visits == pytest.approx(visits_in(games))
    assert list(found.lengths) == sorted(len(game.race) for game in games if game.state.over)
    assert found.endless == pytest.approx(mean(not game.state.over for game in games))


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("players", [2, 12])
def test_the_shipped_boards_tell_the_same_stories(name, players):
    assert_same_games(shipped(name), players, count=20)


@pytest.mark.parametrize(
    "changes",
    [
        OMA,
        {"overshoot": "stay", "bonus": "double", "collision": "share"},
        {"rebound": "none", "opening": "from-start", "maze": 31, "death": 5},
        {"overshoot": "win", "dice": 3, "collision": "swap", "sharing": "none"},
    ],
)
def test_house_rules_tell_the_same_stories(changes):
    assert_same_games(shipped("dutch", **changes), 3, count=30)


@pytest.mark.parametrize(
    ("collision", "sharing"), list(product(["swap", "return", "share"], ["traps", "none"]))
)
def test_pawns_that_meet_tell_the_same_stories(collision, sharing):
    changes = {"collision": collision, "sharing": sharing, "relapse": "held"}
    assert_same_games(Rules.of(CRAMPED, changes), 4, count=60)


@pytest.mark.parametrize("effect", [wait(1), AGAIN, NOTHING])
def test_a_pawn_that_is_sent_back_hears_the_same_stories(effect):
    """Most pawns get to 6 by a jump, so one that throws a six often finds it taken."""
    squares = (*jumps(dict.fromkeys(range(1, 6), 6)).variant.squares, Square(6, "x", "X", effect))
    board = replace(CRAMPED, squares=squares, openings=())
    assert_same_games(Rules.of(board, {"collision": "return", "sharing": "none"}), 2, count=60)


@settings(max_examples=25, derandomize=True)
@given(rules_for(random_variants()), st.sampled_from(PLAYERS))
def test_any_board_tells_the_same_stories(rules, players):
    assert_same_games(rules, players, count=4)


def test_games_with_other_dice_agree_within_their_margin():
    rules, dice, games = shipped("pond", first="highest", start="six"), random.Random(1), []
    for _ in range(400):
        game = Game.new(with_stories(rules), 2)
        while not game.state.over:
            game = game.play(dice.choices(FACES, k=game.dice_due))
        games.append(game)
    found, lengths = surveyed(rules), [len(game.race) for game in games]
    assert found.visits == pytest.approx(visits_in(games), abs=0.08)
    assert mean(found.lengths) == pytest.approx(mean(lengths), abs=3 * stdev(lengths) / 20)


def test_only_a_square_that_acts_is_come_to():
    found = surveyed(Rules.of(DETOURS, {"collision": "share", "overshoot": "win"}))
    assert (found.visits[0], found.visits[20], found.endless) == (1, 1, 0)
    assert found.visits[7:12] == (0,) * 5  # walked over
    assert found.visits[13] == 0  # a wait that is only a target
    assert found.visits[14] > 0.75  # a plain square that is a target
    assert found.visits[6] == found.visits[12] == pytest.approx(11 / 36, abs=0.02)


def test_endless_games_are_given_up_with_the_stories_that_they_told(monkeypatch):
    monkeypatch.setattr(survey, "LONGEST_GAME", 50)
    never, sometimes = surveyed(SWAPS_FOR_EVER), surveyed(SOMETIMES_ENDLESS)
    assert (never.endless, never.lengths, never.visits[7], never.visits[12]) == (1, (), 1, 0)
    assert sometimes.endless == pytest.approx(25 / 36, abs=0.02)
    assert set(sometimes.lengths) == {1, 2}


def test_words_and_pictures_change_nothing():
    rules = with_stories(shipped())
    squares = tuple(replace(s, name="Fox", picture="fox", story="!") for s in rules.variant.squares)
    reworded = replace(rules, variant=replace(rules.variant, name="Foxes", squares=squares))
    assert surveyed(reworded) == surveyed(shipped())


async def test_the_client_gives_the_survey_to_all_who_ask(make):
    asked, rules = make(jobs=1), shipped("dutch")
    found = await asyncio.gather(asked.survey(rules, 3), asked.survey(rules, 3))
    assert found == [surveyed(rules, 3)] * 2


async def test_a_survey_takes_turns_with_odds_and_gives_up_its_place_when_cancelled(make, workers):
    asked, rules = make(jobs=2), jumps({})
    slow = asyncio.create_task(asked.survey(SWAPS_FOR_EVER, 12))
    await eventually(lambda: workers)
    assert [each async for each in asked.ask(rules, [start(rules)])][-1][0].exact
    assert slow.cancel()
    await asyncio.wait([slow])
    assert all(await asyncio.gather(asked.survey(rules, 2), asked.survey(rules, 3)))


async def test_there_is_no_survey_without_a_worker_or_time(make, monkeypatch, tmp_path):
    assert await make(seconds_each=0).survey(SWAPS_FOR_EVER, 2) is None
    assert await make(jobs=0).survey(shipped(), 2) is None
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert await make().survey(shipped(), 2) is None


@pytest.mark.parametrize("players", [0, 1, 13])
async def test_a_survey_needs_a_table_that_can_play(make, players):
    with pytest.raises(RuleError):
        await make().survey(shipped(), players)


def test_asking_needs_no_numpy():
    code = "import sys; from goose_tui.odds import Survey; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
