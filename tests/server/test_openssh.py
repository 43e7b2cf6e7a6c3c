"""The real command, with real OpenSSH clients on loopback."""

import re
import signal
import socket
import sys
from contextlib import ExitStack

import pytest

from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import host_key_file, tables_folder
from tests.server.support import SHORT_GAMES, needs_openssh, new_key, real_server, ssh
from tests.support import Terminal, run


def test_the_host_key_is_private_and_reused_and_the_greeting_says_how_to_join():
    with real_server() as first:
        assert f"ssh -p {first.port} NAME@127.0.0.1" in first.greeting
        assert "Only this machine" in first.greeting
        first.send_signal(signal.SIGTERM)
        assert (first.wait(), first.stderr.read()) == (0, "")
    assert host_key_file().stat().st_mode & 0o777 == 0o600
    with real_server() as second:
        assert re.search(r"SHA256:\S+", first.greeting)[0] in second.greeting
        assert "in use by another server" in run("serve", "--port", 0).stderr


def test_a_port_in_use_and_unreadable_keys_get_clear_messages(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        results = {"in use": run("serve", "--port", taken.getsockname()[1])}
    (keys := tmp_path / "keys").write_text("nonsense")
    results["line 1: There is no public key"] = run("serve", "--port", 0, "--authorized-keys", keys)
    host_key_file().write_text("nonsense")
    results["cannot be read"] = run("serve", "--port", 0)
    for message, result in results.items():
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)
        assert message in result.stderr
    assert host_key_file().read_text() == "nonsense"


def test_the_greeting_counts_the_authorized_keys(tmp_path):
    lines = (option + new_key().export_public_key() for option in (b"", b'expiry-time="20200101" '))
    (keys := tmp_path / "keys").write_bytes(b"".join(lines))
    with real_server(0, "--authorized-keys", keys) as host:
        assert "2 keys were read (1 expired)" in host.greeting


def test_the_server_starts_with_no_home_and_no_user_record(monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    script = "import pwd; pwd.getpwuid = {}.__getitem__; from goose_tui.cli import main; main()"
    with real_server(program=[sys.executable, "-c", script]) as host:
        assert "Listening" in host.greeting


@needs_openssh
@pytest.mark.parametrize("has_admins", [False, True])
def test_openssh_prints_the_reason_for_a_refusal(tmp_path, has_admins):
    new_key().write_public_key(keys := tmp_path / "keys")
    with (
        real_server(0, "--limit", "connections=1", *["--admin-keys", keys] * has_admins) as host,
        Terminal(ssh(host.port, tmp_path, "ann")) as ann,
    ):
        ann.until("Lobby")
        with Terminal(ssh(host.port, tmp_path, "bob")) as bob:
            assert bob.status() != 0
            assert b"This server is full" in bob.output


@needs_openssh
def test_a_whole_game_through_a_dropped_link_and_a_killed_server(tmp_path):
    new_key().write_private_key(key := tmp_path / "key")
    key.chmod(0o600)
    with ExitStack() as stack:
        host = stack.enter_context(real_server(program=SHORT_GAMES))

        def connect(name, *command):
            line = ssh(host.port, tmp_path, name, *command, key=key if name == "ann" else None)
            size, env = {
                "ann": ((80, 24), {"TERM": "xterm"}),
                "bob": ((140, 45), {"COLORTERM": "truecolor"}),
            }.get(name, ((80, 24), {}))
            return stack.enter_context(Terminal(line, size, env))

        def game():
            return read_game(list_games(tables_folder() / code)[0]).game

        def play(throws):
            """Throw until there have been this many, short of winning, or else to the end."""
            while len((now := game()).throws) < throws and not now.state.over:
                ann, bob, _ = guests
                thrower = (ann, bob)[now.state.turn]
                thrower.send(b"G")
                thrower.until("your turn")
                while len(game().throws) == len(now.throws):
                    thrower.send(b"G ")
                    for each in guests:
                        each.settle(0.03)

        ann = connect("ann", "new")
        ann.until("press enter to begin")
        code = re.search(r"Table (\w{6})", ann.display.text)[1]
        bob = connect("bob", code)
        bob.until("Rejoin word")
        word = re.search(r"Rejoin word +(\w+)", bob.display.text)[1]
        ann.until("Bob")
        ann.send(b"\r")
        ann.until("Throw")
        guests = [ann, bob, watcher := connect("cy", code)]
        watcher.until("watching")
        play(1)

        bob.process.kill()
        watcher.until("away")
        guests[1] = connect("bob", code, word)
        guests[1].until(" you")
        play(2)  # nobody can have won in one throw each

        for each in guests:
            each.send(b"G")
            each.until(lambda each=each: each.display.text.count(" throws ") >= 2)
        seen = game()
        host.kill()
        assert all(each.status() != 0 for each in guests)
        host = stack.enter_context(real_server(host.port))
        guests = [connect("ann", code), connect("bob", code, word), connect("cy", code)]
        for each in guests:
            each.until(lambda each=each: each.display.text.count(" throws ") >= 2)
        assert game() == seen
        play(10_000)

        for each in guests:
            each.send(b"G")
            each.until(f"{('Ann', 'Bob')[game().state.winner]} wins")
        ann, bob, _ = guests
        assert not re.search(rb"8;[25];", ann.output)
        assert b"38;2;" in bob.output
        assert "▀" in bob.display.text
