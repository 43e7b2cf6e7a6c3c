"""The solver's own forms of the rules, held to the engine."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goose_tui.engine import (
    FACES,
    HELD,
    WAITS,
    Effect,
    Game,
    Jump,
    Pawn,
    Rules,
    Square,
    State,
    throw,
)
from goose_tui.engine.resolve import dice_due
from goose_tui.odds.batch import throw_all
from goose_tui.odds.moves import Moves, moves_for
from goose_tui.odds.seating import chances_to_begin, mover_first
from goose_tui.odds.solver import odds
from tests.odds.boards import CRAMPED, chances, jumps, shipped, walked
from tests.strategies import SHIPPED, games, random_variants, rules_for

VARIANTS = random_variants() | st.sampled_from(SHIPPED).map(lambda name: shipped(name).variant)


def pawns_on(rules, square):
    waiting = [pawn for pawn in moves_for(rules, True).pawns if pawn.square == square and pawn.wait]
    return [Pawn(square, thrown=True), *waiting * 3, *([] if square else [Pawn.new(rules)])]


@st.composite
def positions(draw, variants, most_players, least_players=2):
    """Any pawns, reachable or not, crowded on a few squares and the traps so that they meet."""
    rules = draw(rules_for(variants))
    track = range(rules.variant.finish)
    squares = draw(st.lists(st.sampled_from(track), min_size=1, max_size=5))
    squares += [0, *{pawn.square for pawn in moves_for(rules, True).pawns if pawn.wait}]
    choices = [pawn for square in squares for pawn in pawns_on(rules, square)]
    pawns = draw(st.lists(st.sampled_from(choices), min_size=least_players, max_size=most_players))
    turn = draw(st.integers(0, len(pawns) - 1))
    if not pawns[turn].may_throw:
        pawns[turn] = replace(pawns[turn], wait=0)
    return rules, State(tuple(pawns), turn)


def assert_every_throw_agrees(moves, state):
    count = dice_due(moves.rules, state)
    rolls = np.arange(len(moves.dice))
    before = moves.numbers(mover_first(state))[:, np.newaxis].repeat(len(rolls), axis=1)
    thrown = throw_all(moves, before, rolls)
    for roll, dice in enumerate(moves.dice):
        after = throw(moves.rules, state, dice[:count])[-1].state
        assert thrown.won[roll] == (after.winner == state.turn)
        assert thrown.drawn[roll] == (after.over and after.winner is None)
        if not after.over:
            assert (state.turn + thrown.passed[roll]) % len(state.pawns) == after.turn
            assert thrown.pawns[:, roll].tolist() == moves.numbers(mover_first(after)).tolist()


@given(positions(VARIANTS, most_players=12) | positions(VARIANTS, most_players=2))
def test_a_batch_throws_as_the_engine_does(position):
    rules, state = position
    assert_every_throw_agrees(Moves(rules, every_square=True), state)


@pytest.mark.parametrize(
    ("collision", "sharing", "deadlock"),
    list(product(["swap", "return", "share"], ["traps", "start", "none"], ["draw", "release"])),
)
def test_a_batch_settles_every_meeting_of_two_pawns(collision, sharing, deadlock):
    rules = Rules.of(CRAMPED, {"collision": collision, "sharing": sharing, "deadlock": deadlock})
    moves = Moves(rules, every_square=True)
    for pawns in product(moves.pawns[: moves.movers], moves.pawns[: moves.count]):
        assert_every_throw_agrees(moves, State(pawns))


@pytest.mark.parametrize("collision", ["swap", "return", "share"])
@pytest.mark.parametrize("well", ["freed", "2-or-freed", "passed"])
def test_a_batch_frees_as_the_engine_does(collision, well):
    """A jump into the well costs as many turns as the well does, but frees nobody."""
    slip = Square(7, "slip", "Slip", Effect(Jump(5), WAITS["2"]))
    squares = sorted([*CRAMPED.squares, slip], key=lambda square: square.at)
    changes = {"collision": collision, "well": well, "relapse": "held", "sharing": "start"}
    moves = Moves(Rules.of(replace(CRAMPED, squares=tuple(squares)), changes), every_square=True)
    in_the_well = [pawn for pawn in moves.pawns if pawn.square == 5]
    others = [*in_the_well, Pawn(4, thrown=True), Pawn(6, thrown=True), Pawn(8, thrown=True)]
    for pawns in product(moves.pawns[: moves.movers], in_the_well, others):
        assert_every_throw_agrees(moves, State(pawns))


@pytest.mark.parametrize("sharing", ["traps", "none"])
def test_a_batch_settles_every_relapse_among_three_pawns(sharing):
    changes = {"collision": "return", "relapse": "held", "bonus": "six", "sharing": sharing}
    moves = Moves(Rules.of(CRAMPED, changes), every_square=True)
    held = [pawn for pawn in moves.pawns if pawn.wait == HELD]
    assert held
    for trapped, other in product(held, moves.pawns[: moves.count]):
        assert_every_throw_agrees(moves, State((replace(trapped, wait=0), trapped, other)))


@settings(max_examples=40)
@given(games(VARIANTS, most_players=4))
def test_play_never_leaves_the_smaller_table(game):
    moves = Moves(game.rules, every_square=False)
    assert all(moves.covers(each.before.pawns) for each in game.race)


@settings(max_examples=15)
@given(positions(random_variants(longest=12), 2, least_players=1).filter(lambda p: p[0].dice < 3))
def test_exact_odds_are_those_of_a_plain_walk(position):
    found, expected = odds(*position), walked(*position)
    assert found.exact
    assert chances(found) == pytest.approx(chances(expected), abs=1e-9)
    assert found.throws == pytest.approx(expected.throws, rel=1e-9)


@pytest.mark.parametrize("squares", [[0, 0, 0], [11, 4, 4], [0, 8, 0, 11]])
def test_exact_odds_for_more_players_are_those_of_a_plain_walk(squares):
    rules = jumps({1: 8, 2: 8, 3: 9, 4: 0, 5: 9, 6: 11, 7: 0, 10: 8})
    state = State.at(rules, squares, turn=1)
    found, expected = odds(rules, state), walked(rules, state)
    assert chances(found) == pytest.approx(chances(expected), abs=1e-9)
    assert found.throws == pytest.approx(expected.throws, rel=1e-9)


@settings(max_examples=30)
@given(games(random_variants(), most_players=5, most_throws=6))
def test_the_chance_to_begin_is_its_own_average_after_one_throw(game):
    rules = game.rules.changed("first", "highest")
    contest = Game.new(rules, len(game.state.pawns))
    for each in game.throws:
        if (later := contest.play((each.dice * 3)[: rules.dice])).state.contest:
            contest = later

    def by_seat(state):
        found = chances_to_begin(rules, state.contest) if state.contest else {state.turn: 1}
        return [found.get(seat, 0) for seat in range(len(state.pawns))]

    rolls = product(FACES, repeat=rules.dice)
    average = np.mean([by_seat(contest.play(dice).state) for dice in rolls], axis=0)
    assert by_seat(contest.state) == pytest.approx(average)


def test_a_contest_is_even_until_someone_has_thrown():
    game = Game.new(shipped("dutch"), 2)
    first, second = odds(game.rules, State.at(game.rules, [0, 0])).wins
    assert odds(game.rules, game.state).wins == pytest.approx([(first + second) / 2] * 2)
    ahead = odds(game.rules, game.play((6, 6)).state)
    assert ahead.wins[0] == pytest.approx((71 * first + second) / 72)
