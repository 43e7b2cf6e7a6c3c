"""What is under the pointer does not change into something harmful."""

import pytest
from textual import events

from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.keypad import keypad_of
from tests.support import table_of
from tests.ui.support import lines, playing, text, until


class Mouse:
    """Clicks as a driver does, on a clock of its own. The pilot's clicks go past the app."""

    def __init__(self, pilot):
        self.pilot, self.time = pilot, 0

    def find(self, words):
        """The last place where the screen shows these words."""
        shown = [
            (line.rindex(words), y) for y, line in enumerate(lines(self.pilot)) if words in line
        ]
        return shown[-1]

    async def click(self, at, times=1):
        at = self.find(at) if isinstance(at, str) else at
        self.time += 2
        for _click in range(times):
            self.time += 0.15
            for kind in (events.MouseDown, events.MouseUp):
                event = kind(None, *at, 0, 0, 1, False, False, False)
                event.time = self.time
                self.pilot.app.post_message(event)
            for _hop in range(3):  # to the widget, to the key that it stands for, to the footer
                await self.pilot.pause()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_nothing_takes_the_place_of_throw_at_the_win(language):
    table = table_of(at=[62, 1], rules={"overshoot": "win"})
    async with playing(table, translator=translator_for(language)) as pilot:
        place, mouse = pilot.app.screen.query_one("FooterKey").region, Mouse(pilot)
        await mouse.click(place.offset)
        await until(pilot, lambda: " n " in text(pilot, "Footer"))
        assert all(f" {key} " in text(pilot, "Footer") for key in "np?q")
        assert not text(pilot, "Footer")[: place.right].strip()
        await mouse.click(place.offset)
        assert (pilot.app.table, table.game.state.over) == (table, True)


@pytest.mark.parametrize(
    ("size", "language"), [((80, 24), "en"), ((80, 24), "de"), ((55, 36), "en")]
)
async def test_the_arrows_keep_their_place_at_the_win(size, language):
    table = table_of(at=[62, 1], rules={"overshoot": "win"})
    async with playing(table, size, translator=translator_for(language)) as pilot:
        place = Mouse(pilot).find("←→")
        await pilot.press("space")
        await until(pilot, " n Re")
        assert Mouse(pilot).find("←→") == place


async def test_a_phone_has_no_large_button_at_the_win_and_the_rest_in_view():
    touch = Capabilities(is_touch=True)
    async with playing(table_of("1+2", at=[60, 1]), capabilities=touch) as pilot:
        screen = pilot.app.screen
        main = screen.main_button()
        keypad = keypad_of((each.binding for each in screen.active_bindings.values()), main.id)
        assert (main.id, keypad.main) == ("", None)
        assert [each.id for each in keypad.in_view] == ["rematch", "play-on", "chart"]


async def test_a_double_click_acts_on_one_screen_only():
    async with playing(table := table_of("1+2")) as pilot:
        await pilot.press("s")
        await until(pilot, "enter Go on")
        await Mouse(pilot).click("enter Go on", times=2)
        await until(pilot, "space Throw")
        assert len(table.game.throws) == 1


async def test_a_double_click_opens_a_sheet_and_leaves_it_open():
    async with playing(table_of()) as pilot:
        await Mouse(pilot).click("? Help", times=2)
        assert pilot.app.screen.is_modal


async def test_a_double_click_that_returns_to_the_present_does_not_throw():
    async with playing(table := table_of("1+2 3+4")) as pilot:
        pilot.app.CLICK_CHAIN_TIME_THRESHOLD = 60
        await pilot.press("left")
        await Mouse(pilot).click("esc returns", times=2)
        assert (pilot.app.screen.moment.looking_back, len(table.game.throws)) == (False, 2)


async def test_rapid_clicks_throw_and_step_in_either_direction():
    async with playing(table := table_of()) as pilot:
        mouse, screen = Mouse(pilot), pilot.app.screen
        await mouse.click("space Throw", times=4)
        assert len(table.game.throws) == 4
        last, (x, y) = screen.moment.index, mouse.find("←→")
        await mouse.click((x, y), times=3)
        await mouse.click((x + 1, y), times=2)
        assert screen.moment.index == last - 1


async def test_rapid_clicks_turn_a_setting_and_each_arrow_goes_its_own_way():
    async with playing(size=(100, 50), speed="manual") as pilot:
        await pilot.press("s")
        await until(pilot, "←→ Change")
        mouse = Mouse(pilot)
        x, y = mouse.find("Speed")
        await mouse.click((x + 24, y), times=3)
        assert pilot.app.settings.speed == "fast"
        for arrow, speed in (("→", "instant"), ("←", "fast")):
            await mouse.click(arrow)
            assert pilot.app.settings.speed == speed
        for arrow, row in (("↓", "theme"), ("↑", "speed")):
            await mouse.click(arrow)
            assert pilot.app.screen.form.row.key == row


@pytest.mark.parametrize("key", ["r", "f1", "y", "z", "n"])
async def test_a_click_outside_a_dialog_closes_it_and_agrees_to_nothing(key):
    async with playing(table := table_of("1+2"), size=(130, 30)) as pilot:
        game, mouse = pilot.app.screen, Mouse(pilot)
        await pilot.press(key)
        await mouse.click(pilot.app.screen.query_one(".dialog").region.translate((1, 1)).offset)
        assert pilot.app.screen is not game
        await mouse.click((2, 29), times=2)  # where Throw is
        assert (pilot.app.screen, pilot.app.table, len(table.game.throws)) == (game, table, 1)
