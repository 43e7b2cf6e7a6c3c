"""Accepts SSH connections for a server."""

import errno
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.server.server import Server
from goose_tui.server.ssh.authorized import Permit
from goose_tui.server.ssh.connection import SshConnection
from goose_tui.server.ssh.session import Endpoint
from goose_tui.storage.problems import cause
from goose_tui.text import quoted

_KEEPALIVE_SECONDS = 30  # three unanswered probes, and a silent link counts as dropped
# Clients prefer ChaCha20, which asyncssh does partly in Python, at several times the cost.
_CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
# Dropbear sends its guess of this one at once, and asyncssh loses track if its first is another.
_KEY_EXCHANGES = "^curve25519-sha256"
_EVERYWHERE = ("", "0.0.0.0", "::")


@asynccontextmanager
async def listening(
    server: Server,
    host: str,
    port: int,
    key: asyncssh.SSHKey,
    allowed: Sequence[Permit] | None = None,
) -> AsyncIterator[Endpoint]:
    """Accept guests for the length of a `with` block. Port 0 picks a free one."""
    endpoint = Endpoint(socket.gethostname() if host in _EVERYWHERE else host, port)
    if os.path.expanduser("~") == "~":  # noqa: PTH111, ASYNC240 (`Path` would raise)
        os.environ["HOME"] = os.sep  # asyncssh needs one to exist, and reads nothing from it
    listen = partial(
        asyncssh.listen,
        "" if host == "::" else host,  # which gives a socket for each family
        config=None,
        backlog=256,
        server_factory=lambda: SshConnection(server, endpoint, allowed),
        server_host_keys=[key],
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        kex_algs=_KEY_EXCHANGES,
        encryption_algs=_CIPHERS,
        compression_algs=None,  # a few bytes must not unpack into many
        login_timeout=0,  # the connection has one that also covers opening a session
        keepalive_interval=_KEEPALIVE_SECONDS,
    )
    try:
        listener = await _on_one_port(listen, port)
    except (OSError, UnicodeError) as error:
        raise GooseError(_cannot_listen(host, port, error)) from None
    endpoint.port = listener.get_port()
    try:
        yield endpoint
    finally:
        listener.close()


async def _on_one_port(
    listen: Callable[[int], Awaitable[asyncssh.SSHAcceptor]], port: int
) -> asyncssh.SSHAcceptor:
    """Port 0 gives each of a host's addresses another port. Then the first is taken for all."""
    listener = await listen(port)
    if listener.get_port():
        return listener
    port = listener.get_addresses()[0][1]
    listener.close()
    return await listen(port)


def _cannot_listen(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError | socket.gaierror):
        return f"{quoted(host)} is no address that this machine knows. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what listens there, or choose another with --port."
    if error.errno == errno.EACCES:
        return f"Only the administrator may use port {port}. Choose one above 1023 with --port."
    return f"The server cannot listen on {quoted(host)}: {cause(error)}. Check --host."
