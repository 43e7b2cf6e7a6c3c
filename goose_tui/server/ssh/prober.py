"""Finds out how much of a connection's output has arrived, by requests that want a reply."""

from collections.abc import Callable
from time import monotonic

from asyncssh.connection import SSHConnection

from goose_tui.server.backlog import Backlog

_REQUEST = b"keepalive@openssh.com"  # a client that does not know it answers with a refusal


class Prober:
    """Sends a backlog's probes, and calls back after each answer."""

    def __init__(self, connection: SSHConnection, on_answer: Callable[[], object]) -> None:
        self._connection = connection
        self._on_answer = on_answer
        self._backlog = Backlog()
        self._is_about_to_ask = False

    @property
    def is_behind(self) -> bool:
        return self._backlog.is_behind

    def start(self) -> None:
        """Time the link while it is empty. Without this, nothing is ever asked."""
        self._ask_soon()

    def count(self, size: int) -> None:
        """Take note of bytes that have been written."""
        self._backlog.add(size)
        self._ask_if_due()

    def _ask_if_due(self) -> None:
        if self._backlog.wants_probe and not self._is_about_to_ask:
            self._ask_soon()

    def _ask_soon(self) -> None:
        self._is_about_to_ask = True
        self._connection.create_task(self._ask())

    async def _ask(self) -> None:
        self._is_about_to_ask = False
        probe = self._backlog.probe(monotonic())
        await self._connection._make_global_request(_REQUEST)  # private: there is no public way
        self._backlog.answer(probe, monotonic())
        self._ask_if_due()
        self._on_answer()
