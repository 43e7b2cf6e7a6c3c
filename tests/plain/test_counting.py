import pytest

from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import settings_file
from tests.server.support import hosting
from tests.support import game_in_terminal

TWO = "--players Mia,Bob --rule first=listed --seed 4"
REMEMBERED = 'format = 2\nplayers = [{name = "Mia", counting = "%s"}, "Bob"]\n'


def last_game():
    return read_game(list_games()[0]).game


def remember(way):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(REMEMBERED % way)


def test_the_total_is_asked_for_and_each_empty_line_is_a_hop(call):
    out = call(TWO, "--counting", "mia=ADD", typed="\n\n4\nwhere\nahead\n3\n\n\n\n")[1]
    said = out[out.index("Mia is counting") : out.index("Mia throws 2+1")].splitlines()
    assert [line.split(". ")[0] for line in said[:1] + said[3:5]] == [
        "Mia is counting", "o o + o", "Count the pips again",
    ]  # fmt: skip
    assert {"Mia is at the start.", "Mia is counting. Try again after this move."} < set(said)
    assert said[-3:] == ["  1", "  2", "  3"]
    assert last_game().throw_count == 1


def test_one_die_is_shown_as_pips_and_own_dice_come_before_the_total(call):
    line = "--variant spanish --players Mia,Bob --rule first=listed --own-dice --counting Mia=add"
    out = call(line, typed="3\n3\n\nend\n")[1]
    assert "The dice show o o o\nHow many pips?" in out
    assert "  1\nMia throws 3\n  From the start to 3" in out


def test_a_hopped_game_is_the_same_game(call):
    call(TWO, typed="\n" * 3000)
    usual = last_game()
    call(TWO, "--counting", "Mia=hop", "--counting", "Bob=hop", typed="\n" * 3000)
    assert (last_game(), usual.state.over) == (usual, True)


def test_a_resumed_game_shows_the_move_finished(call):
    call(TWO, "--counting", "Mia=hop", typed="\n\n")
    assert "Mia is on 3." in call("resume")[1]
    assert "Bob is counting" in call("resume --counting Bob=hop", typed="\n")[1]


def test_a_pipe_ignores_remembered_counting_and_leaves_it_remembered(call):
    remember("hop")
    out = call(TWO, typed="\npawn Bob star\n")[1]
    assert "counting" not in out
    assert 'counting = "hop"' in settings_file().read_text()
    assert '"star"' in settings_file().read_text()
    call(TWO, "--counting", "Mia=auto")
    assert "counting" not in settings_file().read_text()


def test_the_way_is_changed_in_mid_race_and_remembered(call):
    out = call(TWO, typed="counting\ncounting bob hopp\ncounting bob hop\n\n\n")[1]
    for words in ("Mia's pawn moves by itself", 'Did you mean "hop"', "Bob is counting"):
        assert words in out
    assert 'counting = "hop"' in settings_file().read_text()


def test_a_terminal_remembers_it_and_surplus_lines_throw_for_nobody():
    remember(" Hop ")
    with game_in_terminal(*TWO.split(), "--plain", "--speed", "instant") as terminal:
        terminal.until("Mia, your turn")
        terminal.send(b"\n" * 8 + b"quit\n")
        assert terminal.status() == 0
        assert b"Mia is counting" in terminal.output
    assert last_game().throw_count == 1


def test_a_held_key_at_a_terminal_throws_for_one_person():
    with game_in_terminal(*TWO.split(), "--plain") as terminal:
        terminal.until("Mia, your turn")
        terminal.send(b"\n" * 8 + b"quit\n")
        assert terminal.status() == 0
    assert last_game().throw_count == 1


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("Mia", "needs a name and a way"),
        ("Mai=hop", 'Nobody here is called "Mai"'),
        ("Mia=hopp", 'Did you mean "hop"'),
        ("Gander=add", "Gander is a bot"),
    ],
)
def test_a_wrong_flag_is_named(call, setting, words):
    status, _out, errors = call("--players Mia --bots 1 --counting", setting)
    assert (status, words in errors, list_games()) == (2, True, [])


def test_a_wrong_way_in_the_settings_is_named(call):
    remember("hopp")
    assert 'Did you mean "hop"' in call(TWO)[2]
    assert settings_file().read_text() == REMEMBERED % "hopp"


async def test_the_others_hear_each_hop_and_are_not_called_before_the_last():
    async with hosting() as host:
        ann, bob, room = await host.table_for_two(term=None)
        room.setup = room.setup.with_counting(room.players[0], "hop")
        room.table.throw(0, 0, (1, 2), "hop")
        await bob.sees("Ann is counting")
        await ann.sees("Hop on!")
        await ann.press(b"  ", "Hop on!")
        await bob.sees("  2\n")
        assert "From the start" not in bob.text
        assert "Bob, your turn" not in bob.text
        ann.channel.write(b" ")
        await bob.sees("Bob, your turn")
