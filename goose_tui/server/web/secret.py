"""The secret of the link by which browsers get into a server with authorized keys."""

import re
import secrets
from pathlib import Path

from goose_tui.engine import GooseError
from goose_tui.storage.decoding import read_text
from goose_tui.storage.files import write_atomically
from goose_tui.storage.problems import ReadError, cause, shown_path


def link_secret(path: Path) -> str:
    """The secret at this path, made on first start, so that a restart shuts nobody out."""
    advice = "Delete it to have a new link made."
    try:
        if not path.exists():
            write_atomically(path, f"{secrets.token_hex(16)}\n".encode())
        secret = read_text(path).strip()
    except OSError as error:
        raise GooseError(f"{shown_path(path)} cannot be made: {cause(error)}.") from None
    except ReadError as error:
        raise GooseError(f"{shown_path(path)}: {error} {advice}") from None
    if not re.fullmatch(r"[A-Za-z0-9]{20,200}", secret):
        raise GooseError(f"{shown_path(path)} must hold 20 or more letters and digits. {advice}")
    return secret
