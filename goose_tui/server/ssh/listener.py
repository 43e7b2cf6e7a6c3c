"""Accepts SSH connections for a server."""

import os
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

import asyncssh

from goose_tui.server.endpoint import Endpoint
from goose_tui.server.ports import EVERYWHERE, open_port
from goose_tui.server.server import Server
from goose_tui.server.ssh.authorized import Permit
from goose_tui.server.ssh.connection import SshConnection

_KEEPALIVE_SECONDS = 30  # three unanswered probes, and a silent link counts as dropped
# Clients prefer ChaCha20, which asyncssh does partly in Python, at several times the cost.
_CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
# Dropbear sends its guess of this one at once, and asyncssh loses track if its first is another.
_KEY_EXCHANGES = "^curve25519-sha256"


@asynccontextmanager
async def listening(
    server: Server,
    host: str,
    port: int,
    key: asyncssh.SSHKey,
    allowed: Sequence[Permit] | None = None,
    admins: Sequence[Permit] = (),
) -> AsyncIterator[Endpoint]:
    """Accept guests for the length of a `with` block. Port 0 picks a free one."""
    if os.path.expanduser("~") == "~":  # noqa: PTH111, ASYNC240 (`Path` would raise)
        os.environ["HOME"] = os.sep  # asyncssh needs one to exist, and reads nothing from it
    listen = partial(
        asyncssh.listen,
        config=None,
        backlog=256,
        server_factory=lambda: SshConnection(server, allowed, admins),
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
    endpoint = server.endpoint
    endpoint.host = endpoint.host or (socket.gethostname() if host in EVERYWHERE else host)
    listener, endpoint.port = await open_port(listen, host, port, "--port")
    try:
        yield endpoint
    finally:
        listener.close()
