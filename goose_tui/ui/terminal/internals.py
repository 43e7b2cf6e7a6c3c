"""Every use of a private Textual name. Each has a test that fails when Textual changes it."""

from contextlib import nullcontext

import textual.app
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.message import Message


class SequenceParser:
    """Textual's own parser of keys and mouse reports, without its timers."""

    def __init__(self) -> None:
        self._parser = XTermParser()

    def parse(self, sequence: str) -> list[Message]:
        return list(self._parser.feed(sequence)) if sequence else []  # or it would be the end


def forget_closed_apps() -> None:
    """Empty the two caches whose keys would keep a closed app in memory."""
    XTermParser._parse_extended_key.cache_clear()
    StylesCache.get_inner_outer.cache_clear()


def leave_standard_streams_alone() -> None:
    """Stop apps from redirecting `sys.stdout`, which goes wrong when they end out of order."""
    for name in ("redirect_stdout", "redirect_stderr"):
        setattr(textual.app, name, nullcontext)


def error_of(app: textual.app.App[None]) -> Exception | None:
    """The unhandled error that ended an app, if one did."""
    return app._exception


def fail_without_traceback(app: textual.app.App[None]) -> None:
    """Have an error just end the app. Drawing Rich's traceback stalls a process for a second."""
    app._fatal_error = app._close_messages_no_wait  # type: ignore[method-assign]
