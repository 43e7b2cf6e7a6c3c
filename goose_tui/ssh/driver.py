"""A Textual driver whose terminal is at the far end of an SSH channel."""

from asyncio import TimerHandle, get_running_loop
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from goose_tui.ssh.limits import Allowance
from goose_tui.ssh.session import Session
from goose_tui.ui.terminal.keys import PATIENCE, KeyDecoder

# The other screen, no cursor, no wrapping, and reports of the mouse and of pastes.
_MODES = ("1049h", "25l", "7l", "1000h", "1003h", "1006h", "2004h")
_ENTER = "".join(f"\x1b[?{mode}" for mode in _MODES)
_LEAVE = "".join(f"\x1b[?{mode[:-1]}{'lh'[mode[-1] == 'l']}" for mode in reversed(_MODES))
_REDRAW_SECONDS = 0.1
_BURST_SECONDS = 3


class ChannelDriver(Driver):
    """Needs no thread: the session hands it bytes on the event loop."""

    def __init__(self, app: App[Any], *, session: Session, **options: Any) -> None:
        super().__init__(app, **options)
        self._guest_app = app
        self._session = session
        self._decoder = KeyDecoder()
        keys = session.house.limits.keys
        self._keys, self._moves = (Allowance(keys, keys * _BURST_SECONDS) for _ in range(2))
        self._giving_up: TimerHandle | None = None
        self._redrawing: TimerHandle | None = None
        self._active = False

    def start_application_mode(self) -> None:
        self._active = True
        self._session.write(_ENTER, always=True)
        self._send_size()

    def stop_application_mode(self) -> None:
        if self._active:
            self._session.write(f"\x1b[0m{_LEAVE}", always=True)
        self.disable_input()

    def disable_input(self) -> None:
        self._active = False
        for timer in filter(None, (self._giving_up, self._redrawing)):
            timer.cancel()

    def write(self, data: str) -> None:
        if self._active:
            self._session.write(data)

    def send_message(self, message: Message) -> None:
        self._guest_app.post_message(message)

    def feed(self, data: bytes) -> None:
        """Take the guest's input."""
        if self._giving_up:
            self._giving_up.cancel()
        self._deliver(self._decoder.feed(data))
        if self._decoder.waiting and self._active:
            self._giving_up = get_running_loop().call_later(PATIENCE, self._give_up)

    def redraw(self) -> None:
        """Paint everything again soon, however often this is asked for."""
        if self._active and not self._redrawing:
            self._redrawing = get_running_loop().call_later(_REDRAW_SECONDS, self._redraw)

    def _redraw(self) -> None:
        self._redrawing = None
        self._send_size()
        self._guest_app.call_later(self._guest_app.refresh)

    def _send_size(self) -> None:
        size = Size(*self._session.size)
        self.send_message(events.Resize(size, size))

    def _give_up(self) -> None:
        self._deliver(self._decoder.give_up())

    def _deliver(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, events.MouseMove):
                allowed = message is messages[-1] and self._moves.spend()
            else:
                allowed = self._keys.spend()
            if allowed and self._active:
                self.process_message(message)
