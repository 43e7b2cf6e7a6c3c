"""OpenSSH, Dropbear and PuTTY at one table, and the addresses that the server listens on."""

import re
import shutil
import socket
from contextlib import ExitStack

import pytest

from goose_tui.server.ssh.listener import listening
from goose_tui.storage.games import list_games, read_game
from goose_tui.storage.paths import tables_folder
from tests.server.support import SHORT_GAMES, new_key, real_server, serving, ssh
from tests.support import Terminal

MISSING = [name for name in ("ssh", "dbclient", "plink") if not shutil.which(name)]


@pytest.mark.skipif(bool(MISSING), reason=f"not installed: {', '.join(MISSING)}")
def test_three_kinds_of_client_play_a_whole_game_at_one_table(tmp_path):
    with ExitStack() as stack:
        host = stack.enter_context(real_server(program=SHORT_GAMES))
        fingerprint = re.search(r"SHA256:\S+", host.greeting)[0]

        def connect(*command):
            own = {"HOME": str(tmp_path), "SSH_AUTH_SOCK": ""}
            return stack.enter_context(Terminal(command, env=own))

        ann = connect(*ssh(host.port, tmp_path, "ann", "new"))
        ann.until("press enter to begin")
        code = re.search(r"Table (\w{6})", ann.display.text)[1]
        bob = connect("dbclient", "-yy", "-t", "-p", host.port, "bob@127.0.0.1", code)
        bob.until("Ann will begin")
        plink = ("plink", "-batch", "-noagent", "-no-antispoof", "-hostkey", fingerprint)
        cy = connect(*plink, "-t", "-P", host.port, "cy@127.0.0.1", code)
        cy.until("Ann will begin")
        guests = [ann, bob, cy]
        ann.send(b"\r")
        for each in guests:
            each.until("Throw")

        def game():
            return read_game(list_games(tables_folder() / code)[0]).game

        def has_thrown(state, count):
            guests[state.turn].send(b"G ")
            for each in guests:
                each.settle(0.02)
            return len(game().throws) > count

        while not (now := game()).state.over:
            ann.until(lambda: has_thrown(now.state, len(now.throws)))
        assert {throw.seat for throw in now.throws} == {0, 1, 2}
        for each in guests:
            each.send(b"G")
            each.until(f"{('Ann', 'Bob', 'Cy')[now.state.winner]} wins")
            each.send(b"q")
            assert each.status() == 0
            assert b"To come back" in each.output


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no IPv6")
@pytest.mark.parametrize("host", ["::", "localhost"])
async def test_both_families_are_served_on_one_real_port(host, monkeypatch):
    resolve, asked = socket.getaddrinfo, []

    def on_loopback(name, port, *arguments, **options):
        """No name is every address of both families. A test keeps to loopback."""
        asked.append(name)
        return [resolve(each, port, type=socket.SOCK_STREAM)[0] for each in ("127.0.0.1", "::1")]

    async with serving() as served:
        monkeypatch.setattr(socket, "getaddrinfo", on_loopback)
        async with listening(served, host, 0, new_key()) as endpoint:
            monkeypatch.setattr(socket, "getaddrinfo", resolve)
            assert set(asked) == {None if host == "::" else host}
            for address in ("127.0.0.1", "::1"):
                with socket.create_connection((address, endpoint.port)) as link:
                    assert link.getpeername()[1] == endpoint.port > 0
