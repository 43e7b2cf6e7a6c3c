import json
import os
import resource
import subprocess
import time

from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import settings_file
from tests.support import COMMAND, ENDLESS_BOARD, game_in_terminal, run

TWO = "--players Ann,Bob --rule first=listed --seed 4"
ENOUGH = "\n" * 1000


def replayed(call):
    return [json.loads(line) for line in call("replay --json")[1].splitlines()]


def test_without_a_terminal_the_whole_game_is_plain_text(call):
    result = run(*TWO.split(), typed=ENOUGH)
    assert result.returncode == 0
    assert f"{replayed(call)[-1]['winner']} wins!" in result.stdout
    assert all(line.isascii() and line.isprintable() for line in result.stdout.splitlines())


def test_a_dumb_terminal_gets_the_plain_mode():
    with game_in_terminal(*TWO.split(), TERM="dumb") as terminal:
        terminal.until("Ann, your turn")
        terminal.send(b"\nquit\n")
        assert terminal.status() == 0
        assert b"Ann throws" in terminal.output
        assert b"\x1b" not in terminal.output


def test_the_end_of_input_leaves_a_game_that_resumes_to_the_same_end(call):
    call(TWO, typed=ENOUGH)
    whole = replayed(call)
    assert call(TWO, typed="\n\n\n")[0] == 0
    assert replayed(call) == whole[:3]
    call("resume", typed=ENOUGH)
    assert replayed(call) == whole


def test_short_commands(call):
    out = call(TWO, "--own-dice", typed="6+3\n1 1\nundo\n9+9\nW\nl\ne\nr\nwere\nq\n1+1\n")[1]
    for expected in (
        "taken back",
        'not "9"',
        "Ann is on 26.\nBob is at the start.\nBob throws next.\nAnn throws 6+3",
        "(opening=first-throw)",
        "This table's conventions",
        'Did you mean "where"',
    ):
        assert expected in out
    assert len(replayed(call)) == 1


def test_a_replay_tells_the_game_in_the_words_it_was_played_in(call):
    played = call("--bots 3 --variant royal --seed 2")[1].splitlines()
    assert call("replay --plain")[1].splitlines()[2:] == played[2:-1]
    assert len(replayed(call)) == len(read_game(list_games()[0]).game.race)


def test_a_replay_at_a_terminal_goes_turn_by_turn(call):
    call(TWO, typed="\n\n\n")
    with game_in_terminal("replay", "--plain") as terminal:
        terminal.until("Ann begins")
        terminal.send(b"\n")
        terminal.until("Ann throws")
        assert "Bob throws" not in terminal.display.text
        terminal.send(b"all\n")
        assert terminal.status() == 0


def test_bots_on_an_endless_board_stop_with_the_input(call, tmp_path, monkeypatch):
    monkeypatch.setattr("goose_tui.cli.console.BOT_THROWS_IN_A_ROW", 50)
    (board := tmp_path / "tug.toml").write_text(ENDLESS_BOARD.replace("finish = 12", "finish = 14"))
    assert call("--bots 2 --variant", board)[0] == 0


def test_a_full_disk_is_mentioned_once_and_the_game_goes_on():
    out = run(
        *TWO.split(),
        typed=ENOUGH,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500)),
    ).stdout
    assert out.count("not being saved") == 1
    assert "wins!" in out


def test_a_mistake_in_the_settings_is_reported_and_left_alone(call):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(text := 'format = 1\nspeed = "warp"\nplayers = ["Cy", "Di"]\n')
    _, out, error = call("", typed="\n")
    assert "speed" in error
    assert "with Cy and Di" in out
    assert settings_file().read_text() == text


def test_a_damaged_latest_game_is_named(call):
    call(TWO, typed="\n\n")
    (path,) = list_games()
    path.write_text(damaged := path.read_text().replace('"dice": [', '"dice": [9, ', 3))
    status, _, error = call("resume")
    assert (status, path.read_text()) == (2, damaged)
    assert "damaged" in error


def test_an_own_board_outlives_its_file_and_a_kill(call, tmp_path):
    source = call("variants family")[1].replace("finish = 63", "finish = 40")
    source = source[: source.rindex("[[square]]", 0, source.index("at = 42"))]
    source = source.replace(", 41, 45, 50, 54, 59", "").replace("to = 53", "to = 33")
    (board := tmp_path / "short one.toml").write_text(source)
    command = [*COMMAND, *TWO.split(), "--variant", board]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("\n", file=game.stdin, flush=True)
        shown = next(line for line in game.stdout if line.startswith("Bob throws"))
        assert "already open" in call("resume")[2].lower()
        game.kill()
    board.unlink()
    assert "wins!" in call("resume", typed=ENOUGH)[1]
    assert shown in call("replay")[1]
    assert 40 in replayed(call)[-1]["squares"]


def test_a_remembered_board_that_has_gone_is_not_forgotten_unasked(call, tmp_path):
    settings_file().parent.mkdir(parents=True)
    text = f'format = 1\nvariant = "{tmp_path}/famly.toml"\n[rules]\novershoot = "win"\n'
    settings_file().write_text(text)
    assert "famly.toml" in call("", typed="\n")[2]
    assert settings_file().read_text() == text


def test_the_way_back_names_a_games_file_only_if_another_would_be_opened(call):
    assert call(TWO, typed="\n")[1].endswith("goose-tui resume\n")
    (older,) = list_games()
    os.utime(older, (time.time() + 3600,) * 2)
    said = call(TWO, typed="\n")[1]
    assert said.endswith(f"goose-tui resume {list_games()[1]}\n")
    assert list_games()[0] == older
