"""Saving a table's rules under a name, and the cards of own boards."""

import errno
import os
from dataclasses import replace

import pytest

from goose_tui.engine import Rules
from goose_tui.i18n.languages import translator_for
from goose_tui.i18n.messages import ENGLISH
from goose_tui.storage.boards import load_variant, saving
from goose_tui.storage.paths import settings_file, variants_folder
from goose_tui.storage.preferences import Preferences
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.terminal.widths import padding_translator
from goose_tui.ui.widgets.board_labels import board_labels, numbered
from goose_tui.ui.widgets.card_row import Card, card_row
from goose_tui.ui.widgets.chooser import Cursor
from goose_tui.ui.widgets.runs import width_of
from tests.storage.support import written
from tests.support import OMA, rules_of, table_of
from tests.ui.support import click_on, go_to_row, playing, text, until

HOUSE = {"well": 3, "overshoot": "win"}


def own_board(stem, name):
    content = f'# Mine\nformat = 2\nname = "{name}"\nfinish = 20\ndice = 1\n'
    return written(variants_folder() / f"{stem}.toml", content)


def rules_on(pilot):
    return pilot.app.screen.member.room.setup.rules


async def save(pilot, name, rules=None):
    if rules:
        pilot.app.screen.member.choose(rules=rules)
    await pilot.press("s", "w", *name, "enter")


async def test_a_saved_board_is_chosen_at_once_and_after_a_restart_and_is_printed(call, tmp_path):
    async with playing() as pilot:
        await pilot.press("s")
        await until(pilot, "w Save")
        await pilot.press("escape")
        await save(pilot, "Oma", rules_of("dutch", **HOUSE))
        await until(pilot, "Saved. Oma has a card")
        assert "‹ Oma ›" in text(pilot)
        assert rules_on(pilot) == Rules.of(load_variant("Oma"))
        await pilot.press("escape")
        await until(pilot, 'Based on "Dutch".')
        assert "Our own" not in text(pilot)
    async with playing() as pilot:
        await until(pilot, "Oma · about")
        await pilot.press("enter")
        await until(pilot, lambda: pilot.app.table)
        rules = pilot.app.table.setup.rules
        assert (rules.variant.name, rules.value("well"), rules.changes) == ("Oma", "3", {})
    assert call("print", tmp_path / "oma.html", "--variant", "Oma")[0] == 0


async def test_a_name_that_is_taken_replaces_nothing_unasked():
    path = own_board("mine", "Oma")
    before = path.read_bytes()
    async with playing() as pilot:
        await save(pilot, "oma", rules_of(**HOUSE))
        await until(pilot, "mine.toml")
        assert "comments" in text(pilot)
        await pilot.press("escape")
        assert list(variants_folder().iterdir()) == [path]
        await pilot.press("ctrl+s", *"Oma", "enter", "enter")
        await until(pilot, "‹ Oma 2 ›")
    assert path.read_bytes() == before


async def test_a_board_keeps_the_label_that_it_was_saved_under():
    async with playing() as pilot:
        await save(pilot, "Family", rules_of(**HOUSE))
        await until(pilot, "Saved. Family 2 has")
        await pilot.press("w", "enter")
        await until(pilot, "call this one Family 3")
        await pilot.press("escape", "w", *"Family 2", "enter")
        await until(pilot, "board called Family 2")


async def test_a_board_is_replaced_even_if_the_remembered_house_rules_do_not_fit_the_new_one():
    async with playing() as pilot:
        await save(pilot, "Oma", rules_of(**HOUSE))
    written(settings_file(), 'format = 2\nvariant = "oma"\nrules.inn = 2')
    async with playing() as pilot:
        await save(pilot, "Oma", rules_of("pond"))
        await pilot.press("2", "escape")
        await until(pilot, "Oma · about")
        assert [card.wordings[0] for card in pilot.app.screen.card_row.cards].count("Oma") == 1
        assert "Oma 2" not in text(pilot)
    preferences = Preferences()
    assert (preferences.last_game().rules.variant.finish, preferences.mistakes) == (24, [])


