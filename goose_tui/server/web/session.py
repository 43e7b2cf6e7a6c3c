"""A WebSocket as the pipe of a visit."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Literal, cast

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from goose_tui.lobby import Guest, RefusedError, TokenBucket
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.visit import FAILED, TOO_MUCH_INPUT, WRONG_CALL
from goose_tui.server.web import messages
from goose_tui.server.web.app import Answered, Pressed
from goose_tui.server.web.connection import WebConnection
from goose_tui.server.web.outbox import Outbox
from goose_tui.server.web.visit import BrowserVisit
from goose_tui.table import SeatError
from goose_tui.text import as_typed
from goose_tui.wording import Text, _

Next = Literal["wait", "again", "lobby", "name"]
"""What a page does after the end: it reconnects by itself, or offers to, or offers the lobby, or
asks for another name."""

_LINGER_SECONDS = 5  # for the page to read the last words and hang up by itself
_MESSAGES_A_KEY, _BURST_SECONDS = 10, 3  # the mouse's moves and the pongs are messages too
_ESCAPE_KEY = "\x1b[27u"  # which, unlike a lone escape byte, needs no waiting for more
_MALFORMED = _("Your browser sent something that the server cannot read. Reload the page.")


class Session:
    """It waits for the page's `hello`, and then starts a visit."""

    guest: Guest
    terminal = "xterm-256color"
    environment: Mapping[str, str] = {}

    def __init__(
        self,
        server: Server,
        socket: web.WebSocketResponse,
        connection: WebConnection,
        address: str,
    ) -> None:
        self.address = address
        self.command = ""
        self.size = 0, 0
        self._server = server
        self._socket = socket
        self._connection = connection
        self._outbox = Outbox(socket)
        self._visit: BrowserVisit | None = None
        self._tab: tuple[str, str] | None = None
        self._is_closed = False
        self._unsent_view: object = None
        rate = server.limits.keys * _MESSAGES_A_KEY
        self._allowance = TokenBucket(rate, rate * _BURST_SECONDS)
        connection.on_flood = partial(self.refuse, TOO_MUCH_INPUT)
        connection.on_drained = self._catch_up

    async def run(self, key: str) -> None:
        """Serve the browser with this key, until one side hangs up."""
        sending = asyncio.create_task(self._outbox.run())
        try:
            async for frame in self._socket:
                if not self._allowance.spend():
                    self.refuse(TOO_MUCH_INPUT)
                elif not self._is_closed:
                    self._take_frame(frame, key)
        finally:
            self._server.disconnect(self._connection)
            if self._visit:
                self._visit.end()
            sending.cancel()

    def refuse(self, reason: Text, then: Next = "again") -> None:
        if self._visit:
            self._visit.end(reason, FAILED)
        elif not self._is_closed:
            log.info("refused %s: %s", self.address, reason)
            self._hang_up(str(reason), then)

    # What the visit asks of its pipe

    @property
    def is_behind(self) -> bool:
        return self.congested or self._outbox.is_behind

    @property
    def congested(self) -> bool:
        return self._connection.is_full

    def write(self, text: str) -> None:
        if not self._is_closed:
            self._outbox.put(text.encode(errors="replace"))

    def close(self, last_words: str, status: int) -> None:
        then: Next = "lobby" if status == WRONG_CALL else "again"
        self._hang_up(last_words, "wait" if self._server.is_stopping else then)

    def invitation(self, code: str) -> str:
        return self._server.endpoint.command(code)

    def link(self, code: str) -> str | None:
        return self._server.endpoint.link(code)

    def way_back(self, code: str, word: str | None) -> str:
        """The word is in the fragment, which no browser sends, so no proxy logs it."""
        return f"{self.link(code)}#{word}" if word else f"{self.link(code)}"

    # What the page says

    def _take_frame(self, frame: WSMessage, key: str) -> None:
        match frame.type:
            case WSMsgType.PING:
                self._outbox.take_ping(frame.data)
            case WSMsgType.PONG:
                self._outbox.take_pong(frame.data)
                self._catch_up()
            case WSMsgType.TEXT if self._visit:
                self._take(messages.read(frame.data), self._visit)
            case WSMsgType.TEXT if isinstance(first := messages.read(frame.data), messages.Hello):
                self._greet(first.arrival, key)
            case WSMsgType.ERROR if self._socket.close_code == WSCloseCode.MESSAGE_TOO_BIG:
                self.refuse(TOO_MUCH_INPUT)
            case WSMsgType.ERROR if self._socket.close_code == WSCloseCode.ABNORMAL_CLOSURE:
                pass  # the link is lost
            case _:
                self.refuse(_MALFORMED)

    def _greet(self, arrival: messages.Arrival, key: str) -> None:
        self._tab = (key, arrival.tab) if arrival.tab else None
        self._end_earlier_session()
        try:
            self.guest = arrival.profile.guest(self.address, key)
            self._connection.address = self.address
            self._server.connect(self._connection)
        except SeatError as error:
            self.refuse(error.words, "name")
        except RefusedError as error:
            self.refuse(error.words, "wait")
        else:
            self._connection.stay()
            self.size = arrival.window.width, arrival.window.height
            self.command = arrival.table and f"{arrival.table} {arrival.word}"
            make_visit = partial(BrowserVisit, arrival=arrival, send=self._send)
            self._visit = cast(BrowserVisit, self._server.start_visit(self, make_visit))

    def _end_earlier_session(self) -> None:
        """A phone that wakes up may be back before its old link is known to be dead."""
        for visit in self._server.visits:
            if isinstance(old := visit.pipe, Session) and self._tab and old._tab == self._tab:
                self._server.disconnect(old._connection)
                visit.end()

    def _take(self, message: messages.FromPage | None, visit: BrowserVisit) -> None:
        match message:
            case messages.Stdin(text):
                if text:  # or it would be the end of input
                    visit.receive((_ESCAPE_KEY if text == "\x1b" else text).encode())
            case messages.Resize(window):
                self.size = window.width, window.height
                visit.redraw()
            case messages.Press(button):
                visit.take(Pressed(button))
            case messages.Answer(text):
                visit.take(Answered(as_typed(text)))
            case messages.Ping(token):
                self._send("pong", token)
            case messages.Hello() | None:
                self.refuse(_MALFORMED)

    def _send(self, kind: str, content: object) -> None:
        """While the browser is not reading, only the latest view is kept."""
        if kind == "view":
            self._unsent_view = content if self.congested else None
        if not (self.congested or self._is_closed):
            self._outbox.put(messages.written(kind, content))

    def _catch_up(self) -> None:
        if self._unsent_view:
            self._send("view", self._unsent_view)
        if self._visit:
            self._visit.catch_up()

    def _hang_up(self, words: str, then: Next) -> None:
        self._is_closed = True
        self._outbox.put(messages.written("end", {"words": words, "next": then}))
        self._outbox.close()
        self._connection.abort_in(_LINGER_SECONDS)
