"""The legend, made from the variant and the conventions in force."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import gallery, ground_of, picture_of
from goose_tui.art.palette import RGB, ink_on
from goose_tui.engine import Rules, Square
from goose_tui.i18n.messages import Translator, _, press_or_tap
from goose_tui.narration.squares import MOST_FAMILIES, brief, families, kinds, typical
from goose_tui.terminal.cells import clip, wrapped
from goose_tui.ui.board.square_styles import square_styles
from goose_tui.ui.widgets.base import PixelView
from goose_tui.ui.widgets.runs import Run, Runs, runs_of, width_of

Block = list[Runs]
"""Lines of runs: one entry, or a whole legend."""


class LegendForm(IntEnum):
    """The forms of the legend, from the poorest to the richest."""

    SOME_EFFECTS = auto()
    EFFECTS = auto()
    """Each effect once, after the squares that have it."""
    NAMES = auto()
    """Each name, with its effect."""
    SMALL_PICTURES = auto()
    PICTURES = auto()
    LARGE_PICTURES = auto()


class _Entry(NamedTuple):
    square: Square
    name: str
    effect: str


_MUTED = "$text-muted"
_PICTURE_LINES = {
    LegendForm.SMALL_PICTURES: 2,
    LegendForm.PICTURES: 3,
    LegendForm.LARGE_PICTURES: 4,
}
_SHORTEST = 2  # lines
_LONGEST_LINE, _MOST_SWATCHES = 22, 3


@lru_cache(maxsize=64)
def legends(
    rules: Rules, width: int, palette: str | None, translate: Translator
) -> dict[LegendForm, Block]:
    """The legend in each form, in their order. Without a palette, none has pictures."""
    groups = families(rules, by_picture=palette is not None)
    entries: list[_Entry] = []
    by_effect: dict[str, dict[Run, None]] = {}
    for family in groups if len(groups) <= MOST_FAMILIES else kinds(rules):
        square, effect = typical(family), translate(brief(family))
        entries.append(_Entry(square, translate(square.name), effect))
        swatches = dict.fromkeys(_swatch(rules, each, palette) for each in family)
        by_effect.setdefault(effect, {}).update(swatches)
    terse = _flowed(
        (_in_words([*each], effect, width) for effect, each in by_effect.items()), width
    )
    more = clip(
        translate(press_or_tap(_("… and more: press r"), _("… and more: tap Rules"))), width
    )
    in_full = (
        _in_words(
            [_swatch(rules, square, palette)],
            translate(_("{square}: {effect}", square=name, effect=effect)),
            width,
        )
        for square, name, effect in entries
    )
    forms = {
        LegendForm.SOME_EFFECTS: terse
        if len(terse) <= _SHORTEST
        else [terse[0], (Run(more, _MUTED),)],
        LegendForm.EFFECTS: terse,
        LegendForm.NAMES: _flowed(in_full, width),
    }
    if palette:
        for form, lines in _PICTURE_LINES.items():
            forms[form] = _flowed(
                (_pictured(each, lines, width, palette) for each in entries), width
            )
    return forms


def _in_words(swatches: list[Run], words: str, width: int) -> Block:
    """Some squares, and what is said of them, which may take several lines."""
    lead = tuple(chain.from_iterable((each, Run(" ")) for each in swatches[:_MOST_SWATCHES]))
    if swatches[_MOST_SWATCHES:]:
        lead = (*lead[:-1], Run("… ", _MUTED))
    first, *others = wrapped(words, width - width_of(lead))
    indent = Run(" " * width_of(lead))
    return [(*lead, Run(first, _MUTED)), *((indent, Run(line, _MUTED)) for line in others)]


def _swatch(rules: Rules, square: Square, palette: str | None) -> Run:
    """The glyph that a drawn board has, or the number and the ground of a painted square."""
    square_style, ground = square_styles(rules.variant)[square.kind], ground_of(square)
    if palette is None:
        return Run(square_style.glyph, square_style.style)
    return Run(str(square.at), f"bold {RGB[palette][ink_on(ground)]} on {RGB[palette][ground]}")


def _pictured(entry: _Entry, lines: int, space: int, palette: str) -> Block:
    """A picture as the board has it, beside its words. The smallest has no margins."""
    is_smallest, side = lines == _PICTURE_LINES[LegendForm.SMALL_PICTURES], lines * 2
    sprite = gallery(picture_of(entry.square)).nearest(side - 1 if is_smallest else side, side)
    canvas = Canvas(sprite.width if is_smallest else side, lines, ground_of(entry.square))
    canvas.draw(sprite, canvas.width - sprite.width, canvas.height - sprite.height)
    margin = "" if is_smallest else " "
    name = wrapped(entry.name, min(_LONGEST_LINE, space - canvas.width - len(margin)))
    texts = [*(Run(margin + line, "bold") for line in name), Run(margin + entry.effect, _MUTED)]
    texts = [Run("")] * ((lines - len(texts)) // 2) + texts
    picture = [runs_of(line, palette) for line in canvas.lines()]
    picture += [(Run(" " * canvas.width),)] * (len(texts) - lines)
    texts += [Run("")] * (lines - len(texts))
    return [(*runs, text) for runs, text in zip(picture, texts, strict=True)]


def _flowed(entries: Iterable[Block], width: int) -> Block:
    """Entries side by side. They stand closer together if that saves a line."""
    entries = list(entries)
    return min((_rows(entries, gap, width) for gap in (2, 1)), key=len)


def _rows(entries: Iterable[Block], gap: int, width: int) -> Block:
    rows: list[Block] = []
    for entry in entries:
        left = max(map(width_of, rows[-1])) + gap if rows else width
        if left + max(map(width_of, entry)) <= width:
            pairs = zip_longest(rows[-1], entry, fillvalue=())
            rows[-1] = [(*old, Run(" " * (left - width_of(old))), *new) for old, new in pairs]
        else:
            rows.append(entry)
    return list(chain.from_iterable(rows))


class Legend(PixelView):
    """What each kind of square does, in the richest form that fits."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def draw(self) -> None:
        width, height = self.size
        forms = legends(self._rules, width, self.app.palette, self.app.translate).values()
        self.lines = next((form for form in reversed(forms) if len(form) <= height), [])
