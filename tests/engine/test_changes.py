"""Joining, leaving and playing on, beyond the worked cases."""

import pytest
from hypothesis import given

from goose_tui import Game, GooseError, steps
from goose_tui.engine import HELD, Alter, Change, may_play_on
from goose_tui.narration.log import cited_rule
from tests.strategies import all_variants, tables
from tests.support import go_on, table_of

THREE = "Ann,Bob,Cy"
TWELVE = ",".join("ABCDEFGHIJKL")


@pytest.mark.parametrize(
    ("names", "at", "played", "reason"),
    [
        (TWELVE, None, "join:M", "at most 12 seats"),
        (TWELVE, None, "leave:B join:M", "counting those of players who left"),
        ("Ann,Bob", [60, 1], "1+2 join:Cy", "game is over"),
        ("Ann,Bob", None, "leave:Ann", "Only two players"),
        (THREE, [60, 1, 2], "1+2 play-on leave:Bob leave:Cy", "Only two players"),
        (THREE, None, "leave:Cy leave:Cy", "not at the table"),
        (THREE, None, "leave:Cy rename:Cy:Di", "not at the table"),
        (THREE, None, "play-on", "only after a win"),
        (THREE, [60, 1, 2], "1+2 play-on stop play-on", "played on already"),
        (THREE, [60, 1, 2], "1+2 stop", "nothing to stop"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused_with_the_reason(names, at, played, reason):
    *allowed, refused = played.split()
    table = table_of(" ".join(allowed), names, at=at)
    before = table.game
    with pytest.raises(GooseError, match=reason):
        go_on(table, refused)
    assert table.game is before


def test_the_winner_stays_the_winner_and_the_game_is_over_only_between_races():
    table = table_of("1+2", THREE, at=[60, 61, 10])
    seen = []
    for event in ("", "play-on", "1+1", "stop"):
        state = go_on(table, event).game.state
        seen.append((state.winner, state.over, state.places, may_play_on(state)))
    assert seen == [
        (0, True, (), True),
        (0, False, (0,), False),
        (0, False, (0, 1), False),
        (0, True, (0, 1), False),
    ]


def test_someone_may_join_while_the_table_plays_on():
    state = table_of("1+2 play-on join:Cy 1+1 6+3", at=[60, 61]).game.state
    assert (state.squares, state.places, state.turn) == ((63, 63, 26), (0, 1), 2)


def test_the_game_is_over_when_the_last_pawn_still_racing_leaves():
    state = table_of("1+2 play-on 1+1 leave:Cy", THREE, at=[60, 61, 10]).game.state
    assert (state.over, state.winner, state.places) == (True, 0, (0, 1))


@pytest.mark.parametrize(("deadlock", "over"), [("draw", True), ("release", False)])
def test_a_last_pawn_that_is_held_gets_no_place_or_is_released(deadlock, over):
    table = table_of("1+2 play-on 1+2", at=[60, 28], rules={"well": "freed", "deadlock": deadlock})
    state = table.game.state
    assert (state.over, state.winner, state.places) == (over, 0, (0,))


def test_a_leavers_pawn_is_met_by_nobody():
    state = table_of("leave:Cy 1+1", THREE, at=[10, 20, 12]).game.state
    assert (state.squares[0], state.on_board) == (12, (0, 1))
    assert len(table_of("leave:Cy 1+1", THREE, at=[10, 20, 12]).game.throws[0].steps) == 1


def test_a_leaver_on_their_own_turn_passes_it_over_whoever_waits():
    state = table_of("1+2 1+1 1+1 leave:Bob", THREE, at=[49, 1, 10]).game.state
    assert (state.turn, state.waits) == (2, (1, 0, 0))


@pytest.mark.parametrize(
    ("played", "begins"),
    [
        ("1+1 join:Di 1+2 2+2 6+6", 3),
        ("6+6 leave:Ann 1+2 2+2", 2),
        ("1+1 2+2 leave:Cy", 1),
        ("6+6 6+6 1+1 join:Di 1+2 2+2", 1),
        ("6+6 6+6 1+1 leave:Bob", 0),
    ],
)
def test_the_seats_change_while_the_table_throws_for_who_begins(played, begins):
    state = table_of(played, THREE, rules={"first": "highest"}).game.state
    assert (state.contest, state.turn, set(state.squares)) == (None, begins, {0})


@given(tables(all_variants))
def test_a_game_replays_from_its_throws_and_changes(table):
    game = table.game
    again = Game.new(game.rules, len(game.beginning.state.pawns), game.beginning.seat)
    for event in game.events:
        assert event.before == again.state
        if isinstance(event, Change):
            again = again.changed(event.request)
        else:
            again = again.play(event.dice, unattended=event.unattended)
    assert again == game


@given(tables(all_variants))
def test_only_pawns_that_race_throw_or_move_and_a_place_is_never_lost(table):
    finish = table.game.rules.variant.finish
    for event in table.game.events:
        before, after = event.before, event.after
        assert after.home[: len(before.home)] == before.home
        assert {n for n, square in enumerate(after.squares) if square == finish} == {*after.home}
        assert len(after.seated) >= 2
        for seat in set(range(len(before.pawns))) - set(before.racing):
            assert after.squares[seat] == before.squares[seat]
        if not after.over:
            assert after.turn in after.racing
            assert after.pawns[after.turn].may_throw
        elif after.winner is None and not before.over:
            assert {after.waits[seat] for seat in after.racing} == {HELD}
        if isinstance(event, Change) and isinstance(event.request, Alter):
            assert after == before


def test_a_last_pawn_that_is_released_is_told_what_held_it():
    table = table_of("1+2 play-on 1+2", at=[60, 28], rules={"well": "freed", "deadlock": "release"})
    step = table.game.events[-1].steps[-1]
    assert (type(step), step.seat, step.convention) == (steps.Released, 1, "deadlock")
    assert step.cause == table.game.rules.squares[31]
    assert "(deadlock=release)" in str(cited_rule(table.timeline.beats[-1]))
