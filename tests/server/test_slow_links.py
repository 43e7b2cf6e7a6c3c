"""Frames are held back while a link is behind, and the last one always arrives."""

import asyncio
import re
import shutil

import asyncssh
import pytest

from benchmarks.proxy import Link, proxy
from goose_tui.server.limits.backlog import Backlog
from tests.server.support import Host, MemoryPipe, hosting, serving, ssh
from tests.support import Terminal, eventually


@pytest.fixture
def answers(monkeypatch):
    """The probes that have been answered."""
    answered, answer = [], Backlog.answer

    def spy(backlog, probe, now):
        answered.append(probe)
        answer(backlog, probe, now)

    monkeypatch.setattr(Backlog, "answer", spy)
    return answered


async def test_any_pipe_that_is_behind_gets_nothing_and_then_only_the_latest_frame():
    async with serving() as server:
        ann = MemoryPipe(server, "ann")
        await ann.sees("Lobby")
        await ann.settle()
        ann.is_behind, before, app = True, ann.output, ann.visit.app
        for keys, more_screens in (("?", 1), ("\x1b", -1), ("e", 1)):
            depth = len(app.screen_stack) + more_screens
            ann.send(keys)
            await eventually(lambda depth=depth: len(app.screen_stack) == depth)
            await ann.settle()
        ann.visit.catch_up()
        assert "\x1b[" not in ann.output.removeprefix(before)
        ann.is_behind = False
        ann.visit.catch_up()
        await ann.sees("What is your name?")
        assert "Help" not in ann.output.removeprefix(before)


async def test_a_slow_link_falls_behind_and_is_caught_up_unasked(answers):
    async with hosting() as host, proxy(host.port, Link(256_000, 0.02)) as port:
        ann = await Host(host.server, port).join(command="new", env={"COLORTERM": "truecolor"})
        await ann.sees("press enter to begin")
        (visit,) = host.server.visits
        visit.pipe.write("\0" * 70_000)
        assert visit.pipe.is_behind
        assert not visit.pipe.congested
        await ann.press(b"r", "The squares")
        await eventually(lambda: not visit.pipe.is_behind)
        assert answers[-1].sent > 70_000
        ann.drop()


async def test_a_client_that_never_answers_gets_its_picture_and_one_probe(monkeypatch):
    asked = []
    monkeypatch.setattr(
        asyncssh.SSHClientConnection,
        "_process_keepalive_at_openssh_dot_com_global_request",
        lambda connection, packet: asked.append(packet),
    )
    async with hosting() as host:
        ann = await host.join(command="new")
        await ann.sees("press enter to begin")
        (visit,) = host.server.visits
        visit.pipe.write("\0" * 70_000)
        await ann.press(b"r", "The squares")
        assert len(asked) == 1


async def test_a_plain_guest_is_never_probed(answers):
    async with hosting() as host:
        ann = await host.join(command="bots", term=None)
        await ann.sees("Table")
        assert not answers


@pytest.mark.parametrize("client", ["ssh", "dbclient", "plink"])
async def test_real_clients_answer_probes_and_say_nothing_of_them(client, tmp_path, answers):
    if not shutil.which(client):
        pytest.skip(f"{client} is not installed")
    async with hosting() as host:
        port, login = str(host.port), "ann@127.0.0.1"
        plink = ["plink", "-batch", "-noagent", "-no-antispoof", "-hostkey", host.fingerprint]
        command = {
            "ssh": ssh(port, tmp_path, "ann"),
            "dbclient": ["dbclient", "-yy", "-t", "-p", port, login],
            "plink": [*plink, "-t", "-P", port, login],
        }[client]
        with Terminal(command, env={"HOME": str(tmp_path), "SSH_AUTH_SOCK": ""}) as ann:
            await asyncio.to_thread(ann.until, "Lobby")
            (visit,) = host.server.visits
            visit.pipe.write("\0" * 70_000)
            ann.send(b"e")
            await asyncio.to_thread(ann.until, "What is your name?")
            await eventually(lambda: answers[-1].sent > 70_000)
            assert not re.search(rb"(?i)keepalive|request", ann.output)
