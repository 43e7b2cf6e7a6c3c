import asyncio

import asyncssh
import pytest

from goose_tui.rooms.guest import name_from
from goose_tui.server.limits import counted_as
from tests.server.support import hosting, new_key
from tests.support import eventually


@pytest.mark.parametrize("command", ["ls -l", "sh", "scp -t .", "../../etc", "new; id", "\x1b[2J"])
async def test_any_other_command_is_refused(command):
    async with hosting() as host:
        client = await host.join(command=command, term=None)
        assert await client.status() == 2
        assert "not something this server does" in client.text
        assert b"\x1b" not in client.output


async def test_no_sftp_forwarding_or_second_session(tmp_path):
    async with hosting() as host:
        for attempt in (
            lambda link: link.start_sftp_client(),
            lambda link: link.open_connection("127.0.0.1", host.port),
            lambda link: link.forward_remote_port("127.0.0.1", 0, "127.0.0.1", host.port),
            lambda link: link.open_unix_connection(str(tmp_path / "socket")),
            lambda link: link.forward_remote_path(str(tmp_path / "socket"), str(tmp_path / "mine")),
        ):
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt(await host.connect())
        ann = await host.join()
        with pytest.raises(asyncssh.ChannelOpenError):
            await ann.channel.get_connection().run("new")
        assert not (tmp_path / "socket").exists()


async def test_a_key_that_is_offered_but_not_proved_takes_no_seat():
    async with hosting() as host:
        key = new_key()
        _, _, room = await host.table_for_two(key=key)
        (unproved,) = asyncssh.load_keypairs(key)
        unproved.sign = asyncssh.load_keypairs(new_key())[0].sign
        await (await host.join("bob", room.code, key=unproved)).sees("watching")


@pytest.mark.parametrize(
    ("login", "name"),
    [("ann", "Ann"), ("\x1b[2J", "Guest"), ("", "Guest"), ("x" * 99, "X" + "x" * 23)],
)
def test_a_login_becomes_a_safe_name(login, name):
    assert name_from(login) == name


@pytest.mark.parametrize(
    ("limit", "reason"), [("connections", "full"), ("connections_per_address", "your address")]
)
async def test_a_connection_too_many_is_told_so_and_the_others_play_on(limit, reason):
    async with hosting(**{limit: 2}) as host:
        ann, bob, _ = await host.table_for_two()
        with pytest.raises(asyncssh.DisconnectError, match=reason):
            await host.connect()
        await ann.press(b" ", "Ann throws")
        bob.drop()
        await ann.sees("away")
        await (await host.join()).sees("Lobby")


def test_one_home_with_many_ipv6_addresses_counts_once():
    assert counted_as("2001:db8::1") == counted_as("2001:db8::2") != counted_as("2001:db8:0:1::1")
    assert counted_as("::ffff:192.0.2.1") == "192.0.2.1"


async def test_time_to_log_in_covers_the_handshake_and_the_session():
    async with hosting(login_seconds=1) as host:
        reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
        link = await host.connect()
        assert b"too long to log in" in await reader.read()
        await link.wait_closed()
        writer.close()


async def test_an_idle_guest_is_let_go():
    async with hosting(idle_seconds=1) as host:
        ann = await host.join()
        assert await ann.status() == 1
        assert b"idle" in ann.output


async def test_a_flood_of_bytes_ends_that_visit_alone():
    async with hosting() as host:
        ann, bob, _ = await host.table_for_two()
        bob.channel.write(b"\0" * 1_000_000)
        await bob.status()
        await ann.sees("away")
        await ann.press(b" ", "Ann throws")


async def test_a_flood_of_keys_is_dropped_once_the_share_of_the_processor_is_spent(monkeypatch):
    monkeypatch.setattr("goose_tui.server.visit._LONGEST_PAUSE", 0.01)
    async with hosting(work_ms=1) as host:
        ann = await host.join()
        await ann.sees("Lobby")
        await ann.press(b"e", "What is your name?")
        await ann.press(b"z" * 50 + b"!", "z!")
        assert "z" * 10 not in ann.text


async def test_a_plain_guest_who_stops_reading_is_let_go():
    async with hosting(unsent_bytes=4000) as host:
        ann = await host.join(command="bots", term=None, window=1000)
        await ann.sees("Table")
        ann.channel.pause_reading()
        ann.channel.write(b"rules\n" * 100)
        (room,) = host.lobby.rooms.values()
        await eventually(lambda: not room.present)
        ann.channel.resume_reading()
        await ann.sees("stopped reading")
