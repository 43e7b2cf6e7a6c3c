"""The title screen, the choice of pawns, and the pictures that the menus share."""

import pytest

from goose_tui.engine import PLAYERS, START, State
from goose_tui.narration.games import READY_MADE
from goose_tui.odds.moves import moves_for
from goose_tui.odds.simulation import Simulation
from goose_tui.odds.work import finish
from goose_tui.storage.boards import catalogue, load_variant
from goose_tui.storage.paths import settings_file
from goose_tui.storage.preferences import Preferences
from goose_tui.table import SHAPES, PawnLook
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.ui.widgets.card_row import Card, card_row
from goose_tui.ui.widgets.chooser import Cursor
from goose_tui.ui.widgets.landscape import landscape
from goose_tui.ui.widgets.pawn_row import PawnItem, pawn_row
from goose_tui.ui.widgets.runs import badge, width_of
from tests.server.support import MemoryPipe, serving
from tests.storage.support import written
from tests.support import eventually, rules_of
from tests.ui.support import TWELVE, click_on, playing, text, until

SIZES = [(40, 28), (50, 33), (80, 24), (120, 30), (120, 36), (160, 48), (200, 55)]


def arranged(pilot):
    return pilot.app.screen.member.room.setup


async def click_thing(pilot, chooser, number):
    """On its picture, as someone who cannot read would."""
    widget = pilot.app.screen.query_one(chooser)
    await pilot.click(widget, offset=tuple(map(int, widget.boxes[number].center)))
    await pilot.pause()


@pytest.mark.parametrize("game", READY_MADE, ids=lambda game: str(game.short_title))
def test_the_length_of_a_ready_made_game_is_what_the_odds_say(game):
    rules = game.rules(load_variant)
    margin = 0.005 if game.board == "italian" else 0.01  # there, 0.01 is too rough an estimate
    for players in PLAYERS:
        pawns = State.at(rules, [START] * players).pawns
        simulation = Simulation(moves_for(rules, True), pawns, margin)  # quicker than solving
        while not simulation.done:
            finish(simulation.refine(), None)
        assert game.length(players) == pytest.approx(simulation.odds.throws, rel=0.03, abs=0.8)


def test_every_shipped_board_is_a_ready_made_game():
    assert {game.board for game in READY_MADE} == {each.reference for each in catalogue().entries}


async def test_a_child_sets_up_a_game_by_pictures_alone_and_it_is_remembered():
    async with playing() as pilot:
        await click_thing(pilot, "PawnRow", 0)
        await until(pilot, "Which pawn for Player?")
        await click_thing(pilot, "PawnRow", SHAPES.index("ball"))
        await until(pilot, "+ Bot")
        await click_thing(pilot, "PawnRow", 3)
        await click_thing(pilot, "CardRow", 2)
        await until(pilot, "Short game · about 4 minutes")
        await pilot.click("BeginButton")
        await until(pilot, lambda: pilot.app.table)
    setup = Preferences().last_game()
    assert [look.shape for look in setup.looks] == ["ball", "heart", "star"]
    assert setup.rules == rules_of(overshoot="win")


async def test_the_board_of_a_card_is_remembered():
    async with playing() as pilot:
        await pilot.press("down", "right", "enter")
        await until(pilot, lambda: pilot.app.table)
    assert Preferences().last_game().rules == rules_of("pond")


async def test_players_are_edited_by_keyboard():
    async with playing() as pilot:
        await pilot.press("e", *"Ann", "enter", "right", "right", "enter", *"Cy", "enter")
        await pilot.press("space", "down", "right", "enter", "less_than_sign", "b")
        await pilot.press("right", "f", "x")
        await until(pilot, lambda: "Gander" not in text(pilot))
        seats = arranged(pilot).players
        assert [(s.name, s.bot, s.pawn) for s in seats] == [
            ("Ann", False, "heart"),
            ("Cy", True, "tower"),
        ]


async def test_the_title_and_the_settings_keep_each_others_choices():
    async with playing() as pilot:
        await pilot.press("down", "right", "right", "s")
        await until(pilot, "* changed")
        await pilot.press("b", *["down"] * 5, "right", "escape")
        await until(pilot, "Family, our own way · about 3 minutes")
        own = arranged(pilot)
        assert own.rules == rules_of(overshoot="win", first="highest")
        assert own.players[0].bot
        await pilot.press("right")
        assert arranged(pilot).rules == rules_of()
        await pilot.press("left")
        assert arranged(pilot) == own
        await pilot.press("d")
        assert arranged(pilot).rules == rules_of()


