"""The legend, made from the variant and the conventions in force."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache
from itertools import chain

from rich.cells import cell_len

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import gallery
from goose_tui.art.palette import RGB, ink_on
from goose_tui.engine import Rules, Square
from goose_tui.narration.squares import brief, families
from goose_tui.ui.board.looks import ground_of, looks, picture_of
from goose_tui.ui.cells import clip, pad
from goose_tui.ui.half_blocks import runs_of
from goose_tui.ui.runs import Run, Runs, width_of
from goose_tui.wording import Translator, _

Block = list[Runs]
"""Lines of runs: one entry, or a whole legend."""


class Form(IntEnum):
    """The forms of the legend, from the poorest to the richest."""

    SOME_NAMES = auto()
    NAMES = auto()
    EFFECTS = auto()
    SMALL_PICTURES = auto()
    PICTURES = auto()
    LARGE_PICTURES = auto()


_MUTED = "$text-muted"
_PICTURE_LINES = {Form.SMALL_PICTURES: 2, Form.PICTURES: 3, Form.LARGE_PICTURES: 4}
_SHORTEST = 2  # lines


@lru_cache(maxsize=64)
def legends(
    rules: Rules, width: int, palette: str | None, translate: Translator
) -> dict[Form, Block]:
    """The legend in each form, in their order. Without a palette, none has pictures."""
    entries = [
        (family[0], translate(family[0].name), translate(brief(rules, family)))
        for family in families(rules, by_picture=palette is not None)
    ]

    def in_words(square: Square, words: str) -> Block:
        swatch = _swatch(rules, square, palette)
        return [(swatch, Run(clip(f" {words}", width - len(swatch.text)), _MUTED))]

    names = _flowed((in_words(square, name) for square, name, _effect in entries), width)
    in_full = [
        in_words(square, translate(_("{square}: {effect}", square=name, effect=effect)))
        for square, name, effect in entries
    ]
    more = clip(translate(_("… and more: the rule sheet (r) has them all.")), width)
    shortest = names if len(names) <= _SHORTEST else [names[0], (Run(more, _MUTED),)]
    forms = {Form.SOME_NAMES: shortest, Form.NAMES: names, Form.EFFECTS: _flowed(in_full, width)}
    if palette:
        for form, lines in _PICTURE_LINES.items():
            forms[form] = _flowed((_pictured(*each, lines, palette) for each in entries), width)
    return forms


def _swatch(rules: Rules, square: Square, palette: str | None) -> Run:
    """The glyph that a drawn board has, or the number and the ground of a painted square."""
    look, ground = looks(rules.variant)[square.kind], ground_of(square)
    if palette is None:
        return Run(look.glyph, look.style)
    return Run(str(square.at), f"bold {RGB[palette][ink_on(ground)]} on {RGB[palette][ground]}")


def _pictured(square: Square, name: str, effect: str, lines: int, palette: str) -> Block:
    """A picture as the board has it, and two lines of words. The smallest has no margins."""
    is_smallest, side = lines == _PICTURE_LINES[Form.SMALL_PICTURES], lines * 2
    sprite = gallery(picture_of(square)).nearest(side - 1 if is_smallest else side, side)
    canvas = Canvas(sprite.width if is_smallest else side, lines, ground_of(square))
    canvas.draw(sprite, canvas.width - sprite.width, canvas.height - sprite.height)
    margin, width = "" if is_smallest else " ", max(cell_len(name), cell_len(effect))
    texts = [*[("", "")] * (lines - 3), (name, "bold"), (effect, _MUTED), ("", "")]
    return [
        (*runs_of(line, palette), Run(margin + pad(text, width), style))
        for line, (text, style) in zip(canvas.lines(), texts, strict=False)
    ]


def _flowed(entries: Iterable[Block], width: int) -> Block:
    """Entries of one height, side by side. They stand closer together if that saves a row."""
    entries = list(entries)
    return min((_rows(entries, Run(gap), width) for gap in ("  ", " ")), key=len)


def _rows(entries: Iterable[Block], gap: Run, width: int) -> Block:
    rows: list[Block] = []
    for entry in entries:
        if rows and width_of((*rows[-1][0], gap, *entry[0])) <= width:
            rows[-1] = [(*old, gap, *new) for old, new in zip(rows[-1], entry, strict=True)]
        else:
            rows.append(entry)
    return list(chain.from_iterable(rows))
