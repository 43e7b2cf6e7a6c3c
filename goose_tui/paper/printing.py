"""Printing with one key: the page goes into a new file, and from there to a browser."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

from goose_tui.engine import GooseError, Rules
from goose_tui.i18n.messages import Translator
from goose_tui.paper.pages import whole_page
from goose_tui.storage.boards import short_name_for
from goose_tui.storage.files import read_bytes, stems_from
from goose_tui.storage.paths import pages_folder
from goose_tui.storage.problems import ReadError, cannot_write


def write_page(rules: Rules, stakes: bool, translate: Translator) -> Path:
    """A file with the whole page, named after the board, or a `GooseError`. It replaces nothing."""
    page = whole_page(rules, stakes, translate).encode()
    folder, stem = pages_folder(), short_name_for(translate(rules.variant.name)) or "board"
    paths = (folder / f"{each}.html" for each in stems_from(stem))
    return next(path for path in paths if _holds(path, page) or _create(path, page))


def open_in_browser(path: Path) -> None:
    """Hand a file to a graphical browser, if there is one, without waiting.

    `webbrowser` runs in a process that has no terminal, so neither it nor a browser can use the
    game's, or end with it. Without TERM it does not look for a text browser.
    """
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not has_display and sys.platform not in ("darwin", "win32"):
        return
    address, flags = path.absolute().as_uri(), 0
    if sys.platform == "win32":
        address, flags = str(path.absolute()), subprocess.CREATE_NO_WINDOW
    with suppress(OSError):
        opener = subprocess.Popen(
            [sys.executable, "-I", "-m", "webbrowser", "-t", address],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            start_new_session=True,
            creationflags=flags,
        )
        Thread(target=opener.wait, daemon=True).start()  # so that it leaves no zombie


def _holds(path: Path, content: bytes) -> bool:
    try:
        return read_bytes(path, len(content)) == content
    except ReadError:
        return False


def _create(path: Path, content: bytes) -> bool:
    """Write a new file, whole or not at all. False if the name is taken."""
    if os.path.lexists(path):  # even with "x", Windows would follow a dangling link
        return False
    file = None
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        return False
    except OSError as error:
        if file:
            with suppress(OSError):
                path.unlink()
        raise GooseError(cannot_write(path, error)) from error
    return True
