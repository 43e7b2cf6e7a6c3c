"""The choice among all the pawns."""

import pytest

from goose_tui.i18n.languages import LANGUAGES, translator_for
from goose_tui.narration.seats import PAWN_NAMES, SHAPE_NAMES
from goose_tui.storage.preferences import Preferences
from goose_tui.table import SHAPES, PawnLook
from goose_tui.ui.widgets.chooser import Cursor
from goose_tui.ui.widgets.pawn_row import PawnItem, pawn_row
from tests.ui.support import click_on, playing, text, until

ROOMS = [(76, 16), (36, 20)]  # what a small terminal and a phone leave for the pawns


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("room", ROOMS, ids=str)
@pytest.mark.parametrize("palette", ["day", None])
def test_every_pawn_is_shown_with_a_whole_name(language, room, palette):
    translate = translator_for(language)
    names = [(translate(PAWN_NAMES[shape]), translate(SHAPE_NAMES[shape])) for shape in SHAPES]
    pawns = tuple(map(PawnItem, names, (PawnLook(shape, "") for shape in SHAPES)))
    lines, boxes = pawn_row(pawns, Cursor(0), *room, palette)
    assert len(lines) <= room[1]
    for number, wordings in enumerate(names):
        box = boxes[number]
        label = "".join(run.text for run in lines[box.bottom - 1])[box.x : box.right]
        assert any(wording in label for wording in wordings), label


@pytest.mark.parametrize("size", [(80, 24), (40, 28)], ids=str)
async def test_an_animal_is_chosen_by_a_click_and_remembered(size):
    async with playing(size=size) as pilot:
        await pilot.press("f")
        await until(pilot, "Which pawn for Player?")
        assert all(shape in text(pilot) for shape in SHAPES[2:])
        await click_on(pilot, "rabbit")
        await until(pilot, "+ Bot")
        await pilot.click("BeginButton")
        await until(pilot, lambda: pilot.app.table)
    assert Preferences().last_game().looks[0].shape == "rabbit"
