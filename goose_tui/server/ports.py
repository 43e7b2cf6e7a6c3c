"""Opens a listener's port, or tells the host why not."""

import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from goose_tui.engine import GooseError
from goose_tui.storage.problems import cause
from goose_tui.text import quoted

EVERYWHERE = ("", "0.0.0.0", "::")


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
