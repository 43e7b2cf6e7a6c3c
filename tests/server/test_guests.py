"""Coming, going and watching: what each guest is told is true."""

import logging

import pytest
from asyncssh import IllegalUserName, SSHClientConnectionOptions

from tests.rooms.support import finish, guest, left_in_mid_race, names, racing, waiting
from tests.server.support import MemoryPipe, hosting, new_key, serving
from tests.support import eventually


def footer(client):
    return client.text.split("\n")[-1]


@pytest.mark.parametrize(("term", "enter"), [("xterm", b"\r"), (None, b"\n")])
async def test_an_invitation_pasted_as_shown_asks_for_a_name(term, enter):
    async with hosting() as host:
        ann = await host.join("ann", "new", key=(key := new_key()))
        await ann.sees("NAME@127.0.0.1")
        (room,) = host.lobby.rooms.values()
        for name, its_key in ((b"Bob", None), (b"ann", key)):
            client = await host.join("NAME", room.code, its_key, term)
            await client.sees("What is your name?")
            await client.press(enter, "cannot be empty")
            await client.press(name + enter, f"Table {room.code}")
        assert names(room) == ["Ann", "Bob"]
        await client.press(b"q" + enter, f"Ann@127.0.0.1 {room.code} {room.original_opener.word}")


@pytest.mark.parametrize(("login", "shown"), [("ann.b", "ann.b@"), ("a;b $(c)", "guest@")])
async def test_the_way_back_has_the_guests_own_login_if_a_shell_can_take_it(login, shown):
    async with hosting() as host:
        client = await host.join(login, "bots", term=None)
        await client.press(b"quit\n", f"To come back: ssh -T -p {host.port} {shown}")


async def test_a_login_that_ssh_does_not_allow_is_in_the_log(caplog, monkeypatch):
    caplog.set_level(logging.INFO, "goose_tui")
    async with hosting() as host:
        with monkeypatch.context() as lax:
            lax.setattr("asyncssh.connection.SSHClientConnectionOptions.prepare", with_emoji())
            with pytest.raises(IllegalUserName):
                await host.connect()
        await eventually(lambda: "SSH does not allow that login" in caplog.text)


def with_emoji():
    prepare = SSHClientConnectionOptions.prepare

    def prepared(self, *arguments, **options):
        prepare(self, *arguments, **options)
        self.username = "🦆"

    return prepared


@pytest.mark.parametrize(("terminal", "keys"), [("xterm", "Q"), (None, "Q\n")])
async def test_quitting_a_waiting_room_frees_the_seat_and_a_dropped_link_keeps_it(terminal, keys):
    async with serving() as server:
        (ann,) = waiting(server.services.lobby, guest("ann"))
        bob, cy = (MemoryPipe(server, name, ann.room.code, terminal) for name in ("bob", "cy"))
        for each in (bob, cy):
            await each.sees("will begin")
        bob.send(keys)
        cy.visit.end()
        await eventually(lambda: not server.visits)
        assert "given up your seat" in bob.last_words
        assert names(ann.room) == ["Ann", "Cy"]


async def test_a_watcher_is_offered_only_what_works_and_can_claim_a_seat():
    async with serving() as server:
        ann, _bob = racing(server.services.lobby, guest("ann", "SHA256:a"), guest("bob"))
        cy = MemoryPipe(server, "ann", ann.room.code, key="other")
        await cy.sees("You are watching")
        cy.visit.app.change_settings(speed="instant")
        for words, key in (("Waiting for Ann", "w My seat"), ("wins!", "v Chart")):
            await cy.sees(words)
            await cy.settle()
            assert footer(cy).startswith(" ←→ Step  a Join in")
            assert all(each in footer(cy) for each in ("n Leave", key))
            assert not any(each in cy.text for each in ("Throw  ", "Rematch", "plays again"))
            finish(ann.room.table)
            cy.send("G")
        cy.send(f"w{ann.word}\r")
        await cy.sees("n Rematch")
        cy.send("?")
        await cy.sees(f"Your rejoin word is {ann.word}")


async def test_a_plain_watcher_can_claim_a_seat():
    async with serving() as server:
        ann, _bob = racing(server.services.lobby, guest("ann", "SHA256:a"), guest("bob"))
        cy = MemoryPipe(server, "ann", ann.room.code, None)
        await cy.sees("type claim and its rejoin word")
        cy.send(f"help\nclaim x\nClaim {ann.word}\n")
        await cy.sees("Ann, your turn")
        assert "No seat has that" in cy.text
        assert "\nclaim WORD: " in cy.text
        cy.forget()
        cy.send("h\n")
        await cy.sees(f"Your rejoin word is {ann.word}")


@pytest.mark.parametrize(
    ("terminal", "truth"), [("xterm", "waiting for Ann to come back"), (None, "The opener is away")]
)
async def test_a_watcher_alone_in_a_waiting_room_is_told_the_truth(terminal, truth):
    async with serving() as server:
        (ann,) = waiting(server.services.lobby, guest("ann"))
        for _bot in range(11):
            ann.seating.add_bot()
        ann.leave()
        cy = MemoryPipe(server, "cy", ann.room.code, terminal)
        await cy.sees(truth)
        assert "will begin" not in cy.text


async def test_the_plain_waiting_room_has_the_habits_of_the_plain_game():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new", None)
        for state in ("waiting", "playing"):
            for line, answer in (
                ("h", "rejoin word"),
                ("?", "rejoin word"),
                ("R", "Fine points"),
                *((word, "Ann") for word in ("W", "who", "Where")),
            ):
                await ann.settle()
                ann.forget()
                ann.send(f"{line}\n")
                await ann.sees(answer)
                assert "no command" not in ann.text, state
            ann.send("bot\n\n" if state == "waiting" else "Q\n")
        await eventually(lambda: ann.status == 0)


async def test_a_plain_guests_keys_and_spaces():
    async with serving() as server:
        ann = MemoryPipe(server, "ann", "new", "dumb")
        ann.send("\x1bq\x1b[Aadd a\u200cb\u00a0c\u3000d\x1b[3~\r")
        await ann.sees("At the table")
        (room,) = server.services.lobby.rooms.values()
        await eventually(lambda: names(room) == ["Ann", "a\u200cb c d"], lambda: ann.output)


async def test_a_table_is_discarded_in_the_lobby_or_by_a_command():
    async with serving() as server:
        lobby = server.services.lobby
        first, second = (left_in_mid_race(lobby, guest("ann", "SHA256:a")) for _game in range(2))
        ann = MemoryPipe(server, "ann", key="a")
        await ann.sees("x discards it")
        ann.send("xy")
        await eventually(lambda: list(lobby.rooms) == [first.code])
        await eventually(lambda: second.code not in ann.text)
        for command, words in (
            (f"discard {first.code}", "Only whoever opened"),
            (f"discard {first.code} {first.original_opener.word} yes", "is discarded"),
        ):
            other = MemoryPipe(server, "ann", command, None)
            await other.sees(words)
        assert (other.status, lobby.rooms) == (0, {})
