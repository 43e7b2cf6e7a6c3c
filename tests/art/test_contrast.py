"""Every pawn and number can be told from every ground, by WCAG's ratio, in each palette."""

from colorsys import rgb_to_hsv
from itertools import combinations
from math import dist

import pytest
from rich.color import Color
from rich.terminal_theme import DEFAULT_TERMINAL_THEME
from textual.style import Style

from goose_tui.art.palette import GROUNDS, INK, PAINTS, RGB, XTERM, ink_on
from goose_tui.art.pawns import pawn_sprite
from goose_tui.table import SHAPES
from goose_tui.ui.themes import DAY, NIGHT, TERMINAL

TEXT, SHAPE = 4.5, 3
UNDER_NUMBERS = (
    *GROUNDS,
    "path",
    "trail",
    "lawn",
    "yellow",
    "white",
    "cream",
    "orange",
)
UNDER_PAWNS = (*UNDER_NUMBERS, "hedge", "blue", "sky", "horizon", "hill", "grass")


@pytest.fixture(params=[(theme, depth) for theme in RGB for depth in ("true", "256")], ids=str)
def shown(request):
    """What a terminal shows for each pixel."""
    theme, depth = request.param
    return {
        pixel: (Color.from_ansi(XTERM[rgb]) if depth == "256" else Color.parse(rgb)).get_truecolor()
        for pixel, rgb in RGB[theme].items()
    }


def luminance(colour):
    linear = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    )
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", UNDER_NUMBERS)
def test_a_number_is_legible_on_every_ground(shown, name):
    ground = PAINTS[name]
    assert contrast(shown[ink_on(ground)], shown[ground]) >= TEXT


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawns_letter_and_outline_stand_out_from_its_colour(shown, shape):
    assert contrast(shown[INK], shown[PAINTS[shape]]) >= TEXT


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawn_stands_out_from_every_ground_by_its_outline_or_its_colour(shown, shape):
    for name in UNDER_PAWNS:
        ground = shown[PAINTS[name]]
        edge, body = contrast(shown[INK], ground), contrast(shown[PAINTS[shape]], ground)
        assert max(edge, body) >= (SHAPE if name in UNDER_NUMBERS else 2), name


def test_an_edge_can_be_seen_and_told_from_a_hedge(shown):
    path, edge, hedge = (shown[PAINTS[name]] for name in ("path", "edge", "hedge"))
    assert min(contrast(path, edge), contrast(edge, hedge)) >= 1.75


@pytest.mark.parametrize("theme", RGB)
def test_each_stand_in_among_256_has_its_colours_hue(theme):
    for rgb in RGB[theme].values():
        true, stand_in = (
            rgb_to_hsv(*each.get_truecolor().normalized)
            for each in (Color.parse(rgb), Color.from_ansi(XTERM[rgb]))
        )
        turn = abs(true[0] - stand_in[0]) * 360
        assert not stand_in[1] or min(turn, 360 - turn) <= 25, rgb


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawn_can_be_read_in_the_terminals_own_colours(shape):
    style = Style.parse(TERMINAL.variables[f"pawn-{shape}"])
    colours = [
        DEFAULT_TERMINAL_THEME.ansi_colors[each.ansi]
        for each in (style.foreground, style.background)
    ]
    assert style.foreground.ansi < 0 or contrast(*colours) >= SHAPE


def test_no_two_pawns_and_no_two_grounds_are_alike(shown):
    for names, least in ((SHAPES, 55), ((*GROUNDS, "path"), 30)):
        for one, other in combinations(names, 2):
            assert dist(shown[PAINTS[one]], shown[PAINTS[other]]) >= least, (one, other)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_pawn_is_outlined_all_round(shape):
    for size in (5, 7, 9, 11, 17):
        sprite = pawn_sprite(shape, "A", size).sprite
        stretches = (*sprite.strokes, *sprite.turned.strokes)
        assert {pixels[0] + pixels[-1] for _x, _y, pixels in stretches} == {INK * 2}


@pytest.mark.parametrize("theme", [DAY, NIGHT], ids=["day", "night"])
def test_words_are_legible_on_the_themes_background(theme):
    inks = (theme.foreground, theme.accent, theme.warning, theme.variables["text-muted"])
    background = Color.parse(theme.background).get_truecolor()
    assert all(contrast(Color.parse(ink).get_truecolor(), background) >= TEXT for ink in inks)
