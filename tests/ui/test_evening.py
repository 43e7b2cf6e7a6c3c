"""Changes at the table, playing on and the tally, on the screen."""

from goose_tui.rooms import PHRASES
from goose_tui.storage.games import list_games, read_game
from tests.rooms.support import finish, guest, racing
from tests.server.support import MemoryPipe, serving
from tests.storage.support import saved_game
from tests.support import eventually, table_of
from tests.ui.support import playing, text, until

THREE = "Ann,Bob,Cy"


async def test_the_settings_mend_a_name_and_seat_a_latecomer_in_mid_race():
    table = table_of("1+2", "Ann,Bbo")
    async with playing(table, size=(120, 36)) as pilot:
        await pilot.press("s")
        await until(pilot, "Bbo")
        pilot.app.screen.seat_editor.point_at(pilot.app.screen.member.room.players[1])
        await pilot.press("e", *"ann", "enter")
        await until(pilot, "twice")
        await pilot.press("ctrl+u", *"Bob", "enter", "a", *"Cy", "enter", "escape")
        await until(pilot, "Bob, your turn")
        assert pilot.app.table is table
        assert all(each in text(pilot, "MoveLog") for each in ("now called Bob", "Cy joins"))
        await pilot.press("[", "[", "[")
        assert "Bbo" in text(pilot, "Roster")
        assert "Cy" not in text(pilot, "Roster")


async def test_a_leaver_is_asked_for_and_has_no_chance():
    async with playing(table_of("1+2", THREE), odds=True) as pilot:
        await pilot.press("s")
        await until(pilot, "Cy")
        pilot.app.screen.seat_editor.point_at(pilot.app.screen.member.room.players[1])
        await pilot.press("x", "y", "escape")
        await until(pilot, lambda: text(pilot, "Roster").count("%") == 2)
        assert "Cy, your turn" in text(pilot)
        assert "%" not in text(pilot, "Roster").splitlines()[1]


async def test_one_key_plays_on_without_odds_and_the_same_key_stops():
    table = table_of("1+2", THREE, at=[60, 61, 1], own_dice=True)
    async with playing(table, odds=True) as pilot:
        await until(pilot, "p Play on")
        await pilot.press("p", "1", "1")
        await until(pilot, "Cy, your turn")
        assert all(place in text(pilot, "Roster") for place in ("1st", "2nd"))
        assert "%" not in text(pilot, "Roster")
        await pilot.press("p", "y")
        await until(pilot, "Ann wins!")
        assert "Play on" not in text(pilot)
        await pilot.press("v")
        await until(pilot, "Home: 1st Ann, 2nd Bob.")


async def test_the_tally_and_the_counters_go_into_the_rematch():
    async with playing(table_of("1+2", at=[60, 1], stakes=True)) as pilot:
        await pilot.press("n")
        await until(pilot, "pot 2")
        ann, bob, *_ = text(pilot, "Roster").splitlines()
        assert (ann.split()[-1][1:], bob.split()[-1][1:]) == ("12", "10")
        await pilot.press("y")
        await until(pilot, "1 game")
    assert read_game(list_games()[0]).setup.tally.games == 1


async def test_the_title_offers_game_to_resume_an_evening():
    saved_game()
    async with playing() as pilot:
        await until(pilot, "carry on with your evening")
        await pilot.press("c")
        await until(pilot, "n Rematch")
        await pilot.press("n", "y")
        await until(pilot, lambda: "The tally" in text(pilot) and "1 game" in text(pilot))


async def test_a_phrase_is_a_bubble_that_each_guest_can_mute():
    async with serving() as server:
        ann, bob = racing(server.services.lobby, guest("ann"), guest("bob"))
        cy, di = (MemoryPipe(server, name, ann.room.code) for name in ("cy", "di"))
        for each in (cy, di):
            await each.sees("Cy and Di are watching")
        di.send("m")
        await di.sees("phrases are muted")
        bob.call(PHRASES[1])
        await cy.sees("Oh no!")
        di.send("c")
        await di.sees("Honk!")
        di.send("8")
        await cy.sees("Honk!")
        assert "Oh no!" not in di.text.replace("2 Oh no!", "")


async def test_a_watcher_asks_the_opener_answers_and_an_earlier_game_is_replayed():
    async with serving() as server:
        first, _bob = racing(server.services.lobby, guest("ann"), guest("bob"))
        room = first.room
        ann = MemoryPipe(server, "ann", f"{room.code} {first.word}")
        cy = MemoryPipe(server, "cy", room.code)
        await cy.sees("a Join in")
        cy.send("a1")
        await ann.sees("a Answer")
        ann.send("a1")
        await cy.sees("You have a seat.")
        assert room.table.setup.names == ("Ann", "Bob", "Cy")
        finish(room.table)
        first.rematch()
        await cy.sees("This is the rematch.")
        cy.send("s")
        await cy.sees("p Earlier games")
        cy.send("p")
        await cy.sees("won")
        cy.send("\r")
        await eventually(lambda: type(cy.visit.app.screen).__name__ == "ReplayScreen")


async def test_a_turn_that_is_about_to_throw_itself_counts_down_and_the_log_says_so():
    async with serving() as server:
        ann, _bob = racing(server.services.lobby, guest("ann"), guest("bob"))
        cy = MemoryPipe(server, "cy", ann.room.code)
        await cy.sees("Waiting for Ann")
        ann.room.change_setup(patience=3)
        await cy.sees(" s left")
        await eventually(lambda: ann.room.table.game.throws)
        ann.room.change_setup(patience=600)
        cy.send("G")
        await cy.sees("themselves: ")


async def test_whoever_is_on_another_screen_is_warned_of_their_countdown():
    async with serving() as server:
        first, _bob = racing(server.services.lobby, guest("ann"), guest("bob"))
        ann = MemoryPipe(server, "ann", f"{first.room.code} {first.word}")
        await ann.sees("your turn")
        ann.send("r")
        await ann.sees("The squares")
        first.room.change_setup(patience=9)
        await ann.sees("It is your turn, and")


async def test_the_key_plays_on_during_the_winners_party():
    table = table_of(at=[60, 1], own_dice=True)
    async with playing(table, speed="slow") as pilot:
        await pilot.press("1", "2")
        await until(pilot, "Ann wins!")
        await pilot.press("p")
        assert table.game.state.is_playing_on


async def test_a_game_under_a_full_screen_is_not_drawn_but_one_under_a_dialog_is():
    async with playing(table := table_of()) as pilot:
        game = pilot.app.screen
        await pilot.press("y")
        assert game.is_current
        await pilot.press("escape", "s")
        assert not game.is_current
        table.throw(0, 0, (1, 2))
        await pilot.press("escape")
        await until(pilot, "Ann throws 1+2")
