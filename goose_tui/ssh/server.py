"""The server: it listens, keeps house, and stops cleanly."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.ssh.gate import Gate
from goose_tui.ssh.house import House
from goose_tui.ssh.log import log
from goose_tui.ssh.plain_visit import PlainVisit
from goose_tui.ssh.screen_visit import ScreenVisit
from goose_tui.ssh.session import Session, Visit, Visitor
from goose_tui.storage.problems import cause
from goose_tui.text import quoted
from goose_tui.ui.terminal.internals import leave_standard_streams_alone

_KEEPALIVE_SECONDS = 30  # three unanswered probes, and a silent link counts as dropped
_ROUND_SECONDS = 1
# Clients prefer ChaCha20, which asyncssh does partly in Python, at several times the cost.
_CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"]
_EVERYWHERE = ("", "0.0.0.0", "::")


def visit_for(session: Session) -> Visit:
    """The screens for a terminal that can show them, and the plain mode for anything else."""
    plain = session.terminal in (None, "", "dumb", "unknown")
    return PlainVisit(session) if plain else ScreenVisit(session)


@asynccontextmanager
async def serving(
    house: House,
    host: str,
    port: int,
    key: asyncssh.SSHKey,
    allowed: asyncssh.SSHAuthorizedKeys | None = None,
    visitor: Visitor = visit_for,
) -> AsyncIterator[set[Gate]]:
    """Accept guests for the length of a `with` block. Port 0 picks a free one: see `house.port`."""
    leave_standard_streams_alone()
    gates: set[Gate] = set()
    try:
        listener = await asyncssh.listen(
            host,
            port,
            config=None,
            backlog=256,
            server_factory=lambda: Gate(house, gates, allowed, visitor),
            server_host_keys=[key],
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            encryption_algs=_CIPHERS,
            compression_algs=None,  # a few bytes must not unpack into many
            login_timeout=0,  # the gate has one that also covers opening a session
            keepalive_interval=_KEEPALIVE_SECONDS,
        )
    except (OSError, UnicodeError) as error:
        raise GooseError(_cannot_listen(host, port, error)) from None
    house.host = socket.gethostname() if host in _EVERYWHERE else host
    house.port = listener.get_port()
    house.hall.restore()
    rounds = asyncio.create_task(_keep_house(house, gates))
    try:
        yield gates
    finally:
        rounds.cancel()
        listener.close()
        sessions = [gate.session for gate in gates if gate.session]
        for session in sessions:
            session.end(
                "The server is stopping. Your table will be here when it is back.", status=1
            )
        if visits := [session.task for session in sessions if session.task]:
            await asyncio.wait(visits, timeout=5)
        for gate in list(gates):
            gate.close()
        house.hall.close()
        house.advisor.close()


async def _keep_house(house: House, gates: set[Gate]) -> None:
    while True:
        await asyncio.sleep(_ROUND_SECONDS)
        try:
            house.hall.sweep()
            idle_since = monotonic() - house.limits.idle_seconds
            for session in [gate.session for gate in gates if gate.session]:
                if session.heard_at < idle_since:
                    session.end("You were idle for a long time, so the server let you go.", 1)
        except Exception:
            log.exception("a round of housekeeping failed")


def _cannot_listen(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError | socket.gaierror):
        return f"{quoted(host)} is no address that this machine knows. Try --host 0.0.0.0."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Stop what listens there, or choose another with --port."
    if error.errno == errno.EACCES:
        return f"Only the administrator may use port {port}. Choose one above 1023 with --port."
    return f"The server cannot listen on {quoted(host)}: {cause(error)}. Check --host."
