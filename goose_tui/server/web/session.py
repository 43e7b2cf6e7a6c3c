"""What a page says on its WebSocket, from its `hello` to its end."""

import asyncio
from functools import partial
from typing import cast

from aiohttp import WebSocketError, WSCloseCode, WSMessage, WSMsgType, web

from goose_tui.i18n.languages import first_spoken, translator_for
from goose_tui.i18n.messages import Text, _
from goose_tui.i18n.text import as_typed
from goose_tui.rooms import RefusedError
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.visit import FAILED, TOO_MUCH_INPUT
from goose_tui.server.web import messages
from goose_tui.server.web.app import Answered, Pressed
from goose_tui.server.web.connection import WebConnection
from goose_tui.server.web.pipe import Next, Outbox, SocketPipe
from goose_tui.server.web.visit import BrowserVisit
from goose_tui.table import PlayerNameError

Tab = tuple[str, str]
"""A browser's key, and what one of its pages calls itself."""

_ESCAPE_KEY = "\x1b[27u"  # which, unlike a lone escape byte, needs no waiting for more
_MALFORMED = _("Your browser sent something that the server cannot read. Try again.")


class Session:
    """Starts a visit for the browser with this key, and hands on its input."""

    def __init__(
        self,
        server: Server,
        socket: web.WebSocketResponse,
        connection: WebConnection,
        key: str,
        language: str,
        tabs: dict[Tab, "Session"],
    ) -> None:
        self._server = server
        self._socket = socket
        self._connection = connection
        self._key = key
        self._translate = translator_for(language)
        self._tabs = tabs
        self._tab: Tab | None = None
        self._outbox = Outbox(socket)
        self._pipe = SocketPipe(server, connection, self._outbox)
        self._visit: BrowserVisit | None = None
        connection.on_flood = partial(self._refuse, TOO_MUCH_INPUT)
        connection.on_drained = self._catch_up

    async def run(self) -> None:
        """Serve until one side hangs up."""
        sending = asyncio.create_task(self._outbox.run())
        try:
            async for frame in self._socket:
                if not self._pipe.is_closed:
                    self._take_frame(frame)
        finally:
            self.end()
            sending.cancel()

    def end(self) -> None:
        """The link is lost. The seat is kept."""
        self._server.disconnect(self._connection)
        if self._tab and self._tabs.get(self._tab) is self:
            del self._tabs[self._tab]
        if self._visit:
            self._visit.end()

    def _take_frame(self, frame: WSMessage) -> None:
        match frame.type:
            case WSMsgType.PING:
                self._outbox.take_ping(frame.data)
            case WSMsgType.PONG:
                self._outbox.take_pong(bytes(frame.data))
                self._catch_up()
            case WSMsgType.TEXT if self._visit:
                self._take(messages.read(frame.data), self._visit)
            case WSMsgType.TEXT if isinstance(first := messages.read(frame.data), messages.Hello):
                self._greet(first.arrival)
            case WSMsgType.ERROR if not isinstance(frame.data, WebSocketError):
                pass  # the link is lost
            case WSMsgType.ERROR if frame.data.code == WSCloseCode.MESSAGE_TOO_BIG:
                self._refuse(TOO_MUCH_INPUT)
            case _:
                self._refuse(_MALFORMED, "name")  # a page's stored profile may be the cause

    def _greet(self, arrival: messages.Arrival) -> None:
        pipe, connection = self._pipe, self._connection
        self._translate = translator_for(first_spoken([arrival.language, self._translate.language]))
        if arrival.tab:
            self._take_over((self._key, arrival.tab))
        try:
            pipe.guest = arrival.profile.guest(connection.address, self._key)
            self._server.connect(connection)
        except PlayerNameError as error:
            self._refuse(error.words, "name")
        except RefusedError as error:
            self._refuse(error.words, "wait")
        else:
            connection.stop_fetching()
            pipe.size = arrival.window.width, arrival.window.height
            pipe.command = arrival.table and f"{arrival.table} {arrival.word}"
            make_visit = partial(
                BrowserVisit, translator=self._translate, arrival=arrival, send=pipe.send
            )
            self._visit = cast(BrowserVisit, self._server.start_visit(pipe, make_visit))

    def _take_over(self, tab: Tab) -> None:
        """A phone that wakes up may be back before its old link is known to be dead."""
        if earlier := self._tabs.get(tab):
            earlier.end()
        self._tab, self._tabs[tab] = tab, self

    def _take(self, message: messages.FromPage | None, visit: BrowserVisit) -> None:
        match message:
            case messages.Stdin(text):
                if text:  # or it would be the end of input
                    visit.receive((_ESCAPE_KEY if text == "\x1b" else text).encode())
            case messages.Resize(window):
                self._pipe.size = window.width, window.height
                visit.redraw()
            case messages.Press(button):
                visit.take(Pressed(button))
            case messages.Answer(text):
                visit.take(Answered(as_typed(text)))
            case messages.Ping(token):
                self._pipe.send("pong", token)
            case messages.Hello() | None:
                self._refuse(_MALFORMED)

    def _catch_up(self) -> None:
        self._pipe.catch_up()
        if self._visit:
            self._visit.catch_up()

    def _refuse(self, reason: Text, then: Next = "again") -> None:
        if self._visit:
            self._visit.end(reason, FAILED)
        elif not self._pipe.is_closed:
            log.info("refused %s: %s", self._connection.address, reason)
            self._pipe.hang_up(self._translate(reason), then)
