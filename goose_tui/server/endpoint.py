"""Where a server listens, and where its invitations send guests."""

import errno
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Protocol

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import TranslatableStr, series
from goose_tui.i18n.text import quoted
from goose_tui.rooms import PLACEHOLDER_LOGIN
from goose_tui.storage.problems import cause

EVERYWHERE = ("", "0.0.0.0", "::")


@dataclass(frozen=True)
class Options:
    """docs/hosting.md says what each means."""

    host: str = "127.0.0.1"
    port: int = 0
    authorized_keys: Path | None = None
    admin_keys: Path | None = None
    public_host: str = ""
    web_port: int | None = None
    public_url: str = ""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()


@dataclass
class Endpoint:
    """The addresses in invitations. Each listener fills in those that the options leave open."""

    host: str = ""
    port: int = 0
    url: str = ""
    """The web page's address with a trailing slash, or empty if there is no page."""

    def command(self, *words: str | None, login: str = PLACEHOLDER_LOGIN, tty: bool = True) -> str:
        """The line that a guest types."""
        flag = ("-t" if tty else "-T") if words else ""
        address = series("@", [login, self.host])
        return TranslatableStr(
            series(" ", ["ssh", flag, "-p", self.port, address, *filter(None, words)])
        )

    def link(self, code: str) -> str | None:
        return self.url + code if self.url else None


class Listener(Protocol):
    @property
    def sockets(self) -> Sequence[socket.socket]: ...

    def close(self) -> None: ...


@asynccontextmanager
async def open_port(
    listen: Callable[[str, int], Awaitable[Listener]], host: str, port: int, flag: str
) -> AsyncIterator[int]:
    """Listen during a `with` block, and yield the port. `flag` is the option that sets the port.

    With port 0, each address of `host` would get a different port, so all are given the first.
    """
    address = "" if host == "::" else host  # an empty host gets a socket for each family
    try:
        listener = await listen(address, port)
        first, *others = (each.getsockname()[1] for each in listener.sockets)
        if set(others) - {first}:
            listener.close()
            listener = await listen(address, first)
    except (OSError, UnicodeError) as error:
        raise GooseError(_cannot_listen(host, port, flag, error)) from None
    with closing(listener):
        yield first


def _cannot_listen(host: str, port: int, flag: str, error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError | socket.gaierror):
        return f"{quoted(host)} is no address that this machine knows. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what listens there, or choose another with {flag}."
    if error.errno == errno.EACCES and (port > 1023 or sys.platform == "win32"):
        return f"The system has reserved port {port}. Choose another with {flag}."
    if error.errno == errno.EACCES:
        return f"Only the administrator may use port {port}. Choose one above 1023 with {flag}."
    return f"The server cannot listen on {quoted(host)}: {cause(error)}. Check --host."
