from hypothesis import given, settings

from goose_tui import Game, Pawn, steps, throw
from goose_tui.engine import HELD, SIX
from tests.strategies import all_variants, games


@given(games(all_variants))
def test_every_throw_ends_with_all_pawns_on_the_board(game):
    finish = game.rules.variant.finish
    for each in game.throws:
        assert 1 <= len(each.steps) <= 2 * finish + 10 * len(each.before.pawns) + 10
        for step in each.steps:
            assert all(0 <= square <= finish for square in step.state.squares)
        assert (finish in each.after.squares) == (each.after.winner is not None)


@settings(max_examples=200)
@given(games(all_variants))
def test_the_steps_lead_from_the_state_before_to_the_state_after(game):
    state = game.beginning.state
    for each in game.throws:
        assert each.before == state
        for step in each.steps:
            assert step.state.pawns == pawns_after(step, each, state.pawns, game.rules)
            state = step.state
        assert state == each.after


def pawns_after(step, thrown, pawns, rules):
    """What a step says, applied to the pawns before it."""
    after, own = list(pawns), pawns[step.seat]
    origin = Pawn(thrown.before.squares[thrown.seat], thrown=True)
    if isinstance(step, steps.Travel):
        assert step.origin == own.square
    match step:
        case steps.Swapped():
            after = [origin if seat in step.others else pawn for seat, pawn in enumerate(pawns)]
        case steps.SentBack():
            after[step.seat] = origin
        case steps.Travel():
            after[step.seat] = Pawn(step.path[-1], thrown=True)
        case steps.Waits() | steps.NeedsSix():
            assert step.cause.at == own.square or step.cause.effect.move.to == own.square
            after[step.seat] = Pawn(own.square, step.cause.effect.wait.counter, True)
        case steps.Held():
            assert rules.wait_at(own.square).counter == HELD
            after[step.seat] = Pawn(own.square, HELD, True)
        case steps.Missed():
            after[step.seat] = Pawn(own.square, own.wait - 1, True)
        case steps.ThrewSix():
            after[step.seat] = Pawn(own.square, 0, own.thrown)
        case steps.Freed() | steps.Overshot():
            after[step.seat] = Pawn(own.square, 0, True)
        case steps.Released():
            after = [Pawn(pawn.square, 0, True) for pawn in pawns]
    return tuple(after)


@given(games(all_variants))
def test_whoever_is_next_can_throw_and_a_draw_has_everyone_held(game):
    for state in (each.after for each in game.throws):
        if not state.over:
            assert state.waits[state.turn] in (0, SIX)
        elif state.winner is None:
            assert set(state.waits) == {HELD}


@given(games(all_variants))
def test_the_order_of_the_dice_makes_no_difference(game):
    for each in game.throws:
        assert throw(game.rules, each.before, each.dice[::-1]) == each.steps


@settings(max_examples=30)
@given(games(all_variants))
def test_a_game_replays_from_its_throws(game):
    fresh = Game.new(game.rules, len(game.state.pawns), game.beginning.seat)
    assert fresh.play(*(each.dice for each in game.throws)) == game
