"""No optimisation changes what is shown."""

from dataclasses import replace

import pytest

from goose_tui.playback.load import stride_at
from goose_tui.playback.viewer import Viewer
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.widgets import base
from tests.support import table_of
from tests.ui.support import playing, text, until


def test_pawns_count_every_square_until_the_server_is_busy():
    strides = [stride_at(share) for share in (0, 0.3, 0.45, 0.6, 1)]
    assert strides[:2] == [1, 1]
    assert strides[1:] == sorted(set(strides[1:]))


@pytest.mark.parametrize("stride", [2, 3, 99])
def test_a_stride_never_passes_the_end_of_a_walk_and_takes_as_long(stride):
    table = table_of(at=[10, 0])
    first = Viewer.of(table, "normal")
    table.throw(0, 0, (1, 3))

    def watched(viewer):
        squares, seconds = [], 0
        while viewer.delay is not None:
            seconds, viewer = seconds + viewer.delay, viewer.tick()
            squares.append(viewer.moment.state.squares[0])
        return squares, seconds

    every, usual = watched(first.following(table))
    some, seconds = watched(replace(first, stride=stride).following(table))
    assert {14, 18, 22} <= set(some) < set(every)
    assert seconds == pytest.approx(usual)


async def test_shared_lines_are_those_that_each_widget_would_render():
    def picture():
        return [list(strip) for strip in pilot.app.screen._compositor.render_strips()]

    def plainly(lines):
        return [[(s.text, s.style.clear_meta_and_links()) for s in line] for line in lines]

    table = table_of("2+2 1+3 1+1 6+6 " + "1+1 1+2 " * 3, "Ann,Bob,Cy", "dutch", at=[27, 10, 3])
    for capabilities in (
        Capabilities(),
        Capabilities("16", ascii_only=True),
        Capabilities(light=True),
    ):
        async with playing(table, capabilities=capabilities) as pilot:
            for key in ("left", "g", "right", "]", "space", "G"):
                await pilot.press(key)
                await pilot.pause()
                shared = picture()
                base._line_cache.cache_clear()
                for widget in pilot.app.screen.walk_children():
                    widget.refresh()
                assert plainly(picture()) == plainly(shared)


async def test_the_footer_follows_the_game_and_is_built_anew_only_if_its_keys_differ():
    async with playing(table_of(at=[60, 1], own_dice=True)) as pilot:
        footer = pilot.app.screen.query_one("Footer")
        before, keys = text(pilot, "Footer"), list(footer.children)
        pilot.app.screen.refresh_bindings()
        await pilot.pause()
        assert list(footer.children) == keys
        await pilot.press("1", "2")
        await until(pilot, "n Rematch")
        await pilot.press("n")
        await until(pilot, lambda: text(pilot, "Footer") == before)


async def test_apps_share_their_parsed_css_only_if_they_have_one_theme():
    async def screen_rule(capabilities):
        async with playing(table_of(), capabilities=capabilities) as pilot:
            rules = pilot.app.stylesheet.rules
            return next(rule for rule in rules if rule.selectors == "#cramped")

    night, again, day = [
        await screen_rule(Capabilities(light=each)) for each in (False, False, True)
    ]
    assert night is again
    assert night.styles.background != day.styles.background


async def test_a_frame_renders_only_the_widgets_that_it_changes():
    async with playing(table_of("1+2"), size=(120, 36)) as pilot:
        board, stage = (pilot.app.screen.query_one(name) for name in ("Board", "Stage"))
        rendered, render_lines = [], board.render_lines
        board.render_lines = lambda crop: rendered.append(crop) or render_lines(crop)
        for widget, wanted in ((stage, False), (board, True)):
            widget.refresh()
            await pilot.pause(0.1)
            assert bool(rendered) == wanted
