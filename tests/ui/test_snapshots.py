"""Pictures of real flows. After `make snapshots`, look at each one that changed."""

from dataclasses import replace

import pytest

from goose_tui.table import Table
from goose_tui.terminal.capabilities import Capabilities
from tests.storage.support import ROME
from tests.support import table_of
from tests.ui.support import app_for, until

FOUR = "Alice,Bob,Chloe,Dev*"
SOME = "6+3 2+4 4+6 1+2 2+3 1+1 2+2 3+3 3+4"
LARGE = (160, 48)


def waiting_for(words, *keys):
    async def run_before(pilot):
        await until(pilot, lambda: pilot.app.screen.query("FooterKey"))
        await pilot.press(*keys)
        await until(pilot, words)

    return run_before


@pytest.mark.parametrize(
    "size",
    [(40, 28), (55, 37), (80, 24), (120, 36), LARGE],
    ids=["narrow", "phone", "small", "medium", "large"],
)
def test_game(snap_compare, size):
    app = app_for(table_of(SOME, FOUR), speed="normal")
    assert snap_compare(app, terminal_size=size, run_before=waiting_for("your turn"))


def test_drawn_board(snap_compare):
    app = app_for(table_of(SOME, FOUR), capabilities=Capabilities("none"))
    assert snap_compare(app, terminal_size=(120, 36), run_before=waiting_for("your turn"))


def test_scene_in_256_colours(snap_compare):
    app = app_for(table_of("1+2 1+1", at=[28, 1]), capabilities=Capabilities("256"))
    assert snap_compare(app, run_before=waiting_for("Looking back", "left", "left"))


@pytest.mark.parametrize("counting", ["hop", "add"])
def test_counting(snap_compare, counting):
    table = table_of(at=[17, 10])
    table.throw(0, 0, (5, 3), counting)
    table.set_count(replace(table.count, hops=3 if counting == "hop" else 0))
    assert snap_compare(app_for(table, "normal"), run_before=waiting_for("Finish"))


def test_looking_back(snap_compare):
    app = app_for(table_of(SOME, FOUR), speed="normal")
    assert snap_compare(app, run_before=waiting_for("Looking back", "[", "[", "[", "l"))


def test_crowded_square(snap_compare):
    names = "Ann,Amy,Bob,Zoë,李雷,Αθηνά,Ed,Flo,Gus,Hal,Ida,Bartholomew the Bold"
    table = table_of("2+2 2+3 3+3 1+1", names, at=[48, 47, 46, 50, *[0] * 8])
    assert snap_compare(app_for(table), run_before=waiting_for("your turn"))


def finished():
    table = Table(table_of(seed=8).setup)
    while not table.game.state.over:
        table.throw(table.game.state.turn, len(table.game.throws))
    return table


@pytest.mark.parametrize("size", [(80, 24), LARGE], ids=["small", "large"])
def test_win(snap_compare, size):
    assert snap_compare(app_for(finished()), terminal_size=size, run_before=waiting_for("Rematch"))


@pytest.mark.parametrize("odds", [False, True], ids=["squares", "chances"])
def test_chart(snap_compare, odds):
    assert snap_compare(app_for(finished(), odds=odds), run_before=waiting_for("turned it", "v"))


@pytest.mark.parametrize(
    ("size", "colours"),
    [((80, 24), "true"), ((120, 36), "true"), ((120, 36), "none")],
    ids=["small", "medium", "drawn"],
)
def test_podium(snap_compare, size, colours):
    first = table_of("1+1 1+2", FOUR, at=[1, 60, 2, 4], stakes=True)
    played = "1+2 play-on 1+1 2+2 1+1 stop"
    table = table_of(played, FOUR, at=[60, 61, 3, 61], stakes=True, tally=first.tally)
    app = app_for(table, capabilities=Capabilities(colours))
    assert snap_compare(app, terminal_size=size, run_before=waiting_for("Rematch"))


def test_stakes_a_latecomer_and_a_leaver(snap_compare):
    table = table_of("6+3 2+4 rename:Bob:Rob leave:Chloe join:Eve", FOUR[:-1], stakes=True)
    assert snap_compare(app_for(table), run_before=waiting_for("your turn"))


def test_themed_board_by_day(snap_compare):
    app = app_for(table_of("4+6 3+4", variant="fair"), capabilities=Capabilities(light=True))
    assert snap_compare(app, terminal_size=LARGE, run_before=waiting_for("your turn"))


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["small", "medium"])
def test_story(snap_compare, size):
    app = app_for(table_of("2", variant=ROME, at=[20, 11]))
    assert snap_compare(app, terminal_size=size, run_before=waiting_for("your turn"))
