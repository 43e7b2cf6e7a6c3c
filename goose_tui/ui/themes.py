"""The colours of all that is not painted, as variables of a theme. The rest only names them.

Most of the game's own variables are whole styles, such as `$pawn-heart`, for use in `Content`.
"""

from textual.theme import Theme

from goose_tui.art.palette import INK, PAINTS, RGB
from goose_tui.table import SHAPES

HUES = ("green", "blue", "orange", "teal", "purple", "grey", "red", "pink", "olive", "brown")


def _theme(
    name: str, *, background: str, text: str, muted: str, accent: str, warning: str, **styles: str
) -> Theme:
    variables = {
        "text-muted": muted,
        "border": muted,
        "footer-key-foreground": accent,
        "footer-description-foreground": text,
        "block-cursor-foreground": background,
        "block-cursor-background": accent,
        "block-cursor-text-style": "bold",
        "notice": f"bold reverse {accent}",
        "news": f"bold {accent}",
    }
    return Theme(
        name,
        dark=name != "day",
        ansi=name == "terminal",
        primary=accent,
        accent=accent,
        warning=warning,
        foreground=text,
        background=background,
        surface=background,
        panel=background,
        variables=variables | {key.replace("_", "-"): style for key, style in styles.items()},
    )


def _tiles(style: str, colours: str) -> dict[str, str]:
    pairs = zip(HUES, colours.split(), strict=True)
    return {f"tile-{hue}": style.format(colour) for hue, colour in pairs}


def _pawns(style: str, colours: list[str]) -> dict[str, str]:
    """For each shape, the style of its pawn among text."""
    pairs = zip(SHAPES, colours, strict=True)
    return {f"pawn-{shape}": style.format(colour) for shape, colour in pairs}


def _players(colours: list[str]) -> dict[str, str]:
    """For each shape, a colour that shows on the theme's background."""
    return {f"player-{shape}": colour for shape, colour in zip(SHAPES, colours, strict=True)}


_BRIGHT = [RGB["day"][PAINTS[shape]] for shape in SHAPES]
_SHADED = [RGB["day"][PAINTS[f"{shape}-shade"]] for shape in SHAPES]
_PAWNS = _pawns(f"bold {RGB['day'][INK]} on {{}}", _BRIGHT)
_HUE_NAMES = (
    "red blue default green magenta red magenta default cyan green cyan blue "
    "default red magenta green"
)
_ANSI = [f"ansi_{name}" for name in _HUE_NAMES.split()]
_ANSI_INKS = {"ansi_default": "ansi_default", "ansi_green": "ansi_black", "ansi_cyan": "ansi_black"}

NIGHT = _theme(
    "night",
    background="#131d18",
    text="#e8e4d8",
    muted="#9aab9f",
    accent="#f0c55a",
    warning="#ff9f7f",
    wall="#c9a66b",
    hedge=RGB["night"][PAINTS["hedge"]],
    die="bold #131d18 on #f4f1e6",
    tile_plain="#c9cdc4 on #2b3034",
    tile_trail="#fff3c4 on #6b5d1f",
    tile_home="bold #2a2000 on #f0c55a",
    **_tiles(
        "#ffffff on {}",
        "#1f7a48 #2264ad #ad6214 #12788a #7247b5 #5d6574 #a82c3a #a83f8a #6b7a14 #7d5238",
    ),
    **_PAWNS,
    **_players(_BRIGHT),
)

DAY = _theme(
    "day",
    background="#fdfbf3",
    text="#2b2620",
    muted="#6b655a",
    accent="#9a4d00",
    warning="#b3261e",
    wall="#8a5f28",
    hedge=RGB["day"][PAINTS["hedge"]],
    die="bold #ffffff on #3a342c",
    tile_plain="#4a443a on #e9e7e2",
    tile_trail="#3d3200 on #ffe98a",
    tile_home="bold #2a2000 on #f5c23d",
    **_tiles(
        "#1c1814 on {}",
        "#a5dfa8 #a9cdfa #fbc98a #96dfe3 #d0b8f7 #bfc2c9 #f7a8a8 #f7b5e0 #d5dd86 #d9b89c",
    ),
    **_PAWNS,
    **_players(_SHADED),
)

# The terminal's own colours. Its background is unknown, so reverse video makes the contrast.
TERMINAL = _theme(
    "terminal",
    background="ansi_default",
    text="ansi_default",
    muted="ansi_default",
    accent="ansi_default",
    warning="ansi_default",
    ansi_background="ansi_default",
    ansi_foreground="ansi_default",
    block_cursor_text_style="bold underline",  # an `OptionList` cannot show reverse video
    wall="ansi_default",
    hedge="ansi_default",
    die="bold reverse",
    tile_plain="ansi_default",
    tile_trail="bold",
    tile_home="bold",
    **_tiles(
        "bold {}",
        "ansi_green ansi_blue ansi_yellow ansi_cyan ansi_magenta "
        "ansi_default ansi_red ansi_green ansi_blue ansi_yellow",
    )
    | dict.fromkeys(("tile-orange", "tile-brown"), "ansi_black on ansi_yellow"),
    **_pawns(
        "bold reverse {}", [f"{c} on {_ANSI_INKS.get(c, 'ansi_bright_white')}" for c in _ANSI]
    ),
    **_players(_ANSI),
)

THEMES = (NIGHT, DAY, TERMINAL)