async def test_a_click_on_a_pawn_in_the_settings_offers_the_others():
    async with playing() as pilot:
        await pilot.press("s")
        await click_on(pilot, badge(PawnLook("ball", "G"), 3))
        await until(pilot, "Which pawn for Gander?")
        await pilot.press("right", "enter")
        await until(pilot, badge(PawnLook("star", "G"), 3))


@pytest.mark.parametrize("colours", ["true", "none"])
async def test_twelve_players_and_the_chosen_game_show_at_every_size(colours):
    written(settings_file(), f'players = {TWELVE}\nvariant = "spanish"')
    async with playing(capabilities=Capabilities(colours)) as pilot:
        for size in SIZES:
            await pilot.resize_terminal(*size)
            await until(pilot, "press enter to begin")
            assert all(name in text(pilot, "PawnRow") for name in TWELVE), text(pilot)
            assert "Spanish" in text(pilot, "CardRow")
            assert "throw again." in " ".join(text(pilot, "GameCaption").split())


def test_the_pictures_fill_exactly_any_room():
    pawns = tuple(PawnItem((shape,), PawnLook(shape, "Ab"), "winder") for shape in SHAPES)
    cards = tuple(Card((str(game.title),), game.picture, game.ground) for game in READY_MADE)
    for width in (1, 2, 7, 13, 14, 27, 40, 81, 200):
        for height in (1, 2, 4, 5, 6, 9, 14, 30):
            pixels = landscape("Game of the Goose", width, height, night=width % 2 == 0)
            assert [len(line.upper) for line in pixels] == [width] * height
            for lines, _boxes in (
                pawn_row(pawns, Cursor(11), width, height, "day"),
                pawn_row(pawns[:2], Cursor(), width, height, "night"),
                card_row(cards, Cursor(6), width, height, "day"),
            ):
                if width >= 40 and height >= 5:
                    assert len(lines) <= height
                    assert max(map(width_of, lines)) <= width


async def test_a_guest_chooses_a_free_pawn_and_never_takes_a_friends():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new")
        await ann.sees("press enter to begin")
        (room,) = server.services.lobby.rooms.values()
        bob = MemoryPipe(server, "bob", room.code)
        await bob.sees("Ann will begin")
        bob.send("fh\r")
        await bob.sees("Ann has that pawn")
        ann.send("fll\r")
        await eventually(lambda: "star" not in bob.text and "heart" in bob.text)
        bob.send("lll\r")  # the choice is still open
        await eventually(lambda: [player.pawn for player in room.players] == ["star", "tree"])


async def test_the_invitation_and_the_way_back_are_whole_in_a_narrow_window():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new")
        host = "ssh -t -p 2222 ann@a-very-long-name-for-a-machine.in-a-long-domain.example.org"
        ann.invitation = lambda code: f"{host} {code}"
        ann.way_back = lambda code, word: f"{host} {code} {word}"
        await ann.sees("press enter to begin")
        (room,) = server.services.lobby.rooms.values()
        ann.size = (40, 28)
        ann.display.screen.resize(28, 40)
        ann.visit.redraw()
        ann.send("b" * 11 + "k")
        await ann.sees("This gets your seat back")
        await ann.settle()
        shown = "".join(ann.text.split())
        assert "".join(f"Friends type: {ann.invitation(room.code)}".split()) in shown
        assert "".join(ann.way_back(room.code, ann.guest.word).split()) in shown


async def test_the_arrows_move_along_the_lobbys_cards_and_a_narrow_game_keeps_its_code_whole():
    async with serving() as server:
        ann = MemoryPipe(server, "annabella-marguerite")
        await ann.sees("Lobby")
        ann.size = (40, 28)
        ann.display.screen.resize(28, 40)
        ann.visit.redraw()
        ann.send("h\r")
        await ann.sees("Log")
        (room,) = server.services.lobby.rooms.values()
        await eventually(lambda: "Annabella" in ann.text.splitlines()[0], lambda: ann.text)
        assert ann.text.split()[0] == room.code


async def test_a_click_on_a_card_of_the_lobby_takes_that_way_in():
    async with serving() as server:
        ann = MemoryPipe(server, "ann")
        await ann.sees("Lobby")
        y, line = next(each for each in enumerate(ann.text.splitlines(), 1) if "Bots" in each[1])
        ann.send("".join(f"\x1b[<0;{line.index('Bots') + 1};{y}{end}" for end in "Mm"))
        await ann.sees("Gander")
