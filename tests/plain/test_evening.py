"""The plain mode as a full way to play."""

import pytest

from goose_tui.storage.games import list_games, read_game, watch_game
from goose_tui.storage.paths import variants_folder
from tests.rooms.support import finish
from tests.server.support import MemoryPipe, serving
from tests.storage.support import ROME, written
from tests.support import game_in_terminal

OWN_DICE = ("--players", "Ann,Bob", "--rule", "first=listed", "--own-dice")


def at_terminal(*arguments):
    return game_in_terminal(*arguments, "--plain", size=(200, 50))


def talk(terminal, *exchanges):
    for line, answer in exchanges:
        said = len(terminal.output)
        terminal.send(f"{line}\n".encode())
        terminal.until(lambda said=said, answer=answer: answer.encode() in terminal.output[said:])


def test_it_asks_who_is_playing_and_by_which_rules_and_remembers():
    with at_terminal() as terminal:
        terminal.until("Who is playing?")
        talk(
            terminal,
            ("Zoë, zoë", "Try again."),
            ("Zoë, bot, Mary Ann", "By which rules?"),
            ("roial", 'Did you mean "royal"'),
            ("Royal first = listed, stakes", "Zoë, your turn"),
        )
        assert "Royal, with Zoë, Gander (bot) and Mary Ann." in terminal.display.text
    with at_terminal() as terminal:
        terminal.until("Or press Enter for Zoë, Gander (bot) and Mary Ann.")
        talk(terminal, ("", "Or press Enter for royal first=listed stakes."))
        terminal.send(b"quit\n")
        assert terminal.status() == 0


def test_with_a_flag_it_begins_at_once():
    with at_terminal("--seed", 1) as terminal:
        terminal.until("your turn")
        assert "Who is playing?" not in terminal.display.text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("square 19", "19, Inn: Miss 1 turn."),
        ("1+2\nsquare 3", "Ann is here."),
        ("square 64", "a number from 0 to 63"),
        ("ahead", "With 6: "),
        ("1+2\nahead ann", "Ann is on 3."),
        ("odds", "Ann 51% and Bob 49%"),
        ("rename bob to Mary Ann\nrename mary ann Mo", "Mary Ann is now called Mo"),
        ("rename Bob ann", "Each player needs their own"),
        ("pawn Bob moon", "Bob takes the white moon"),
        ("bot Bob\nperson Bob", "Bob takes over from the bot"),
        ("join bot", "Gander joins"),
        ("join Cy\nleave Ann\nwhere", "Ann has left."),
        ("leave Ann", "Only two players"),
        ("leave", "Name who leaves for good."),
        ("pawn star", "Say which player"),
        ("rename Nobody Cy", "Nobody"),
        ("1+2\nu r next", 'Nothing may follow "u".'),
    ],
)
def test_a_command(call, typed, answer):
    assert answer in call("", *OWN_DICE, typed=f"{typed}\n")[1]


def test_an_evening_at_one_keyboard_through_a_kill(call):
    """On the family board 4+5 opens to 53, and 4+6 then wins."""
    with at_terminal("--players", "Ann,Bbo", *OWN_DICE[2:], "--stakes") as terminal:
        terminal.until("Ann, your turn")
        talk(
            terminal,
            ("4+5", "Bbo, your turn"),
            ("rename Bbo Bob", "Bbo is now called Bob"),
            ("2+4", "Pays a fine of 1: pot 3"),
            ("4+6", "Type new for a rematch, play-on"),
            ("new", "Ann, your turn"),
            ("1+1", "Bob, your turn"),
            ("join Cy", "Puts in 1: pot 3"),
            ("4+5", "Cy, your turn"),
        )
        terminal.process.kill()
    with at_terminal("resume") as terminal:
        terminal.until("Cy, your turn")
        talk(
            terminal,
            ("1+2", "Ann, your turn"),
            ("1+1", "Bob, your turn"),
            ("4+6", "The tally after 2 games."),
            ("new", "Ann, your turn"),
            ("leave Ann", "Bob, your turn"),
            ("6+3", "Cy, your turn"),
            ("4+5", "Bob, your turn"),
            ("1+1", "Cy, your turn"),
            ("4+6", "Cy takes the pot of 3"),
            ("play-on", "Bob, your turn"),
            ("odds", "there are no odds"),
            ("6+6", "Bob, your turn"),
            ("5+6", "Bob, your turn"),
            ("6+6", "Home: 1st Cy, 2nd Bob."),
            ("quit", "The tally is saved."),
        )
    tally = call("resume")[1]
    assert (
        "The tally after 3 games.\n"
        "Bob: 1 win, 2nd once, 11 counters.\n"
        "Cy: 1 win, 2 games played, 13 counters.\n"
        "Ann: 1 win, 12 counters.\n"
    ) in tally
    assert [read_game(path).setup.tally.games for path in list_games()] == [2, 1, 0]


