"""The traps of running many Textual apps in one process, each with its remedy."""

import asyncio
import gc
import logging
import re
import sys
import weakref
from pathlib import Path

import goose_tui
from goose_tui.server.log import OneLineFormatter
from goose_tui.ui.game.screen import GameScreen
from tests.server.support import hosting
from tests.support import eventually

TRUE, INDEXED, BASIC = rb"8;2;\d", rb"8;5;\d", rb"[\[;](?:3[0-7]|9[0-7])[;m]"


async def is_freed(app):
    """Wait until a weak reference is dead. A collection is slow, so they are spaced out."""
    for _try in range(50):
        await asyncio.sleep(0.2)
        gc.collect()
        if app() is None:
            return True
    return False


async def test_each_guest_has_their_own_colours_whatever_the_hosts_environment(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    guests = [
        ("xterm-256color", {"COLORTERM": "truecolor"}, [TRUE]),
        ("xterm", {}, [BASIC]),
        ("xterm-256color", {}, [INDEXED]),
        ("xterm-256color", {"NO_COLOR": "1"}, []),
        ("xterm-direct", {}, [TRUE]),
    ]
    async with hosting() as host:
        for term, env, expected in guests:
            guest = await host.join("ann", "bots", term=term, env=env)
            await guest.sees("Throw")
            await guest.press(b"s", "Theme")
            await guest.press(b"jjj", "▸+ Add a bot")
            await guest.press(b"jjjjl", "‹ night ›")
            await guest.press(b"\rr", "The squares")
            assert [kind for kind in (TRUE, INDEXED) if re.search(kind, guest.output)] == [
                kind for kind in expected if kind != BASIC
            ]
            if expected in ([BASIC], []):
                assert bool(re.search(BASIC, guest.output)) == bool(expected)


async def test_closed_apps_leave_memory_and_stdout_as_they_were(monkeypatch):
    monkeypatch.setattr("goose_tui.server.ssh.session.LINGER_SECONDS", 0.1)
    streams = sys.stdout, sys.stderr
    async with hosting() as host:
        ann, bob, room = await host.table_for_two()
        await ann.press(b"\x1b[1;5A\x1b[32u", "Ann throws")
        anns_app, bobs_app = (weakref.ref(visit.app) for visit in host.server.visits)
        ann.drop()
        assert await is_freed(anns_app)
        assert (sys.stdout, sys.stderr) == streams
        bob.channel.write(b"q")
        assert await is_freed(bobs_app)
        assert (sys.stdout, sys.stderr) == streams
        assert room.table.game.throws


async def test_a_viewer_hears_of_a_throw_in_its_own_app(monkeypatch):
    heard, follow = [], GameScreen.room_changed

    def spy(screen):
        heard.append(screen in screen.app.screen_stack)
        follow(screen)

    monkeypatch.setattr(GameScreen, "room_changed", spy)
    async with hosting() as host:
        ann, bob, _ = await host.table_for_two()
        ann.channel.write(b" ")
        await bob.sees("Ann throws")
        assert set(heard) == {True}


async def test_a_lone_escape_and_bad_or_split_characters():
    async with hosting() as host:
        ann = await host.join()
        await ann.sees("Lobby")
        await ann.press(b"\xe9\xffe", "What is your name?")
        await ann.press(b"Zo\xc3", "Zo")
        await ann.press(b"\xab\r", "welcome, Zoë")
        await ann.press(b"?", "Change your name")
        await ann.press(b"\x1b", "Lobby")


async def test_a_guest_who_stops_reading_is_caught_up_when_they_read_again():
    async with hosting(unsent_bytes=4000) as host:
        ann, bob, room = await host.table_for_two(window=4000)
        (visit,) = (each for each in host.server.visits if each.pipe.guest.name == "Bob")
        bob.channel.pause_reading()
        for number in range(6):
            room.table.throw(number % 2, number, ((1, 1), (5, 6))[number % 2])
            await ann.press(b"G", ("Waiting for Bob", "Ann, your turn")[number % 2])
            if not visit.pipe.congested:
                visit.pipe.write("\0" * 20_000)
        assert visit.pipe._channel.get_write_buffer_size() < 50_000
        bob.channel.resume_reading()
        await bob.press(b"G", "Waiting for Ann")
        await bob.sees("Bob throws 5+6")


async def test_a_huge_window_is_clamped():
    async with hosting() as host:
        ann = await host.join()
        await ann.sees("Lobby")
        (app,) = (visit.app for visit in host.server.visits)
        ann.channel.write(b"\x1b[48;20000;20000;1;1t")
        ann.channel.change_terminal_size(20_000, 20_000)
        await eventually(lambda: app.size != (80, 24))
        assert app.size == (250, 80)


async def test_guests_have_no_command_palette():
    async with hosting() as host:
        ann = await host.join()
        await ann.sees("Lobby")
        await ann.press(b"\x10e", "What is your name?")
        assert b"Screenshot" not in ann.output


def test_nothing_that_a_guest_can_reach_exits_the_process():
    package = Path(goose_tui.__file__).parent
    sources = [
        path
        for name in ("server", "rooms", "ui", "plain")
        for path in (package / name).rglob("*.py")
    ]
    assert sources
    assert [path for path in sources if re.search(r"sys\.exit|SystemExit", path.read_text())] == []


async def test_an_error_ends_one_visit_and_is_one_line_in_the_log(monkeypatch, caplog, capfd):
    def fail(screen):
        raise ValueError("bad\n\x1b[31mnews")

    monkeypatch.setattr(GameScreen, "action_rules", fail)
    async with hosting() as host:
        ann, bob, _ = await host.table_for_two()
        bob.channel.write(b"r")
        assert await bob.status() == 1
        assert b"something went wrong" in bob.output.split(b"?1049l")[1]
        await ann.press(b" ", "Ann throws")
    (record,) = (each for each in caplog.records if each.levelno >= logging.ERROR)
    line = OneLineFormatter().format(record)
    assert line.isprintable()
    assert "the visit of Bob failed: ValueError" in line
    assert "Traceback" not in capfd.readouterr().err


async def test_an_app_leaves_the_loops_tasks_lazy():
    async def note():
        order.append("task")

    async with hosting() as host:
        await (await host.join()).sees("Lobby")
        order = []
        task = asyncio.create_task(note())
        order.append("caller")
        await task
        assert order == ["caller", "task"]
