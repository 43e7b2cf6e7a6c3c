"""What a terminal can show, as its environment tells it."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple

Colours = Literal["none", "16", "256", "true"]
_WITHOUT_COLOUR = ("vt52", "vt100", "vt102", "vt220", "vt320")
_WITHOUT_GLYPHS = (*_WITHOUT_COLOUR, "linux", "ansi", "cons25")
_WITH_TRUE_COLOUR = ("direct", "truecolor", "kitty", "ghostty", "alacritty", "wezterm", "foot")


def shows_screens(term: str | None) -> bool:
    """Whether a terminal of this name can be drawn on. Any other gets the plain mode."""
    return term not in (None, "", "dumb", "unknown")


class Abilities(NamedTuple):
    """One terminal's colours and characters."""

    colours: Colours = "true"
    ascii_only: bool = False
    light: bool = False

    @classmethod
    def of(cls, environment: Mapping[str, str], ascii_only: bool = False) -> Abilities:
        """Read TERM, COLORTERM, NO_COLOR, COLORFGBG and the locale."""
        term = environment.get("TERM", "").lower()
        colours: Colours = "256" if "256" in term else "16"
        if environment.get("NO_COLOR") or term in _WITHOUT_COLOUR:
            colours = "none"
        elif environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or any(
            name in term for name in _WITH_TRUE_COLOUR
        ):
            colours = "16" if term == "linux" else "true"
        locales = (environment.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG"))
        locale = next(filter(None, locales), "utf8").lower().replace("-", "")
        return cls(
            colours,
            ascii_only or term in _WITHOUT_GLYPHS or "utf8" not in locale,
            light=environment.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15"),
        )

    @classmethod
    def local(cls, ascii_only: bool = False) -> Abilities:
        """The abilities of the terminal that this process runs in."""
        environment = dict(os.environ)
        if sys.platform == "win32":
            environment.setdefault("COLORTERM", "truecolor")
        elif sys.flags.utf8_mode and environment.get("LC_CTYPE") == "C.UTF-8":
            del environment["LC_CTYPE"]  # Python sets this itself when it finds LANG=C
        return cls.of(environment, ascii_only)

    def theme(self, wish: str) -> str:
        """The theme to use when the settings ask for `wish`."""
        if self.colours == "none" or (wish == "auto" and self.colours == "16"):
            return "terminal"
        return wish if wish != "auto" else "day" if self.light else "night"
