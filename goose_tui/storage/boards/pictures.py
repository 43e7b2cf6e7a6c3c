"""The `[[picture]]` tables, in which a board draws pictures of its own."""

from typing import Any

from goose_tui.art.palette import CLEAR, GROUNDS, LETTERS
from goose_tui.engine import Artwork, Variant
from goose_tui.i18n.messages import _, either, sentences
from goose_tui.i18n.text import quoted
from goose_tui.storage import values
from goose_tui.storage.checker import Checker
from goose_tui.storage.problems import Problem, ReadError

MAX_PICTURES, MAX_SIZES, MAX_WIDTH, MAX_HEIGHT = 40, 6, 19, 17
_DEFAULT_GROUND = "meadow"


def read_pictures(board: Checker) -> dict[str, Artwork]:
    """The board's pictures by name. Invalid ones are included, so their squares report nothing."""
    pictures: dict[str, Artwork] = {}
    tables = board.tables("picture")
    if len(tables) > MAX_PICTURES:
        what = _("The board draws more than {most} pictures.", most=MAX_PICTURES)
        board.add_problem("picture", what, _("Take some out, or use the gallery's."))
    for table in tables:
        table.allow(("name", "ground", "sizes"))
        table.require(name='"volcano"', sizes="['''.r. rrr nnn''']")
        name = table.get("name", _name)
        ground = table.get("ground", values.choice, GROUNDS) or _DEFAULT_GROUND
        sizes = table.each("sizes", _grid)
        if "sizes" in table.given and not 0 < len(table.as_list("sizes")) <= MAX_SIZES:
            fix = _("Give from 1 to {most} of them.", most=MAX_SIZES)
            table.add_problem("sizes", _("A picture has a grid for each of its sizes."), fix)
        if name in pictures:
            what = _("The picture {name} is given twice.", name=quoted(name))
            table.add_problem("name", what, _("Keep one of them, or rename one."))
        elif name:
            pictures[name] = Artwork(name, ground, tuple(sizes))
    return pictures


def picture_tables(variant: Variant) -> list[dict[str, Any]]:
    """The tables of those pictures that the squares use."""
    used = dict.fromkeys(square.picture for square in variant.squares)
    return [
        {"name": each.name, "ground": each.ground, "sizes": list(each.sizes)}
        for each in used
        if isinstance(each, Artwork)
    ]


def _name(value: object) -> str:
    """The name, normalised as a square's `picture` is."""
    return values.word(values.normal_form(values.word(value)))


def _grid(value: object) -> str:
    """One size of a picture, with a line for each row. Any white space separates rows."""
    if not isinstance(value, str):
        what = _("{value} is not a grid of letters.", value=values.shown(value))
        raise ReadError(Problem(what, _("Write its rows between ''' and ''', one to a line.")))
    rows = value.split()
    if not "".join(rows).strip(CLEAR):
        raise ReadError(Problem(_("This grid is empty."), _("Write at least one letter.")))
    for row in rows:
        if unknown := next((each for each in row if each not in CLEAR + LETTERS), None):
            what = _(
                "{letter} in the row {row} is no colour.", letter=quoted(unknown), row=quoted(row)
            )
            fix = _("Choose from {choices}.", choices=either(LETTERS))
            raise ReadError(Problem(what, sentences(fix, _("A dot lets the ground show."))))
        if len(row) != len(rows[0]):
            what = _(
                "The row {row} is {length} wide, and the first row is {width}.",
                row=quoted(row),
                length=len(row),
                width=len(rows[0]),
            )
            raise ReadError(Problem(what, _("Fill every row with dots, never with spaces.")))
    if len(rows[0]) > MAX_WIDTH or len(rows) > MAX_HEIGHT:
        what = _(
            "This grid is {width} wide and {height} high.", width=len(rows[0]), height=len(rows)
        )
        fix = _("Keep it within {width} by {height}.", width=MAX_WIDTH, height=MAX_HEIGHT)
        raise ReadError(Problem(what, fix))
    return "\n".join(rows)
