"""Where a server listens, and where its invitations send guests."""

import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Protocol, TypeVar

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import TranslatableStr, series
from goose_tui.i18n.text import quoted
from goose_tui.rooms import NAME_TO_FILL_IN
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
    """Each listener fills in what the host has not said."""

    host: str = ""
    port: int = 0
    url: str = ""
    """That of the page, with a slash at its end, if there is one."""

    def command(self, *words: str | None, login: str = NAME_TO_FILL_IN, tty: bool = True) -> str:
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


Opened = TypeVar("Opened", bound=Listener)


async def open_port(
    listen: Callable[[str, int], Awaitable[Opened]], host: str, port: int, flag: str
) -> tuple[Opened, int]:
    """The listener and its port. `flag` is the option by which the host chooses that.

    Port 0 gives each of a host's addresses another port. Then the first is taken for all.
    """
    address = "" if host == "::" else host  # which gives a socket for each family
    try:
        listener = await listen(address, port)
        first, *others = (each.getsockname()[1] for each in listener.sockets)
        if set(others) - {first}:
            listener.close()
            listener = await listen(address, first)
    except (OSError, UnicodeError) as error:
        raise GooseError(_cannot_listen(host, port, flag, error)) from None
    return listener, first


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
