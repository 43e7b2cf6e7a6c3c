"""A server process on loopback, and guests that are just clever enough to load it."""

import asyncio
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from time import perf_counter

import aiohttp
import asyncssh
import psutil

from benchmarks.screen_text import ScreenText

LIMITS = (
    "connections=2000",
    "connections_per_address=2000",
    "arrivals_per_address=2000",
    "tables=2000",
    "tables_per_address=2000",
)
GAME = ["goose_tui", "serve", "--port", "0", *(f"--limit={limit}" for limit in LIMITS)]
STEADY = ["benchmarks.steady_server", *GAME[1:]]
WITH_PAGE = [*GAME, "--web-port", "0"]
LABEL = ["benchmarks.label_server"]
PATIENCE = 30
AT_REST = "your turn: |Waiting for |plays again"
FIRST_SCREEN = r"Quit|Lobby|Table \w{6}"


class Guest(asyncssh.SSHClientSession[bytes]):
    """Follows the text on its screen, and notes when some awaited text is there."""

    def __init__(self) -> None:
        self.output = bytearray()
        """What has come since it last expected something."""
        self.screen = ScreenText()
        self.heard_at = 0.0
        self._wanted: tuple[str, asyncio.Future[float]] | None = None

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.channel = chan

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.output += data
        self.heard_at = perf_counter()
        self.screen.feed(data)
        if self._wanted and not self._wanted[1].done() and self.screen.shows(self._wanted[0]):
            self._wanted[1].set_result(self.heard_at)

    @property
    def table_code(self) -> str:
        return re.findall(r"Table (\w{6})\b", str(self.screen))[0]

    def expect(self, pattern: str) -> asyncio.Future[float]:
        """When output next leaves this pattern on the screen."""
        self.output.clear()
        self._wanted = (pattern, asyncio.get_running_loop().create_future())
        return asyncio.ensure_future(asyncio.wait_for(self._wanted[1], PATIENCE))

    async def press(self, keys: bytes, until: str) -> float:
        arrived = self.expect(until)
        self.send(keys)
        return await arrived

    def send(self, keys: bytes) -> None:
        self.channel.write(keys)

    async def leave(self) -> None:
        connection = self.channel.get_connection()
        connection.close()
        await connection.wait_closed()


class PageGuest(Guest):
    """The same by WebSocket. It says that it has a touch screen, which is the more work."""

    async def connect(self, url: str, name: str, table: str) -> None:
        self._http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        async with self._http.get(url):
            pass
        self._socket = await self._http.ws_connect(f"{url}ws", origin=url.rstrip("/"))
        window = {"width": 80, "height": 24}
        arrival = {"profile": {"name": name}, "window": window, "table": table, "is_touch": True}
        await self._socket.send_json(["hello", arrival])
        self._reading = asyncio.create_task(self._read())

    def send(self, keys: bytes) -> None:
        self._sending = asyncio.create_task(self._socket.send_json(["stdin", keys.decode()]))

    async def leave(self) -> None:
        await self._socket.close()
        await self._http.close()

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.data_received(message.data, None)


@dataclass
class Server:
    process: psutil.Process
    port: int
    tables: Path
    url: str = ""
    pages: list[PageGuest] = field(default_factory=list)

    @property
    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    async def join(
        self,
        name: str,
        command: str | None = None,
        until: str = "Quit",
        size: tuple[int, int] = (80, 24),
    ) -> Guest:
        """A guest without a key, in true colour, once their first screen has come."""
        connection = await asyncssh.connect(
            "127.0.0.1", self.port, username=name, password="", known_hosts=None,
            client_keys=None, config=None, encoding=None,
        )  # fmt: skip
        guest = Guest()
        arrived = guest.expect(until)
        await connection.create_session(
            lambda: guest, command, term_type="xterm-256color", term_size=size,
            env={"COLORTERM": "truecolor"},
        )  # fmt: skip
        await arrived
        return guest

    async def open_page(self, name: str, table: str = "") -> Guest:
        """A guest in a browser, once their first screen has come."""
        self.pages.append(guest := PageGuest())
        arrived = guest.expect(FIRST_SCREEN)
        await guest.connect(self.url, name, table)
        await arrived
        return guest


@asynccontextmanager
async def server(module: list[str]) -> AsyncIterator[Server]:
    with tempfile.TemporaryDirectory() as home:
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *module,
            stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.DEVNULL,
            env=os.environ | {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home},
        )  # fmt: skip
        try:
            port = re.findall(rb":(\d+)", await process.stdout.readline())[0]
            host = Server(psutil.Process(process.pid), int(port), Path(home, "goose-tui", "tables"))
            while module is WITH_PAGE and not host.url:
                host.url = "".join(
                    re.findall(r"http\S+", (await process.stdout.readline()).decode())
                )
            yield host
            await asyncio.gather(*(guest.leave() for guest in host.pages))
        finally:
            process.kill()
            await process.wait()
