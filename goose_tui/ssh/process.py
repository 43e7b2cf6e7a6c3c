"""Runs the server as a whole process."""

import asyncio
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from goose_tui.engine import GooseError
from goose_tui.odds import Advisor
from goose_tui.ssh.collector import collect_garbage
from goose_tui.ssh.house import House
from goose_tui.ssh.keys import authorized_keys, host_key
from goose_tui.ssh.limits import Limits
from goose_tui.ssh.log import log, log_to_stderr
from goose_tui.ssh.rooms.hall import Hall
from goose_tui.ssh.server import serving, visit_for
from goose_tui.ssh.session import Visitor
from goose_tui.storage.games.locks import hold
from goose_tui.storage.paths import host_key_file, tables_folder
from goose_tui.storage.problems import ReadError, cause, shown_path
from goose_tui.storage.variants import catalogue

GUEST_MARGIN = 0.02
"""Guests' estimates stop at two percentage points, which is a sixteenth of the work."""


def run_server(
    host: str, port: int, keys_file: Path | None, limits: Limits, visitor: Visitor = visit_for
) -> None:
    """Serve until SIGTERM or ctrl+c."""
    log_to_stderr()
    _allow_many_files()
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(host, port, keys_file, limits, visitor))


async def _serve(
    host: str, port: int, keys_file: Path | None, limits: Limits, visitor: Visitor
) -> None:
    allowed = authorized_keys(keys_file) if keys_file else None
    key, boards = host_key(host_key_file()), catalogue()
    for error in boards.broken:
        log.error("a board is not on offer: %s", error)
    house = House(Hall(tables_folder(), boards.entries, limits), Advisor(GUEST_MARGIN), limits)
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only ctrl+c
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with _only_server(), serving(house, host, port, key, allowed, visitor) as gates:
        local = host in ("localhost", "::1") or host.startswith("127.")
        reach = " Only this machine can join: add --host 0.0.0.0 to let others in." * local
        print(
            f"Listening on {host}:{house.port}.{reach}",
            f"Host key fingerprint: {key.get_fingerprint()}",
            "Only the authorized keys may join."
            if allowed
            else "Anyone may join, with or without a key.",
            f"Guests type: {house.invitation()}",
            sep="\n",
            flush=True,
        )
        collector = asyncio.create_task(collect_garbage(gates))
        await stop.wait()
        collector.cancel()


@asynccontextmanager
async def _only_server() -> AsyncIterator[None]:
    """Two servers on one data folder would overwrite and expire each other's tables."""
    path = host_key_file().with_name("server.lock")
    try:
        path.touch()
        lock = hold(path)
    except OSError as error:
        raise GooseError(f"{shown_path(path)} cannot be made: {cause(error)}.") from None
    except ReadError:
        raise GooseError(
            "These tables are in use by another server. Stop it, or give this "
            "one its own --port and XDG_DATA_HOME."
        ) from None
    with lock:
        yield


def _allow_many_files() -> None:
    """Each guest and each table has a file open, and the usual allowance is about a thousand."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 10_000 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
