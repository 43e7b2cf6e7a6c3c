"""What is remembered from one game to the next."""

from goose_tui.storage.settings.file import SettingsFile
from goose_tui.storage.settings.keys import THEMES, Settings

__all__ = ["THEMES", "Settings", "SettingsFile"]
