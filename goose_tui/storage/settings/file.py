"""The settings file, which people may edit and the game never clobbers."""

import os
from pathlib import Path
from typing import Any

from goose_tui.storage.files import read_text, write_atomically
from goose_tui.storage.paths import settings_file
from goose_tui.storage.problems import ReadError, cause, shown_path
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.report import Report
from goose_tui.storage.reading.toml_text import parse_toml, tidied
from goose_tui.storage.seat_list import seat_list
from goose_tui.storage.settings.keys import FORMAT, KEYS, Settings, read_settings
from goose_tui.storage.variants import VariantError
from goose_tui.storage.variants.lookup import is_shipped, variant_path
from goose_tui.table import SaveError

NEW_FILE = f"""\
# The settings of goose-tui. You may edit this file, and your comments will be kept.
# The keys are {", ".join(KEYS)}.
format = {FORMAT}
"""


class SettingsFile:
    """Loads the settings, and saves what has changed since."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self.path = Path(path) if path is not None else settings_file()
        self._known = Settings()

    def load(self) -> tuple[Settings, list[str]]:
        """The settings, with the default for each that is wrong, and a line on each mistake."""
        try:
            self._known, mistakes, remarks = _read(self._text())
            problems = mistakes.problems + remarks.problems
        except ReadError as error:
            self._known, problems = Settings(), list(error.problems)
        return self._known, [f"{shown_path(self.path)}: {problem}" for problem in problems]

    def save(self, settings: Settings, board_chosen: bool = False) -> None:
        """Write the keys that have changed, or raise `SaveError` and leave the file as it is.

        A board that has gone stays in the file, with its rules, until another is chosen.
        """
        try:
            text = self._text()
            _, mistakes, remarks = _read(text)
            mistakes.check()
            changed = {key for key in KEYS if getattr(settings, key) != getattr(self._known, key)}
            board_gone = any(problem.key == "variant" for problem in remarks.problems)
            if (board_gone and board_chosen) or changed & {"variant", "rules"}:
                changed |= {"variant", "rules"}
            if changed or not self.path.exists():
                self._write(text, {key: _plain(settings, key) for key in KEYS if key in changed})
        except ReadError as error:
            what = f"The settings are not saved, and {shown_path(self.path)} is left as it is"
            raise SaveError(f"{what}: {error.problems[0]}") from error
        except OSError as error:
            raise SaveError(f"The settings cannot be saved: {cause(error)}.") from error
        except UnicodeError as error:
            what = "The settings cannot be saved: the path of the board is not in UTF-8."
            raise SaveError(f"{what} Rename its folder.") from error
        self._known = settings

    def _text(self) -> str:
        text = read_text(self.path) if os.path.lexists(self.path) else ""
        return text if text.strip() else NEW_FILE

    def _write(self, text: str, changes: dict[str, Any]) -> None:
        from goose_tui.storage.settings.toml_edit import edited  # tomlkit is slow to import

        text = edited(tidied(text), changes)
        _read(text)[1].check()  # never write what could not be loaded again
        mode = self.path.stat().st_mode & 0o777 if self.path.exists() else 0o600
        write_atomically(self.path, text, mode)


def _read(text: str) -> tuple[Settings, Report, Report]:
    """The settings, the mistakes that forbid saving, and the remarks that do not."""
    mistakes, remarks = Report(text), Report(text)
    return read_settings(Fields(parse_toml(text), mistakes), remarks), mistakes, remarks


def _plain(settings: Settings, key: str) -> object:
    """One setting as it is written."""
    match key:
        case "players":
            return seat_list(settings.players)
        case "variant":
            return _lasting(settings.variant)
        case "rules":
            return {name: int(v) if v.isdecimal() else v for name, v in settings.rules.items()}
    return getattr(settings, key)


def _lasting(reference: str) -> str:
    """An own board is written as a path, so that a deleted one is not taken for a misspelling."""
    try:
        path = variant_path(reference)
    except VariantError as error:
        raise ReadError(*error.problems) from error
    return path.stem if is_shipped(path) else str(path.absolute())
