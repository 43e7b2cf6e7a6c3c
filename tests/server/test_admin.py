"""The host's commands over SSH, and the log's lines about games."""

import logging
from itertools import product

import asyncssh
import pytest

from goose_tui.server.ssh.authorized import AuthorizedKey
from tests.server.support import hosting, new_key
from tests.server.web.support import hosting_with_web, table_for_two
from tests.support import eventually

KEY = new_key()
ADMINS = [AuthorizedKey(KEY.convert_to_public())]


async def admin(host, command, key=KEY):
    client = await host.join("admin", f"admin {command}", key=key, term=None)
    return await client.status(), client.text


async def test_nobody_else_is_obeyed():
    expired = new_key()
    async with hosting(
        admins=[*ADMINS, AuthorizedKey(expired.convert_to_public(), expires=1)]
    ) as host:
        ann, _bob, room = await host.table_for_two()
        commands = ("who", "close {}", "kick {} Bob", "say Boo", "")
        for command, key in product(commands, (None, new_key(), expired)):
            status, text = await admin(host, command.format(room.code), key)
            assert (status, "Only a key from --admin-keys" in text) == (2, True)
        assert (len(room.present), "Boo" in ann.text) == (2, False)


async def test_offering_an_admins_public_key_without_proving_it_gives_nothing():
    async with hosting(admins=ADMINS) as host:
        (pair,) = asyncssh.load_keypairs([new_key()])
        pair.public_data = pair.key_public_data = KEY.public_data
        assert "you came with no key" in (await admin(host, "who", pair))[1]


async def test_an_admin_gets_into_a_private_server_and_a_full_one():
    key = new_key()
    async with hosting([AuthorizedKey(key.convert_to_public())], ADMINS, connections=1) as host:
        await (await host.join("ann", key=key)).sees("Lobby")
        with pytest.raises(asyncssh.Error):
            await host.join("bob", key=key)
        assert "Ann: from 127.0.0.1 with SHA256:" in (await admin(host, "who"))[1]


async def test_who_lists_seats_watchers_and_the_lobby_and_say_reaches_them_all():
    async with hosting_with_web(admins=ADMINS) as host:
        ann, bob, room = await table_for_two(host, host.browser())
        twin, di = await host.join("bob", room.code, term=None), await host.join("di")
        await twin.sees("watching")
        await di.sees("Lobby")
        status, text = await admin(host, "WHO")
        first, table, anns, *others = text.splitlines()
        assert (status, first) == (0, "Tables: 1. Guests: 4.")
        assert table == f"{room.code}  at throw 1, Family"
        assert anns.startswith("  Ann: from 127.0.0.1 with SHA256:browser:")
        assert others == [
            "  Bob: from 127.0.0.1 with no key",
            "  Bob 2: watching, from 127.0.0.1 with no key",
            "In the lobby",
            "  Di: from 127.0.0.1 with no key",
        ]
        assert await admin(host, "say [b]Tea\x1b\n{x}") == (0, "Guests told: 4.\n")
        for guest in (ann, bob, twin, di):
            await guest.sees("[b]Tea {x}")


async def test_a_kicked_guest_is_told_and_stays_out_and_the_race_goes_on():
    async with hosting_with_web(admins=ADMINS) as host:
        ann, bob, room = await table_for_two(host, browser := host.browser())
        twins_browser = host.browser()
        twin, other_tab = [await twins_browser.open("Bob", table=room.code) for _ in range(2)]
        await other_tab.sees("Waiting for Ann")
        assert (await admin(host, f"kick {room.code.lower()} bob 2"))[0] == 0
        assert "The host has removed you" in (await twin.end())["words"]
        assert await other_tab.end() == twin.ending
        word = room.owner_of(room.players[0]).word
        assert await admin(host, f"kick {room.code} Ann") == (
            0,
            f"Ann is removed from table {room.code}.\n",
        )
        assert "The host has removed you" in (await ann.end())["words"]
        for proof, words in (("", "You have been removed"), (word, "No seat has")):
            assert words in (await (await browser.open(table=room.code, word=proof)).end())["words"]
        await bob.sees("Bob, your turn")
        assert room.players[0].bot


async def test_a_kick_frees_every_seat_of_that_guest():
    async with hosting(admins=ADMINS) as host:
        ann = await host.join("ann", "new", term=None)
        await ann.press(b"add Cy\nbot\n", "Gander")
        (room,) = host.lobby.rooms.values()
        await (await host.join("bob", room.code, term=None)).sees("Bob")
        await admin(host, f"kick {room.code} Cy")
        assert (await ann.status(), room.setup.names) == (3, ("Gander", "Bob"))
        await admin(host, f"kick {room.code} Gander")
        assert room.setup.names == ("Bob",)


async def test_a_closed_table_is_gone_and_its_guests_are_told():
    async with hosting_with_web(admins=ADMINS) as host:
        ann, bob, room = await table_for_two(host, host.browser())
        assert await admin(host, f"close {room.code}") == (0, f"Table {room.code} is closed.\n")
        assert await ann.end() == {"words": "The host has closed this table.", "next": "lobby"}
        assert (await bob.status(), b"has closed this table" in bob.output) == (3, True)
        await eventually(lambda: not host.server.visits)
        room.change_setup(listed=True)  # as by a key that was under way
    async with hosting() as host:
        assert host.lobby.rooms == {}


async def test_a_wrong_command_says_what_would_be_right():
    async with hosting(admins=ADMINS) as host:
        _ann, _bob, room = await host.table_for_two()
        for command, words in {
            "": "admin kick CODE NAME",
            "say": "admin say TEXT",
            f"say {'x' * 301}": "at most 300",
            "close K7M4QX": 'There is no table "K7M4QX"',
            f"kick {room.code} Bobo": "Choose from Ann or Bob",
        }.items():
            status, text = await admin(host, command)
            assert (status, words in text) == (2, True), text


async def test_the_log_has_one_line_for_each_games_beginning_and_result(caplog):
    caplog.set_level(logging.INFO, "goose_tui")
    async with hosting() as host:
        _ann, _bob, room = await host.table_for_two()
        while room.racing:
            room.table.throw_unattended()
        game, code = room.table.game, room.code
        room.begin()
    async with hosting() as host:
        host.lobby.rooms[code].announce()
    winner = ("Ann", "Bob")[game.state.winner]
    assert [line for line in caplog.messages if line.startswith("table")] == [
        f"table {code} begins a game of Family: Ann, Bob",
        f"table {code} ends its game at throw {len(game.throws)}: {winner} wins",
        f"table {code} begins a game of Family: Ann, Bob",
    ]
