"""What must catch the eye does so on a terminal with no colours."""

from goose_tui.terminal.capabilities import Capabilities
from tests.support import table_of
from tests.ui.support import lines, playing, until


def style_of(pilot, words):
    y, line = next((y, line) for y, line in enumerate(lines(pilot)) if words in line)
    return pilot.app.screen.get_style_at(line.index(words), y)


async def test_notices_and_cursors_stand_out():
    async with playing(table_of("1+2 3+4"), capabilities=Capabilities("none")) as pilot:
        await pilot.press("left")
        await until(pilot, "Looking back")
        assert style_of(pilot, "Looking back").reverse
        assert style_of(pilot, "From the start to 3").reverse
        assert not style_of(pilot, "From the start to 7").reverse
        await pilot.press("s")
        await until(pilot, "Variant")
        assert style_of(pilot, "Ann").underline
        assert not style_of(pilot, "Bob").underline
