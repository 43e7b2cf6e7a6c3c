"""A server on loopback in the test's own process, and guests who reach it through real SSH."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress

import asyncssh

from goose_tui.odds import Advisor
from goose_tui.ssh.house import House
from goose_tui.ssh.limits import Limits
from goose_tui.ssh.rooms.hall import Hall
from goose_tui.ssh.server import serving
from goose_tui.storage.paths import tables_folder
from goose_tui.storage.variants import catalogue
from tests.support import PATIENCE, Display


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


def new_hall(**limits):
    return Hall(tables_folder(), catalogue().entries, Limits(**limits))


async def eventually(holds, explain=lambda: ""):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not holds():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            return
    raise AssertionError(f"it never happened\n{explain()}")


class Client(asyncssh.SSHClientSession):
    """One guest's terminal, or their pipe."""

    def __init__(self, size):
        self.display = Display(size) if size else None
        self.output = b""
        self.closed = False

    def connection_made(self, chan):
        self.channel = chan

    def data_received(self, data, datatype):
        self.output += data
        if self.display:
            self.display.feed(data)

    def connection_lost(self, exc):
        self.closed = True

    @property
    def text(self):
        return self.display.text if self.display else self.output.decode()

    def find(self, pattern):
        return re.search(pattern, self.text)[1]

    async def sees(self, words):
        await eventually(lambda: words in self.text, lambda: f"{words!r} in\n{self.text}")

    async def press(self, keys, words):
        self.channel.write(keys)
        await self.sees(words)

    async def status(self):
        await eventually(lambda: self.closed, lambda: self.text)
        return self.channel.get_exit_status()

    def drop(self):
        self.channel.get_connection().abort()


class Host:
    def __init__(self, house, gates):
        self.house, self.gates, self.connections = house, gates, []

    async def connect(self, name="ann", key=None):
        connection = await asyncssh.connect(
            "127.0.0.1", self.house.port, username=name, password="", known_hosts=None,
            client_keys=key and [key], agent_path=None, config=None, encoding=None,
        )  # fmt: skip
        self.connections.append(connection)
        return connection

    async def join(
        self, name="ann", command=None, key=None, term="xterm-256color", size=(80, 24), **options
    ):
        connection = await self.connect(name, key)
        client = Client(size if term else None)
        await connection.create_session(
            lambda: client, command, term_type=term, term_size=size, **options
        )
        return client

    async def table_for_two(self, **bobs):
        """Ann and Bob in a game that Ann begins, and its room."""
        ann = await self.join("ann", "new")
        await ann.sees("press enter to begin")
        room = self.house.hall.rooms[ann.find(r"Table (\w{6})")]
        room.rearrange(rules=room.arrangement.rules.changed("first", "listed"))
        bob = await self.join("bob", room.code.lower(), **bobs)
        await bob.sees("will begin")
        await ann.press(b"\r", "Ann, your turn")
        await bob.sees("Waiting for Ann")
        return ann, bob, room


@asynccontextmanager
async def hosting(allowed=None, **limits):
    house = House(new_hall(**limits), Advisor(0.02), Limits(**limits))
    async with serving(house, "127.0.0.1", 0, new_key(), allowed) as gates:
        host = Host(house, gates)
        yield host
    for connection in host.connections:
        connection.abort()
