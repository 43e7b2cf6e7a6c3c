from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_tui.playback.viewer import SPEEDS, Viewer
from goose_tui.table import Player, Setup, Table
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.stage import counting, journeys
from goose_tui.ui.stage.painting import paint_stage
from goose_tui.ui.stage.scenes import stage_frame
from tests.strategies import all_variants, rules_for
from tests.support import table_of


def settled(viewer):
    while viewer.delay is not None:
        viewer = viewer.tick()
    return viewer


def counted(table, viewer, **changes):
    table.set_count(replace(table.count, **changes))
    return viewer.following(table)


def thrown(dice, way, speed="normal", **options):
    table = table_of(**options)
    viewer = Viewer.of(table, speed)
    table.throw(0, table.game.throw_count, dice, way)
    return table, settled(viewer.following(table))


@pytest.mark.parametrize("speed", SPEEDS)
def test_each_hop_shows_its_square_and_puts_out_a_pip(speed):
    table, viewer = thrown((1, 1), "hop", speed, at=[12, 1])
    waiting, shown = stage_frame(viewer.moment), []
    assert (waiting.scene, waiting.pips, waiting.thrown) == (counting.waiting, 2, ())
    for hops in range(1, 5):
        viewer = counted(table, viewer, hops=hops)
        shown.append(stage_frame(viewer.moment))
        assert viewer.delay is None or viewer.delay > 0.5
        viewer = settled(viewer.following(table))
    assert [(each.target, each.pips) for each in shown] == [
        (13, 1), (14, 0), (15, 1), (16, 0),
    ]  # fmt: skip
    assert {each.scene for each in shown} == {counting.hop}
    assert (viewer.moment.at_rest, stage_frame(viewer.moment).target) == (True, 16)


@pytest.mark.parametrize("speed", SPEEDS)
def test_after_a_wrong_total_the_pips_light_up_one_by_one(speed):
    table, viewer = thrown((1, 3), "add", speed, at=[12, 1])
    viewer, lit = counted(table, viewer, wrong_totals=1), []
    while viewer.delay:
        lit.append(viewer.moment.pips)
        viewer = viewer.tick().following(table)
    assert (lit, viewer.moment.pips, viewer.moment.is_asking) == ([0, 1, 2, 3], 4, True)


@pytest.mark.parametrize("size", [(19, 3), (20, 5), (23, 6), (25, 7), (32, 9), (48, 14)])
@pytest.mark.parametrize("dice", [(1,), (6,), (2, 1), (3, 4), (5, 6), (5, 6, 6)])
@pytest.mark.parametrize("scene", [counting.hop, counting.waiting])
def test_every_pip_makes_a_difference_to_the_picture(size, dice, scene):
    frame = stage_frame(thrown((1, 1), "hop", at=[12, 1])[1].moment)._replace(
        scene=scene, dice=dice
    )
    pictures = [paint_stage(frame._replace(pips=n), *size) for n in range(sum(dice) + 1)]
    assert len(set(map(tuple, pictures))) == len(pictures)


def test_stepping_back_passes_over_an_unfinished_throw_and_comes_back_to_it():
    table, viewer = thrown((2, 2), "hop", played="6+4 1+1")
    for hops in range(1, 6):
        viewer = settled(counted(table, viewer, hops=hops))
    back = viewer.step(-1)
    assert (back.moment.index, back.moment.looking_back) == (table.timeline.last, True)
    assert back.step(1).moment == back.to_present().moment == viewer.moment


def test_a_viewer_who_misses_the_end_of_a_count_goes_on_to_the_next_throw():
    table, viewer = thrown((1, 2), "hop", at=[10, 1])
    table.finish_count()
    table.throw(1, 1, (1, 1))
    assert settled(viewer.following(table)).moment.state.squares == (13, 3)


def test_a_goose_has_its_scene_before_it_is_hopped_and_no_rainbow_gives_the_end_away():
    table, viewer = thrown((5,), "hop", variant="pond")
    moment = settled(counted(table, viewer, hops=5)).moment
    assert (stage_frame(moment).scene, moment.story.square.at) == (journeys.ride, 5)

    table, viewer = thrown((5, 4), "hop", rules={"opening": "off"})
    moment = settled(counted(table, viewer, hops=9)).moment
    assert (moment.beat.is_grand_ride, stage_frame(moment).scene) == (True, journeys.ride)


_MOVES = [
    Viewer.tick, Viewer.tick, Viewer.skip, Viewer.to_present,
    lambda viewer: viewer.step(1), lambda viewer: viewer.step(-1),
    lambda viewer: viewer.step_turn(1), lambda viewer: viewer.step_turn(-1),
    lambda viewer: viewer.look_at(10**6),
]  # fmt: skip


@given(rules_for(all_variants), st.sampled_from(SPEEDS), st.randoms(use_true_random=True))
def test_counting_changes_no_move_and_no_viewer_gets_ahead_of_it(rules, speed, source):
    setup = Setup(rules, (Player("Ann"), Player("Bob")), seed=source.randrange(1000))
    table, usual = Table(setup), Table(setup)
    viewer = replace(Viewer.of(table, speed), tumbles=2, frames=2, hops=source.random() < 0.5)
    while table.game.throw_count < 8 and (seat := table.game.state.turn) is not None:
        usual.throw(seat, table.game.throw_count)
        table.throw(seat, table.game.throw_count, counting=source.choice(["hop", "add"]))
        while count := table.count:
            for move in source.choices(_MOVES, k=3):
                viewer = move(viewer.following(table))
                now = viewer.moment
                assert now.still.timeline is table.timeline
                assert now.still.reached <= table.timeline.last
                if now.is_counted:
                    frame, origin = stage_frame(now), count.throw.before.squares[seat]
                    assert now.state.squares[seat] in (origin, *count.squares)
                    assert (frame.thrown, BoardFrame.of(now).leaps) == ((), ())
                    assert frame.tumble or frame.pips is not None or not frame.dice
            hops = count.hops + (not count.wants_total)
            table.set_count(replace(count, wants_total=False, hops=hops))
        assert table.game == usual.game
