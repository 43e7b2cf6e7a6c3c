"""The key by which guests' clients know the host."""

from pathlib import Path

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.storage.files import read_bytes, write_atomically
from goose_tui.storage.problems import ReadError, cause, shown_path

_LARGEST_KEY = 64_000


def host_key(path: Path) -> asyncssh.SSHKey:
    """The key at this path, made on first start. One that cannot be read is never replaced."""
    try:
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_atomically(path, key.export_private_key())
        elif path.is_file() and path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(read_bytes(path, _LARGEST_KEY))
    except OSError as error:
        raise GooseError(
            f"The host key {shown_path(path)} cannot be kept: {cause(error)}."
        ) from None
    except (ReadError, ValueError) as error:
        raise GooseError(
            f"The host key {shown_path(path)} cannot be read: {str(error).rstrip('.')}. "
            "Restore it, or delete it to have a new one made. Guests' clients will then warn "
            "that the key has changed."
        ) from None
