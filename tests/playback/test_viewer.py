from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from goose_tui.playback.viewer import SPEEDS, ReplayViewer, Viewer
from tests.support import table_of


def watching(dice, speed="normal", **options):
    """A viewer at the moment when a throw arrives."""
    table = table_of(**options)
    return throw(table, Viewer.of(table, speed), dice)


def throw(table, viewer, dice=None):
    table.throw(table.game.state.turn, len(table.game.throws), dice)
    return viewer.following(table)


def pictures(viewer):
    seen = [viewer.moment]
    while viewer.delay is not None:
        viewer = viewer.tick()
        seen.append(viewer.moment)
    return seen


def without_repeats(values):
    return [value for n, value in enumerate(values) if not n or value != values[n - 1]]


def test_a_pawn_counts_its_way_forwards_and_back():
    squares = [each.state.squares[0] for each in pictures(watching((2, 3), at=[60, 0]))]
    assert without_repeats(squares) == [60, 61, 62, 63, 62, 61]


def test_counters_are_seen_to_count_down():
    waits = [each.settled.waits for each in pictures(watching((2, 3), played="2+2", at=[48, 47]))]
    assert without_repeats(waits) == [(2, 0), (2, 2), (1, 2), (1, 1), (0, 1), (0, 0)]


def test_the_dice_and_the_thrower_stay_until_the_last_effect_is_over():
    *playing, last = pictures(watching((1, 3), at=[10, 0]))
    assert {(each.beat.throw.dice, each.actor) for each in playing} == {((1, 3), 0)}
    assert (last.at_rest, last.actor) == (True, 1)


def test_manual_speed_plays_one_effect_for_each_press():
    viewer = watching((1, 3), "manual", at=[10, 0])
    squares = [viewer.moment.state.squares[0]]
    while viewer.moment.playing:
        assert viewer.delay is None
        viewer = viewer.skip()
        squares.append(viewer.moment.state.squares[0])
    assert squares == [14, 18, 22]


def test_looking_back_at_manual_speed_gives_nothing_away():
    viewer = watching((1, 3), "manual", at=[10, 0])
    viewer = viewer.step(-1).to_present()
    assert viewer.moment.state.squares[0] == 14


def test_a_turn_includes_its_extra_throws():
    viewer = Viewer.of(table_of("3+4 1+2 1+1 2+3", variant="royal"), "normal")
    numbers = []
    for way in (-1, -1, -1, 1, 1, 1):
        viewer = viewer.step_turn(way)
        numbers.append(viewer.moment.beat.number)
    assert numbers == [3, 1, 0, 1, 3, 4]
    assert not viewer.moment.looking_back


def test_new_throws_leave_a_cursor_where_it_is():
    table = table_of("1+1 1+2")
    viewer = throw(table, Viewer.of(table, "normal").step(-1), (1, 1))
    assert (viewer.moment.state.squares, viewer.moment.reached) == ((2, 0), 3)


def test_a_slow_viewer_far_behind_leaps_to_the_latest_throw():
    table = table_of(at=[1, 20])
    viewer = throw(table, Viewer.of(table, "slow"), (1, 1))
    for _ in range(5):
        viewer = throw(table, viewer, (2, 2))
    assert viewer.moment.beat.number == 6


def test_a_replay_pauses_and_plays_on_from_the_cursor():
    viewer = ReplayViewer.of(table_of("1+1 1+2 2+3"), "normal").step(1)
    assert (viewer.delay, viewer.moment.state.squares) == (None, (2, 0))
    viewer = viewer.play_or_pause()
    assert pictures(viewer)[-1].state.squares == (7, 3)


MOVES = [
    "tick",
    "skip",
    "to_present",
    "back",
    "on",
    "turn back",
    "turn on",
    "throw",
    "undo",
    *SPEEDS,
]


@given(st.lists(st.sampled_from(MOVES), max_size=80), st.booleans())
def test_no_order_of_keys_changes_the_game_or_strands_the_viewer(moves, tumbles):
    table = table_of(variant="royal", own_dice=True)
    viewer = replace(Viewer.of(table, "normal"), tumbles=3 if tumbles else 0)
    for move in moves:
        game = table.game
        if move == "throw":
            viewer = throw(table, viewer)
        elif move == "undo":
            table.undo()
            viewer = viewer.following(table)
        elif move in SPEEDS:
            viewer = replace(viewer, speed=move)
        else:
            way = -1 if move.endswith("back") else 1
            step = viewer.step_turn if move.startswith("turn") else viewer.step
            viewer = getattr(viewer, move, lambda step=step, way=way: step(way))()
            assert table.game is game
        moment = viewer.moment
        assert 0 <= moment.index <= moment.reached <= moment.timeline.last
        assert all(0 <= square <= 63 for square in (*moment.state.squares, *moment.trail))
    viewer = viewer.to_present().to_present()
    assert (viewer.moment.at_rest, viewer.moment.state) == (True, table.game.state)
