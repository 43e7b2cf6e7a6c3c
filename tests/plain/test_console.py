import json
import os
import resource
import subprocess
import time

from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import settings_file
from tests.support import COMMAND, ENDLESS_BOARD, game_in_terminal, run

TWO = ("--players", "Ann,Bob", "--rule", "first=listed", "--seed", "4")
ENOUGH = "\n" * 1000


def replayed():
    return [json.loads(line) for line in run("replay", "--json").stdout.splitlines()]


def test_without_a_terminal_the_whole_game_is_plain_text():
    result = run(*TWO, typed=ENOUGH)
    assert result.returncode == 0
    assert f"{replayed()[-1]['winner']} wins!" in result.stdout
    assert all(line.isascii() and line.isprintable() for line in result.stdout.splitlines())


def test_a_dumb_terminal_gets_the_plain_mode():
    with game_in_terminal(*TWO, TERM="dumb") as terminal:
        terminal.until("Ann, your turn")
        terminal.send(b"\nquit\n")
        assert terminal.status() == 0
        assert b"Ann throws" in terminal.output
        assert b"\x1b" not in terminal.output


def test_the_end_of_input_leaves_a_game_that_resumes_to_the_same_end():
    run(*TWO, typed=ENOUGH)
    whole = replayed()
    assert run(*TWO, typed="\n\n\n").returncode == 0
    assert replayed() == whole[:3]
    run("resume", typed=ENOUGH)
    assert replayed() == whole


def test_short_commands():
    out = run(*TWO, "--own-dice", typed="6+3\n1 1\nundo\n9+9\nW\nl\ne\nr\nwere\nq\n1+1\n").stdout
    for expected in (
        "taken back",
        'not "9"',
        "Ann is on 26.\nBob is at the start.\nBob throws next.\nAnn throws 6+3",
        "(opening=first-throw)",
        "This table's conventions",
        'Did you mean "where"',
    ):
        assert expected in out
    assert len(replayed()) == 1


def test_a_replay_tells_the_game_in_the_words_it_was_played_in():
    played = run("--bots", "3", "--variant", "royal", "--seed", "2").stdout.splitlines()
    assert run("replay", "--plain").stdout.splitlines()[2:] == played[2:-1]
    assert len(replayed()) == len(read_game(list_games()[0]).game.race)


def test_a_replay_at_a_terminal_goes_turn_by_turn():
    run(*TWO, typed="\n\n\n")
    with game_in_terminal("replay", "--plain") as terminal:
        terminal.until("Ann begins")
        terminal.send(b"\n")
        terminal.until("Ann throws")
        assert "Bob throws" not in terminal.display.text
        terminal.send(b"all\n")
        assert terminal.status() == 0


def test_bots_on_an_endless_board_stop_with_the_input(tmp_path):
    (board := tmp_path / "tug.toml").write_text(ENDLESS_BOARD.replace("finish = 12", "finish = 14"))
    assert run("--bots", "2", "--variant", board).returncode == 0


def test_a_full_disk_is_mentioned_once_and_the_game_goes_on():
    out = run(
        *TWO,
        typed=ENOUGH,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1500, 1500)),
    ).stdout
    assert out.count("not being saved") == 1
    assert "wins!" in out


def test_a_mistake_in_the_settings_is_reported_and_left_alone():
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(text := 'format = 1\nspeed = "warp"\nplayers = ["Cy", "Di"]\n')
    result = run(typed="\n")
    assert "speed" in result.stderr
    assert "with Cy and Di" in result.stdout
    assert settings_file().read_text() == text


def test_a_damaged_latest_game_is_named():
    run(*TWO, typed="\n\n")
    (path,) = list_games()
    path.write_text(damaged := path.read_text().replace('"dice": [', '"dice": [9, ', 3))
    result = run("resume")
    assert (result.returncode, path.read_text()) == (2, damaged)
    assert "damaged" in result.stderr


def test_an_own_board_outlives_its_file_and_a_kill(tmp_path):
    source = run("variants", "family").stdout.replace("finish = 63", "finish = 40")
    source = source[: source.rindex("[[square]]", 0, source.index("at = 42"))]
    source = source.replace(", 41, 45, 50, 54, 59", "").replace("to = 53", "to = 33")
    (board := tmp_path / "short one.toml").write_text(source)
    command = [*COMMAND, *TWO, "--variant", board]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        print("\n", file=game.stdin, flush=True)
        shown = next(line for line in game.stdout if line.startswith("Bob throws"))
        assert "already open" in run("resume").stderr.lower()
        game.kill()
    board.unlink()
    assert "wins!" in run("resume", typed=ENOUGH).stdout
    assert shown in run("replay").stdout
    assert 40 in replayed()[-1]["squares"]


def test_a_remembered_board_that_has_gone_is_not_forgotten_unasked(tmp_path):
    settings_file().parent.mkdir(parents=True)
    text = f'format = 1\nvariant = "{tmp_path}/famly.toml"\n[rules]\novershoot = "win"\n'
    settings_file().write_text(text)
    assert "famly.toml" in run(typed="\n").stderr
    assert settings_file().read_text() == text


def test_the_way_back_names_a_games_file_only_if_another_would_be_opened():
    assert run(*TWO, typed="\n").stdout.endswith("goose-tui resume\n")
    (older,) = list_games()
    os.utime(older, (time.time() + 3600,) * 2)
    said = run(*TWO, typed="\n").stdout
    assert said.endswith(f"goose-tui resume {list_games()[1]}\n")
    assert list_games()[0] == older