async def test_an_empty_name_a_full_disk_and_unplayable_rules_lose_nothing(monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    async with playing() as pilot:
        await save(pilot, " ", rules_of(**HOUSE))
        await until(pilot, "This is empty.")
        with monkeypatch.context() as patch:
            patch.setattr(saving, "rewrite_text", refuse)
            await pilot.press(*"[b]", "enter")
            await until(pilot, "no space left")
        assert not variants_folder().exists()
        await pilot.press("enter")
        await until(pilot, "‹ [b] ›")
        assert rules_on(pilot).value("well") == "3"
        pilot.app.screen.member.choose(rules=rules_of(overshoot="stay"))
        await pilot.press("w")
        await until(pilot, "With these conventions")
        assert "What is it" not in text(pilot)


async def test_saving_in_mid_race_leaves_the_race_alone():
    table = table_of(rules=HOUSE)
    async with playing(table) as pilot:
        await pilot.press("space")
        await save(pilot, "Oma")
        await until(pilot, "Saved.")
        assert "the race goes on" in text(pilot)
        await pilot.press("escape")
        await until(pilot, "Log")
        assert (pilot.app.table, table.game.throw_count) == (table, 1)
    assert Preferences().last_game().rules == Rules.of(load_variant("oma"))


@pytest.mark.parametrize("colours", ["true", "none"])
async def test_own_boards_are_in_view_and_the_traditions_open_from_their_card(colours):
    for stem in ("a", "b"):
        own_board(stem, "Oma")
    written(variants_folder() / "broken.toml", "finish =")
    async with playing(capabilities=Capabilities(colours)) as pilot:
        await until(pilot, "Oma 2")
        await click_on(pilot, "Oma 2")
        await until(pilot, "Oma 2 · about")
        assert rules_on(pilot).variant.key == "b"
        if colours == "true":  # in text, there is room for all
            await click_on(pilot, "Classics")
        await click_on(pilot, "French")
        assert rules_on(pilot) == rules_of("french")


@pytest.mark.parametrize("colours", ["true", "none"])
async def test_fifty_boards_that_look_alike_are_each_reached_and_told_apart(colours):
    for number in range(50):
        own_board(f"b{number:02}", f"Grandmother's game of the year 19{number:02}")
    async with playing(capabilities=Capabilities(colours)) as pilot:
        row, seen = pilot.app.screen.card_row, set()
        await until(pilot, lambda: len(row.cards) == 59)
        await pilot.press("down")
        for _card in row.cards:
            pilot.app.screen.action_turn(1)
            await pilot.pause()
            box = row.boxes[row.number]
            line = "".join(run.text for run in row.lines[box.bottom - 1])
            seen.add(line[box.x : box.right].strip("▸ "))
        assert len(seen) == 59
        assert rules_on(pilot) == rules_of()


def test_a_number_is_free_counts_on_and_fits():
    assert numbered("Oma 2", ["Oma", "OMA 2", "Oma 3"], 60) == "Oma 4"
    assert numbered("Route 66", ["Route 66"], 60) == "Route 66 2"
    assert len(numbered("x" * 60, [], 60)) == 60


async def test_a_game_keeps_its_board_when_that_is_replaced_and_says_so():
    own_board("oma", "Oma")
    async with playing(table_of(variant="oma")) as pilot:
        await pilot.press("s")
        await until(pilot, "Variant")
        pilot.app.screen.member.choose(rules=rules_of("oma", overshoot="win"))
        await pilot.press("w", "enter", "2", "escape")
        await until(pilot, "It keeps its old rules")
        await pilot.press("y", "s")
        await until(pilot, "‹ old: Oma ›")


def test_boards_that_would_look_alike_get_numbers():
    family = load_variant("family")
    names = {
        "a": "Familie",
        "b": "Kort",
        "c": "Oma",
        "d": "OMA",
        "e": "Oma 2",
        "f": "Oma op zondag",
    }
    own = [replace(family, key=key, name=name) for key, name in names.items()]
    boards = [*own, replace(own[-1], key="g", name="Oma op zolder"), family, family]
    dutch = padding_translator(translator_for("nl"))
    assert list(board_labels(boards, dutch, 9).values()) == [
        *("Familie", "Familie 2", "Kort 2", "Oma", "OMA 3", "Oma 2", "Oma op z…", "Oma op… 2")
    ]
    assert board_labels(boards, padding_translator(ENGLISH))[own[0]] == "Familie"


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("palette", ["day", None])
def test_the_chosen_card_is_in_view_in_any_room(palette, wraps):
    group = Card(("All",), "signpost", "dusk")
    cards = tuple(Card((f"No. {n}",), "fox", "mint", group if n > 20 else None) for n in range(26))
    for width in (1, 13, 14, 40, 51, 80, 200):
        for height in (1, 4, 5, 6, 17, 30):
            for at in (0, 7, 20, 21, 25):
                lines, boxes = card_row(cards, Cursor(at), width, height, palette, wraps)
                assert at in boxes
                if width >= 40:
                    assert len(lines) <= height
                    assert max(map(width_of, lines)) <= width


async def test_grandmothers_rules_are_set_and_saved_from_the_settings_alone():
    turns = {"Variant": 1, "Leaving": 1, "Well": 3, "Maze": 2, "Death": 1, "One die": 3}
    async with playing() as pilot:
        await pilot.press("s")
        await until(pilot, "Variant")
        for title, presses in turns.items():
            await go_to_row(pilot, title)
            await pilot.press(*["right"] * presses)
        await go_to_row(pilot, "Save these rules")
        await pilot.press("enter")
        await until(pilot, "What is it")
        await pilot.press(*"Oma", "enter")
        await until(pilot, "Saved.")
    async with playing() as pilot:
        await until(pilot, "Oma · about 7 minutes")
        await pilot.press("enter")
        await until(pilot, "needs a 6")
        played, wanted = pilot.app.table.game.rules, rules_of("dutch", **OMA)
        assert (played.variant.name, played.changes) == ("Oma", {})
        assert list(map(played.value, played.choices)) == list(map(wanted.value, wanted.choices))
