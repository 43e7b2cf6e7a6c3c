"""In a language without Latin letters, no screen and no line of the plain mode has any."""

import io
import sys
from dataclasses import replace

import pytest
from hypothesis import given

from goose_tui.cli import goose_tui as command
from goose_tui.engine import Rules
from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.ahead import lies_ahead
from goose_tui.narration.evening import summary, tally_sentences
from goose_tui.narration.log import explained, standings
from goose_tui.narration.sheet import sheet_lines
from goose_tui.narration.squares import about_square, brief, families
from goose_tui.rooms import Guest, SeatTiming
from goose_tui.server.front_ends import visit_for
from goose_tui.storage.boards import load_variant
from goose_tui.storage.paths import games_folder, settings_file
from goose_tui.table import Player, Setup, Timeline
from tests.i18n.pseudo import BOARD, PSEUDO, untouched
from tests.server.support import MemoryPipe, serving
from tests.storage.support import play, written
from tests.strategies import games, random_variants, tables
from tests.support import eventually, table_of
from tests.ui.monkey import ESC
from tests.ui.support import playing, text, until


@pytest.fixture
def board(tmp_path):
    path = written(tmp_path / "холм.toml", BOARD)
    written(settings_file(), f'players = ["Аня", "Боб"]\nvariant = "{path}"')
    return path


def test_the_check_finds_english():
    assert untouched("Аня throws 3+4 (rebound=total), Gander") == ["throws"]


def foreign(variant):
    squares = tuple(replace(square, name="Гусь") for square in variant.squares)
    return replace(variant, name="Холм", squares=squares)


@given(games(random_variants().map(foreign)))
def test_all_narration(game):
    rules = game.rules
    setup = Setup(rules, tuple(Player(str(n)) for n in range(len(game.state.pawns))))
    words = [
        *explained(Timeline.of(setup, game).beats, PSEUDO),
        *sheet_lines(rules, PSEUDO, stakes=True),
        *standings(Timeline.of(setup, game).beats[-1]),
        *summary(Timeline.of(setup, game).beats[-1], game),
        *(about_square(rules, at) for at in range(rules.variant.finish + 1)),
        *(brief(family) for family in families(rules)),
    ]
    assert untouched(" ".join(map(PSEUDO, words))) == []


@given(tables(random_variants().map(foreign)))
def test_the_narration_of_an_evening(table):
    beats = table.timeline.beats
    words = [*explained(beats, PSEUDO), *standings(beats[-1]), *tally_sentences(table.tally)]
    for seat in table.game.state.racing:
        words += lies_ahead(table.setup, table.game.state, seat)
    assert untouched(" ".join(map(PSEUDO, words))) == []


@pytest.mark.parametrize("size", [(80, 24), (140, 60)])
async def test_every_local_screen(board, size):
    seen = set()

    async def look(*keys):
        for key in keys:
            await pilot.press(key)
            await pilot.pause()
            seen.add(type(pilot.app.screen).__name__)
            assert untouched(text(pilot)) == [], text(pilot)

    async with playing(translator=PSEUDO, size=size, odds=True) as pilot:
        await until(pilot, lambda: pilot.app.screen.query_one("GameCaption").throws)
        await look("?", "escape", "f", "right", "enter", "down", *["right"] * 10, "s")
        await until(pilot, "%")
        await look("?", "escape", "r", "escape", "p", "?", "escape", "escape")
        await look("e", *"боб", "enter", "escape", "b", "b", "down", "down", "down")
        for _ in range(len(pilot.app.screen.form.rows) - 9):
            await look("down")
            if pilot.app.screen.form.row.key != "language":
                await look("right", "left")
        await look("down", "down", "up", "enter")
        await until(pilot, lambda: pilot.app.table)
        await look("space", "space", "left", "g", "G", "?", "escape", "n", "escape", "-", "+")
        await look("y", "escape", "s", "b", "a", *"ева", "enter", "x", "y", "p", "x", "escape", "w")
        await until(pilot, lambda: type(pilot.app.screen).__name__ == "ReplayScreen")
        await look("space", "right", "G", "?", "escape", "b", "escape", "escape")
        play(pilot.app.table)
        await look("G")
        await look("v")
        await until(pilot, lambda: len(pilot.app.screen.query("Chart")) == 2)
        await look("x", "v", "p", "space", "p", "y", "y", "escape", "n")
        written(games_folder() / "1.jsonl", "{")
        await look("s", "p", "down", "down")
        await pilot.resize_terminal(20, 5)
        await look("down")
    names = {f"{name}Screen" for name in ("Title", "Setup", "PastGames", "Game", "Replay")}
    names |= {f"{name}Dialog" for name in ("Pawn", "Tally", "Help", "Chart")}
    assert seen == {"Ask", "Confirm", "RuleSheet", *names}


