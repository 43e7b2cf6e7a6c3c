"""The receiving side of a WebSocket: the page's `hello`, and then its input."""

import asyncio

from aiohttp import WebSocketError, WSCloseCode, WSMessage, WSMsgType, web

from goose_tui.i18n.languages import first_supported, translator_for
from goose_tui.i18n.messages import Text, _
from goose_tui.i18n.text import as_typed
from goose_tui.rooms import RefusedError
from goose_tui.server.limits.meter import TOO_MUCH_INPUT
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.visit import FAILED
from goose_tui.server.web import messages
from goose_tui.server.web.app import Answered, BrowserVisit, Pressed
from goose_tui.server.web.connection import WebConnection
from goose_tui.server.web.pipe import Next, SocketPipe
from goose_tui.table import PlayerNameError

Tab = tuple[str, str]
"""A browser's key, and the id that one of its tabs has chosen."""

_ESCAPE_KEY = "\x1b[27u"  # unlike a lone escape byte, this needs no timeout to be recognised
_MALFORMED = _("Your browser sent something that the server cannot read. Try again.")


class WebSession:
    """Starts a visit for the browser with this key, and passes on its input."""

    def __init__(
        self,
        server: Server,
        socket: web.WebSocketResponse,
        connection: WebConnection,
        key: str,
        language: str,
        tabs: dict[Tab, "WebSession"],
    ) -> None:
        self._server = server
        self._socket = socket
        self._connection = connection
        self._key = key
        self._translate = translator_for(language)
        self._tabs = tabs
        self._tab: Tab | None = None
        self._pipe = SocketPipe(server, connection, socket)
        self._visit: BrowserVisit | None = None
        connection.observer = self

    async def run(self) -> None:
        """Serve until one side disconnects."""
        sending = asyncio.create_task(self._pipe.send_queued())
        try:
            async for frame in self._socket:
                if not self._pipe.is_closed:
                    self._on_frame(frame)
        finally:
            self.end()
            sending.cancel()

    def end(self) -> None:
        """End the visit as for a lost connection, which keeps the seat."""
        self._server.connections.discard(self._connection)
        if self._tab and self._tabs.get(self._tab) is self:
            del self._tabs[self._tab]
        if self._visit:
            self._visit.end()

    def _on_frame(self, frame: WSMessage) -> None:
        match frame.type:
            case WSMsgType.PING:
                self._pipe.on_ping(frame.data)
            case WSMsgType.PONG:
                self._pipe.on_pong(bytes(frame.data))
                self.catch_up()
            case WSMsgType.TEXT if self._visit:
                self._on_message(messages.decode(frame.data), self._visit)
            case WSMsgType.TEXT if isinstance(first := messages.decode(frame.data), messages.Hello):
                self._on_hello(first.arrival)
            case WSMsgType.ERROR if not isinstance(frame.data, WebSocketError):
                pass  # the link is lost
            case WSMsgType.ERROR if frame.data.code == WSCloseCode.MESSAGE_TOO_BIG:
                self.refuse(TOO_MUCH_INPUT)
            case _:
                self.refuse(_MALFORMED, "name")  # a page's stored profile may be the cause

    def _on_hello(self, arrival: messages.Arrival) -> None:
        pipe, connection = self._pipe, self._connection
        self._translate = translator_for(
            first_supported([arrival.language, self._translate.language])
        )
        if arrival.tab:
            self._replace_session_of((self._key, arrival.tab))
        try:
            pipe.guest = arrival.profile.guest(connection.address, self._key)
            self._server.connect(connection)
        except PlayerNameError as error:
            self.refuse(error.words, "name")
        except RefusedError as error:
            self.refuse(error.words, "wait")
        else:
            connection.stop_fetching()
            pipe.size = arrival.window.width, arrival.window.height
            pipe.command = arrival.table and f"{arrival.table} {arrival.word}"
            pipe.arrival = arrival
            self._visit = BrowserVisit(self._server.services, pipe, self._translate)
            self._server.start_visit(self._visit)

    def _replace_session_of(self, tab: Tab) -> None:
        """A phone that wakes up may be back before its old connection is known to be dead."""
        if earlier := self._tabs.get(tab):
            earlier.end()
        self._tab, self._tabs[tab] = tab, self

    def _on_message(self, message: messages.FromPage | None, visit: BrowserVisit) -> None:
        match message:
            case messages.Stdin(text):
                if text:  # or it would be the end of input
                    visit.receive((_ESCAPE_KEY if text == "\x1b" else text).encode())
            case messages.Resize(window):
                self._pipe.size = window.width, window.height
                visit.redraw()
            case messages.Press(button):
                visit.receive_event(Pressed(button))
            case messages.Answer(text):
                visit.receive_event(Answered(as_typed(text)))
            case messages.Ping(token):
                self._pipe.send("pong", token)
            case messages.Hello() | None:
                self.refuse(_MALFORMED)

    def catch_up(self) -> None:
        self._pipe.catch_up()
        if self._visit:
            self._visit.catch_up()

    def refuse(self, reason: Text, then: Next = "again") -> None:
        if self._visit:
            self._visit.end(reason, FAILED)
        elif not self._pipe.is_closed:
            log.info("refused %s: %s", self._connection.address, reason)
            self._pipe.send_end(self._translate(reason), then)
