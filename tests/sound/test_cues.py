from dataclasses import replace
from itertools import pairwise

import pytest

from goose_tui.playback.viewer import ReplayViewer, Viewer
from goose_tui.sound.cues import sound_between
from goose_tui.sound.tones import DICE, GOOSE, SPLASH, WIN, hop
from goose_tui.ui.stage.scenes import stage_frame
from tests.support import go_on, table_of

PAINTED = {"tumbles": 4, "frames": 6, "hops": True}


def hops(count):
    return [hop(n + 1) for n in range(count)]


def heard(viewers):
    return [sound for pair in pairwise(viewers) if (sound := sound_between(*pair))]


def played_out(viewers, advance=Viewer.tick):
    while viewers[-1].moment.playing:
        viewers.append(advance(viewers[-1]))
    return viewers


def throw(square, dice, speed="normal", **motion):
    """The viewer before a throw from that square, and at its first frame."""
    table = table_of(at=(square, 1))
    viewer = replace(Viewer.of(table, speed), **motion)
    return [viewer, viewer.following(go_on(table, dice))]


def at(viewer, index, progress):
    return replace(viewer, moment=replace(viewer.moment, index=index, progress=progress))


@pytest.mark.parametrize("motion", [PAINTED, {}], ids=["painted", "drawn"])
@pytest.mark.parametrize(
    ("square", "dice", "sounds"),
    [
        (10, "1+2", [DICE, *hops(3)]),
        (2, "1+2", [DICE, *hops(3), GOOSE, *hops(3)]),
        (28, "1+2", [DICE, *hops(3), SPLASH]),
        (16, "1+2", [DICE, *hops(3)]),
        (61, "1+2", [DICE, *hops(3)]),
        (60, "1+2", [DICE, *hops(3), WIN]),
    ],
    ids=["plain", "goose", "well", "inn", "bounce", "win"],
)
def test_a_move_is_heard_as_it_plays(square, dice, sounds, motion):
    assert heard(played_out(throw(square, dice, **motion))) == sounds


def test_a_note_comes_with_its_square_and_the_splash_after_the_fall():
    pairs = pairwise(played_out(throw(28, "1+2", **PAINTED)))
    shown = {sound_between(old, new): new.moment for old, new in pairs}
    assert [shown[each].state.squares[0] for each in hops(3)] == [29, 30, 31]
    assert shown[DICE].tumbling
    assert 0.4 <= stage_frame(shown[SPLASH]).time < 0.5


@pytest.mark.parametrize("speed", ["manual", "normal", "instant"])
def test_a_hop_is_heard_whatever_moved_the_pawn(speed):
    before, viewer = throw(2, "1+2", speed)
    first = before.moment.index + 1
    places = [(0, 0), (0, 0), (0, 1), (0, 2), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (1, None)]
    viewers = [before, *(at(viewer, first + step, progress) for step, progress in places)]
    assert heard(viewers) == [DICE, *hops(3), GOOSE + hop(1), hop(2), hop(3)]


@pytest.mark.parametrize(("square", "sounds"), [(2, []), (10, []), (28, []), (60, [WIN])])
def test_of_a_move_that_is_skipped_or_instant_only_a_win_is_heard(square, sounds):
    assert heard(throw(square, "1+2", "instant", **PAINTED)) == sounds
    assert heard(played_out(throw(square, "1+2", **PAINTED), Viewer.skip)) == [DICE, *sounds]


@pytest.mark.parametrize(("square", "sound"), [(2, GOOSE), (28, SPLASH), (60, WIN)])
def test_at_manual_speed_each_effect_is_heard(square, sound):
    assert heard(played_out(throw(square, "1+2", "manual"), Viewer.skip)) == [DICE, sound]


@pytest.mark.parametrize("speed", ["manual", "normal"])
@pytest.mark.parametrize("square", [2, 28, 60])
def test_looking_back_is_silent_and_so_is_the_return(square, speed):
    viewers = played_out(throw(square, "1+2", speed), Viewer.skip)[-1:]
    for way in (-1, -1, 1, 1):
        viewers.append(viewers[-1].step(way))
    viewers += [first := viewers[-1].look_at(0), first.to_present()]
    assert heard(viewers) == []


def test_a_replay_is_heard_and_so_is_its_second_showing():
    viewers = played_out([ReplayViewer.of(table_of("1+2 1+1"), "normal")])
    again = played_out([viewers[-1], viewers[-1].play_or_pause()])
    assert heard(viewers) == heard(again) == [DICE, *hops(3), DICE, *hops(2)]
