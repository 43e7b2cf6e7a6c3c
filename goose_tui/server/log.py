"""The host's log: one line for each join, leave and error."""

import logging
import sys
import traceback
from pathlib import Path

from goose_tui.i18n.text import printable

log = logging.getLogger("goose_tui")  # the parent of the lobby's loggers
_LONGEST_LINE = 600


class OneLineFormatter(logging.Formatter):
    """Keeps each record to one printable line, whatever a guest has put into it."""

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            frames = traceback.extract_tb(error.__traceback__)[-1:]
            where = "".join(f" ({Path(f.filename).name}:{f.lineno})" for f in frames)
            text += f": {type(error).__name__}{where}: {error}"
        when = self.formatTime(record, "%Y-%m-%d %H:%M:%S")
        return f"{when} {printable(text[:_LONGEST_LINE])}"


def log_to_stderr() -> None:
    """Log our own messages from INFO up, and only the errors of libraries."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(OneLineFormatter())
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    log.setLevel(logging.INFO)
