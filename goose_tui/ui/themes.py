"""Colours. Each theme has variables for the stylesheets and a palette of inks for the panels."""

from collections.abc import Mapping
from functools import cache

from rich.style import Style
from textual.theme import Theme

HUES = ("green", "blue", "orange", "teal", "purple", "grey", "red", "pink", "olive", "brown")


class Palette:
    """Turns the names of inks, such as `"muted cursor"`, into styles."""

    def __init__(self, inks: Mapping[str, str]) -> None:
        self._inks = inks
        self._styles: dict[str, Style] = {}

    def style(self, ink: str) -> Style:
        if ink not in self._styles:
            names = ("text", *ink.split())
            self._styles[ink] = Style.combine(Style.parse(self._inks[name]) for name in names)
        return self._styles[ink]


def _painted(inks: dict[str, str], tiles: str, on_tile: str, pawns: str, on_pawn: str) -> Palette:
    for hue, colour in zip(HUES, tiles.split(), strict=True):
        inks[hue] = f"{on_tile} on {colour}"
    for seat, colour in enumerate(pawns.split()):
        inks[f"pawn-{seat}"] = f"bold {on_pawn} on {colour}"
        inks[f"player-{seat}"] = colour
    return Palette({"bold": "bold", "pointed": "reverse", **inks})


@cache
def palette(theme: str) -> Palette:
    """The inks of a theme."""
    if theme == "night":
        return _painted(
            {
                "text": "#e8e4d8 on #16191c",
                "muted": "#98a0a6",
                "accent": "bold #f0c55a",
                "warning": "bold #ff9f7f",
                "cursor": "bold #16191c on #f0c55a",
                "wall": "#c9a66b",
                "plain": "#c9cdc4 on #2b3034",
                "trail": "#fff3c4 on #6b5d1f",
                "home": "bold #2a2000 on #f0c55a",
                "die": "bold #16191c on #f4f1e6",
            },
            tiles="#1f7a48 #2264ad #ad6214 #12788a #7247b5 #5d6574 #a82c3a #a83f8a #6b7a14 #7d5238",
            on_tile="#ffffff",
            pawns="#ff8787 #5fd7ff #ffff5f #87ff87 #ff87ff #ffffff "
            "#ffaf5f #afafff #5fffd7 #d7d787 #ffd7d7 #87afd7",
            on_pawn="#000000",
        )
    if theme == "day":
        return _painted(
            {
                "text": "#2b2620 on #fdfbf3",
                "muted": "#6b655a",
                "accent": "bold #9a4d00",
                "warning": "bold #b3261e",
                "cursor": "bold #ffffff on #9a4d00",
                "wall": "#8a5f28",
                "plain": "#4a443a on #e9e7e2",
                "trail": "#3d3200 on #ffe98a",
                "home": "bold #2a2000 on #f5c23d",
                "die": "bold #ffffff on #3a342c",
            },
            tiles="#a5dfa8 #a9cdfa #fbc98a #96dfe3 #d0b8f7 #bfc2c9 #f7a8a8 #f7b5e0 #d5dd86 #d9b89c",
            on_tile="#1c1814",
            pawns="#d70000 #005fd7 #007a00 #8700af #af5f00 #000000 "
            "#007a87 #d7005f #5f5f00 #000087 #5f0000 #5f5f87",
            on_pawn="#ffffff",
        )
    return _terminal_palette()


def _terminal_palette() -> Palette:
    """The terminal's own colours. Its background is unknown, so reverse video makes contrast."""
    colours = ("green", "blue", "black on yellow", "cyan", "magenta", "default", "red")
    inks = dict.fromkeys(("muted", "wall", "plain"), "none")
    inks |= dict.fromkeys(("bold", "accent", "warning", "home"), "bold")
    inks |= dict.fromkeys(("cursor", "die"), "bold reverse")
    inks |= {"text": "default on default", "trail": "bold", "pointed": "reverse"}
    for number, hue in enumerate(HUES):
        colour = colours[number % len(colours)]
        inks[hue] = colour if " on " in colour else f"bold {colour}"
    for seat, colour in enumerate(("red", "cyan", "green", "magenta", "default", "blue") * 2):
        inks[f"pawn-{seat}"] = f"bold reverse {colour}"
        inks[f"player-{seat}"] = colour
    return Palette(inks)


def _theme(name: str, dark: bool, background: str, text: str, accent: str, muted: str) -> Theme:
    return Theme(
        name=name,
        dark=dark,
        ansi=name == "terminal",
        primary=accent,
        accent=accent,
        foreground=text,
        background=background,
        surface=background,
        panel=background,
        variables={
            "cursor-style": "bold underline" if name == "terminal" else "bold",
            "border": muted,
            "text-muted": muted,
            "ansi-background": "ansi_default",
            "ansi-foreground": "ansi_default",
        },
    )


THEMES = (
    _theme("night", True, "#16191c", "#e8e4d8", "#f0c55a", "#98a0a6"),
    _theme("day", False, "#fdfbf3", "#2b2620", "#9a4d00", "#6b655a"),
    _theme("terminal", True, *["ansi_default"] * 4),
)