async def test_saving_a_board(board):
    async with playing(translator=PSEUDO) as pilot:
        pilot.app.screen.member.choose(rules=Rules.of(load_variant("pond"), {"first": "listed"}))
        for key in ["s", "w", "enter", *"Пруд", "enter", "w", "enter", "2", "escape", "r"]:
            await pilot.press(key)
            await pilot.pause()
            assert untouched(text(pilot), "goose-tui print", "html", "variant", "toml") == []
        assert load_variant("Пруд").conventions.first == "listed"


async def test_counting():
    table = table_of(names="Аня,Боб", at=[58, 1], own_dice=True)
    adding = [*"sfcc", "escape", "escape", *"34?", "escape", "1", "enter", "7", "enter"]
    async with playing(table, translator=PSEUDO) as pilot:
        for key in [*adding, "?", "escape", *["space"] * 6]:
            await pilot.press(key)
            await pilot.pause()
            assert untouched(text(pilot)) == [], text(pilot)
        assert table.count.squares[-1] == 62


async def test_every_screen_of_a_guest_who_shares_a_table_with_an_english_one(board):
    def make_visit(services, pipe):
        return visit_for(services, pipe, PSEUDO if pipe.guest.name == "Аня" else ENGLISH)

    async def look(*keys):
        for key in keys:
            before = anya.text
            anya.send(key)
            await eventually(lambda before=before: anya.text != before, lambda: anya.text)
            await anya.settle()
            seen.add(type(anya.visit.app.screen).__name__)
            assert untouched(anya.text, *lobby.rooms, anya.guest.word) == [], anya.text

    async with serving(make_visit) as server:
        seen, lobby = set(), server.services.lobby
        lobby.boards = [load_variant(board)]
        anya = MemoryPipe(server, "аня")
        await anya.sees("Аня")
        await look("?", "?", "j", "c", "7\r", ESC, "w", "7\r", ESC, "s", "j", "s")
        await look("g", "l", "h", "\r", "n")
        (room,) = lobby.rooms.values()
        bob = MemoryPipe(server, "боб", room.code)
        await bob.sees("Аня will begin")
        await look("f", "l", "\r", "l", "\r", "b", "j", "x", "n", "l", "n", "s", "j", "?", "?", "s")
        await look("i", "i")
        room.change_setup(
            stakes=True, players=room.players[:2]
        )  # a dialog would cut the bot's name
        await look("\r")
        await bob.sees("Waiting for Аня")
        await look(" ", "G", "n", "n", "s", "s", "c", "1", "m", "y", "y")
        lobby.join(Guest("ева", "here"), room.code).seating.ask_for_seat(SeatTiming.NOW)
        await look("a", "1")
        await bob.sees("Аня throws")
        assert "Log" in bob.text
    assert seen >= {
        "LobbyScreen",
        "PawnDialog",
        "WaitingRoom",
        "SetupScreen",
        "GameScreen",
        "Choose",
        "GameDialog",
        "InvitationDialog",
    }


async def test_the_plain_mode_of_a_guest(board):
    async with serving(lambda services, pipe: visit_for(services, pipe, PSEUDO)) as server:
        server.services.lobby.boards = [load_variant(board)]
        anya = MemoryPipe(server, "аня", "new", terminal=None)
        anya.send("pawn\npawn star\npawn xyz\n")
        anya.send("\nxyz\nwho\nrules\nhelp\nwait 1\nremove я\nadd аня\nlist\nbot\n\nnew\nhelp\n")
        anya.send("join ева\nrename ева ия\nleave ия\nahead\nsquare 7\ntally\nsay\nsay 1\nmute\n")
        anya.send("replay\nplay-on\nstop\nwhere\n1\nquit\n")
        await eventually(lambda: anya.status is not None, lambda: anya.text)
        assert anya.text.count("\n") > 40
        assert untouched(anya.text, "xyz", *server.services.lobby.rooms, anya.guest.word) == []


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("--own-dice", "help\nxyz\nundo\n9\n1+2\n3 4\nwhere\nlast\nexplain\nrules\nundo\n\n"),
        (
            "--players Аня,Боб --counting Аня=add --counting Боб=hop --seed 4 --rule first=listed",
            "end\n\n\n1\n3\n4\n\n\n\n\n\nend\ncounting\ncounting Аня hop\n",
        ),
        ("--bots 2 --seed 1 --variant BOARD", ""),
        ("referee 2+3 1+2 3+3 --players Аня,Боб --variant BOARD", ""),
        ("odds --players Аня,Боб --at 0,11 --variant BOARD", ""),
        ("check BOARD", ""),
    ],
)
def test_the_plain_mode_and_the_commands(board, capsys, monkeypatch, line, typed):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    command(line.replace("BOARD", str(board)).split(), obj=PSEUDO, standalone_mode=False)
    if line.startswith("--"):
        command(["replay"], obj=PSEUDO, standalone_mode=False)
    out = capsys.readouterr().out
    assert out.count("\n") > 3
    assert untouched(out, "xyz", "goose-tui resume") == []
