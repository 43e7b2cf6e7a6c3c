"""Fills the templates. They escape every value, so a board's words stay text."""

from collections.abc import Iterable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from goose_tui.art.library import gallery, picture_of, prop
from goose_tui.art.pawns import painted_pawn
from goose_tui.art.svg import smooth_svg
from goose_tui.engine import START, Rules, Square
from goose_tui.i18n.messages import Translator, _
from goose_tui.narration.sheet import rule_sheet
from goose_tui.paper.board import lettering, tiles
from goose_tui.paper.ribbon import HEIGHT, WIDTH, Point, Ribbon
from goose_tui.table import SHAPES

_PROPS = ("flag", "mother-goose", "gosling", "apple-tree", "tulip", "daisy", "tuft", "die-1")
_NOT_IN_XML = dict.fromkeys([0xFFFE, 0xFFFF], "\N{REPLACEMENT CHARACTER}")
_WORDS = {
    "game": _("Game of the Goose"),
    "start": _("Start"),
    "six": _("needs a 6"),
    "home": _("Home"),
    "own": _("Your own squares"),
    "drawing": _("Draw on any squares you like, and write here what happens on them."),
    "pawns": _("Pawns"),
    "cutting": _(
        "Cut along the dashes and fold along the dots. Glue the two ends together, one over the "
        "other, and the pawn stands. Coins and buttons do as well."
    ),
}


def board_alone(rules: Rules, translate: Translator) -> str:
    """The board as an SVG file."""
    return _render("board.svg", _board(rules, translate))


def whole_page(rules: Rules, stakes: bool, translate: Translator) -> str:
    """The board, the rule sheet, the stories and the pawns, as HTML that needs no other file."""
    sections = rule_sheet(rules, stakes)
    pictured = [each.square for section in sections for each in section.paragraphs if each.square]
    page = {"sections": sections, "pawns": [smooth_svg(painted_pawn(shape)) for shape in SHAPES]}
    return _render("page.html", _board(rules, translate, pictured) | page)


def _board(rules: Rules, translate: Translator, pictured: Iterable[Square] = ()) -> dict[str, Any]:
    """`pictured` has any other squares whose pictures the page shows."""
    variant, ribbon = rules.variant, Ribbon.of(rules.variant.finish)
    subjects = dict.fromkeys(map(picture_of, [*rules.squares.values(), *pictured]))
    ids = {subject: f"picture-{number}" for number, subject in enumerate(subjects)}
    pictures = {ids[subject]: gallery(subject) for subject in ids}
    pictures |= {name: prop(name) for name in _PROPS}
    return {
        "variant": variant,
        "is_blank": not rules.squares,
        "near_home": rules.near_home,
        "needs_six": rules.conventions.start == "six",
        "sheet": complex(WIDTH, HEIGHT),
        "ribbon": ribbon,
        "start": ribbon.cell(START),
        "tiles": list(tiles(rules, ribbon, translate)),
        "symbols": {name: smooth_svg(picture.sizes[-1]) for name, picture in pictures.items()},
        "ids": ids,
        "words": {key: translate(each) for key, each in _WORDS.items()},
        "translate": translate,
        "lettering": lettering,
        "picture_of": picture_of,
    }


def _render(template: str, values: dict[str, Any]) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: round(value, 2) if isinstance(value, float) else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["points"] = _points
    return templates.get_template(template).render(values).translate(_NOT_IN_XML)


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in points)