async def test_company_a_latecomer_and_an_earlier_game_at_a_shared_table():
    async def says(pipe, line, *answers):
        pipe.send(f"{line}\n")
        for listener, words in answers:
            await listener.sees(words)

    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new", terminal=None)
        await says(ann, "rule first=listed\nstakes\nadd Tot\n", (ann, "Ann, your turn"))
        (room,) = server.services.lobby.rooms.values()
        cy = MemoryPipe(server, "cy", room.code, terminal=None)
        await says(cy, "say oh no", (ann, "Cy is watching."), (ann, 'Cy calls: "Oh no!"'))
        await says(cy, "say you are silly", (cy, "is unknown"))
        await says(ann, "mute", (ann, "muted"))
        await says(cy, "say 8\njoin", (cy, "Honk!"), (ann, "Cy asks for a seat in this game."))
        assert "Honk" not in ann.text
        await says(ann, "accept", (cy, "You have a seat."), (cy, "Cy joins"))
        await says(ann, "remove", (ann, "Name who leaves"))
        await says(ann, "leave cy", (ann, "type remove instead"))
        await says(cy, "bot", (ann, "A bot plays for Cy"))
        cy.visit.end()
        await ann.sees("Cy is away.")
        cy = MemoryPipe(server, "cy", f"{room.code} {cy.guest.word}", terminal=None)
        await ann.sees("Cy is back.")
        await cy.sees("A bot is playing for you.")
        finish(room.table)
        await says(cy, "new\nreplay", (ann, "The tally after 1 game."), (cy, "Game 1: "))
        cy.forget()
        await says(cy, "replay 1", (cy, "Cy joins"), (cy, "That was game 1."))


def test_an_own_board_with_a_shipped_name_can_be_chosen_before_and_between_games():
    own = written(variants_folder() / "italian.toml", ROME.read_text(encoding="utf-8"))
    with game_in_terminal("--plain", size=(300, 400)) as terminal:
        for prompt, line in [
            ("Who is playing?", "bot, bot"),
            ("french, italian, pond, royal, spanish, ", own),
            ("The game is over.", "reopen"),
            ("Rules: Rome in a Day", "variant italian"),
            ("Rules: Italian", "variant italian.toml"),
        ]:
            terminal.until(prompt)
            terminal.send(f"{line}\n".encode())
        terminal.until(lambda: terminal.output.count(b"Rules: Rome in a Day") == 2)


def test_players_who_are_changed_in_the_waiting_room_are_there_after_resume():
    with at_terminal(*OWN_DICE) as terminal:
        terminal.until("Ann, your turn")
        talk(
            terminal,
            ("4+5\n1+1\n4+6", "The game is over."),
            ("reopen", "At the table: Ann and Bob."),
            ("add Cy\nremove Bob\nrename Ann Anna", "At the table: Anna and Cy."),
        )
        terminal.send(b"quit\n")
        assert terminal.status() == 0
    with at_terminal("resume", *list_games()) as terminal:
        terminal.until("The game is over.")
        talk(terminal, ("new", "Family, with Anna and Cy."), ("tally", "Anna: 1 win"))


def test_names_that_are_swapped_in_the_waiting_room_leave_a_game_that_can_go_on():
    with at_terminal(*OWN_DICE) as terminal:
        terminal.until("Ann, your turn")
        talk(
            terminal,
            ("4+5\n1+1\n4+6", "The game is over."),
            ("reopen\nrename Bob Zed\nrename Ann Bob", "At the table: Bob and Zed."),
            ("rename Zed Ann\npawn star", "Bob has the"),
        )
        terminal.send(b"quit\n")
        assert terminal.status() == 0
    with at_terminal("resume", *list_games()) as terminal:
        terminal.until("The game is over.")
        talk(terminal, ("tally", "Bob: 1 win"), ("play-on", "Ann, your turn"))
        terminal.send(b"quit\n")
        assert terminal.status() == 0
    assert [player.name for player in watch_game(*list_games()).seated] == ["Bob", "Ann"]
