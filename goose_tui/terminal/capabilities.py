"""What a terminal can show, as its environment tells it."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

Colours = Literal["none", "16", "256", "true"]
CURSOR_TO_BOTTOM = "\x1b[999;1H\n"
"""Moves the cursor down on exit, for a terminal with no alternate screen, such as GNU screen."""
_WITHOUT_COLOUR = ("vt52", "vt100", "vt102", "vt220", "vt320")
_WITHOUT_GLYPHS = (*_WITHOUT_COLOUR, "linux", "ansi", "cons25")
_WITH_TRUE_COLOUR = ("direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot")


def shows_screens(term: str | None) -> bool:
    """Whether a terminal of this name can be drawn on. Any other gets the plain mode."""
    return term not in (None, "", "dumb", "unknown")


class Capabilities(NamedTuple):
    """One terminal's colours and characters."""

    colours: Colours = "true"
    ascii_only: bool = False
    light: bool = False
    is_touch: bool = False
    """Whether it has buttons to tap in place of a keyboard."""

    @classmethod
    def of(cls, environment: Mapping[str, str], ascii_only: bool = False) -> Capabilities:
        """Read TERM, COLORTERM, NO_COLOR, COLORFGBG and the locale."""
        term = environment.get("TERM", "").lower()
        colours: Colours = "256" if "256" in term else "16"
        if environment.get("NO_COLOR") or term in _WITHOUT_COLOUR:
            colours = "none"
        elif environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or any(
            name in term for name in _WITH_TRUE_COLOUR
        ):
            colours = "16" if term == "linux" else "true"
        if colours == "true" and _is_gnu_screen(environment):
            colours = "256"  # COLORTERM describes the terminal that screen runs in
        return cls(
            colours,
            ascii_only or term in _WITHOUT_GLYPHS or _rules_out_utf8(environment),
            light=environment.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15"),
        )

    @classmethod
    def local(cls, ascii_only: bool = False) -> Capabilities:
        """The capabilities of the terminal that this process runs in."""
        environment = dict(os.environ)
        if sys.platform == "win32":
            environment.setdefault("COLORTERM", "truecolor")
        elif sys.flags.utf8_mode and environment.get("LC_CTYPE") == "C.UTF-8":
            del environment["LC_CTYPE"]  # Python sets this itself when it finds LANG=C
        has_locale = sys.platform != "win32" and locale.setlocale(locale.LC_CTYPE) != "C"
        other_codeset = has_locale and locale.getencoding().lower() != "utf-8"
        return cls.of(environment, ascii_only or other_codeset)

    def theme(self, setting: str) -> str:
        """The theme to use for this value of the `theme` setting."""
        if self.colours == "none" or (setting == "auto" and self.colours == "16"):
            return "terminal"
        return setting if setting != "auto" else "day" if self.light else "night"

    def palette(self, setting: str) -> str | None:
        """The theme, if pictures can be painted in it here."""
        theme = self.theme(setting)
        can_paint = self.colours in ("256", "true") and not self.ascii_only
        return theme if can_paint and theme != "terminal" else None


def _is_gnu_screen(environment: Mapping[str, str]) -> bool:
    by_term = environment.get("TERM", "").startswith("screen") and not environment.get("TMUX")
    return by_term or bool(environment.get("STY"))


def _rules_out_utf8(environment: Mapping[str, str]) -> bool:
    """Whether the locale is C, or names another character set. Many, such as en_IN, name none."""
    names = (environment.get(variable) for variable in ("LC_ALL", "LC_CTYPE", "LANG"))
    name = next(filter(None, names), "").lower().replace("-", "").partition("@")[0]
    return name in ("c", "posix") or name.partition(".")[2] not in ("", "utf8")
