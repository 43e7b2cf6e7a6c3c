"""Accepts SSH connections for a server."""

import errno
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.server.server import Server
from goose_tui.server.ssh.connection import SshConnection
from goose_tui.server.ssh.session import Endpoint
from goose_tui.storage.problems import cause
from goose_tui.text import quoted

_KEEPALIVE_SECONDS = 30  # three unanswered probes, and a silent link counts as dropped
# Clients prefer ChaCha20, which asyncssh does partly in Python, at several times the cost.
_CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
_EVERYWHERE = ("", "0.0.0.0", "::")


@asynccontextmanager
async def listening(
    server: Server,
    host: str,
    port: int,
    key: asyncssh.SSHKey,
    allowed: asyncssh.SSHAuthorizedKeys | None = None,
) -> AsyncIterator[Endpoint]:
    """Accept guests for the length of a `with` block. Port 0 picks a free one."""
    endpoint = Endpoint(socket.gethostname() if host in _EVERYWHERE else host, port)
    try:
        listener = await asyncssh.listen(
            host,
            port,
            config=None,
            backlog=256,
            server_factory=lambda: SshConnection(server, endpoint, allowed),
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            encryption_algs=_CIPHERS,
            compression_algs=None,  # a few bytes must not unpack into many
            login_timeout=0,  # the connection has one that also covers opening a session
            keepalive_interval=_KEEPALIVE_SECONDS,
        )
    except (OSError, UnicodeError) as error:
        raise GooseError(_cannot_listen(host, port, error)) from None
    endpoint.port = listener.get_port()
    try:
        yield endpoint
    finally:
        listener.close()


def _cannot_listen(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError | socket.gaierror):
        return f"{quoted(host)} is no address that this machine knows. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what listens there, or choose another with --port."
    if error.errno == errno.EACCES:
        return f"Only the administrator may use port {port}. Choose one above 1023 with --port."
    return f"The server cannot listen on {quoted(host)}: {cause(error)}. Check --host."
