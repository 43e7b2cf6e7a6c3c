"""The rule sheet, with each kind of square pictured beside its rule."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from goose_tui.art.canvas import Canvas
from goose_tui.art.library import gallery, picture_of
from goose_tui.art.palette import PAINTS
from goose_tui.engine import Rules, Square
from goose_tui.i18n.messages import N_, Translator
from goose_tui.narration.sheet import Paragraph, rule_sheet
from goose_tui.terminal.cells import wrapped
from goose_tui.ui.app import GooseApp
from goose_tui.ui.board.square_styles import square_styles
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.keys import PRINT_KEY, under, with_priority
from goose_tui.ui.widgets.runs import Run, Runs, runs_of, split_after, strip_of, width_of

_LARGE = Size(90, 30)
_COLUMN, _LARGE_COLUMN = 34, 48  # the least widths


class RuleSheet(Dialog[None]):
    """Everything about one table's rules."""

    BINDINGS = with_priority(
        Binding("escape,r,enter,space", "close", N_("Close"), id="close"), PRINT_KEY
    )

    def __init__(self, rules: Rules, stakes: bool) -> None:
        super().__init__()
        self._rules = rules
        self._stakes = stakes

    def to_print(self) -> tuple[Rules, bool]:
        return self._rules, self._stakes

    def compose_box(self) -> ComposeResult:
        yield RulePages(self._rules, self._stakes)


class RulePages(ScrollView, can_focus=True):
    """Scrolls by the arrow keys, and by those of vi."""

    BINDINGS = [
        *under(
            N_("Scroll"),
            Binding("up,k", "scroll_up", N_("Scroll up"), id="scroll-up"),
            Binding("down,j", "scroll_down", N_("Scroll down"), id="scroll-down"),
        )
    ]

    app = getters.app(GooseApp)

    def __init__(self, rules: Rules, stakes: bool) -> None:
        super().__init__()
        self._rules = rules
        self._stakes = stakes
        self._lines: list[Runs] = []

    def on_resize(self) -> None:
        app, (width, height) = self.app, self.size
        is_large = width >= _LARGE.width and height >= _LARGE.height
        text_width = max(4, width - 2)  # beside the scrollbar
        self._lines = rule_pages(
            self._rules, self._stakes, text_width, is_large, app.palette, app.translate
        )
        self.virtual_size = Size(0, len(self._lines))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        runs = self._lines[y] if y < len(self._lines) else ()
        return strip_of(runs, self.visual_style, self.scrollable_content_region.width)


@lru_cache(maxsize=32)
def rule_pages(
    rules: Rules,
    stakes: bool,
    width: int,
    is_large: bool,
    palette: str | None,
    translate: Translator,
) -> list[Runs]:
    """The squares stand in as many columns as fit. With room, their pictures are larger."""
    lines: list[Runs] = []
    for heading, paragraphs in rule_sheet(rules, stakes):
        lines += [(Run(line, "bold $accent"),) for line in wrapped(translate(heading), width)]
        columns = max(1, width // (_LARGE_COLUMN if is_large else _COLUMN)) if palette else 1
        entries = [
            _entry(_tile(rules, each.square, is_large, palette), each, width // columns, translate)
            for each in paragraphs
            if each.square
        ]
        for first in range(0, len(entries), columns):
            lines += _side_by_side(entries[first : first + columns], width // columns)
        if entries and palette:
            lines.append(())
        for paragraph in paragraphs:
            if not paragraph.square:
                lines += _text(paragraph, width, translate)
        if lines[-1]:
            lines.append(())
    return lines[:-1]


def _tile(rules: Rules, square: Square, is_large: bool, palette: str | None) -> list[Runs]:
    """A square as it looks on the board."""
    if palette is None:
        square_style = square_styles(rules)[square.group]
        return [(Run(f" {square_style.glyph} ", square_style.style),)]
    picture = gallery(picture_of(square))
    canvas = Canvas(*((17, 7) if is_large else (9, 4)), PAINTS[picture.ground])
    sprite = picture.nearest(canvas.width - 2, canvas.height - 1)
    top = (canvas.height - sprite.height + 1) // 2
    canvas.draw(sprite, (canvas.width - sprite.width) // 2, top)
    return [runs_of(line, palette) for line in canvas.lines()]


def _entry(tile: list[Runs], paragraph: Paragraph, width: int, translate: Translator) -> list[Runs]:
    indent = width_of(tile[0])
    space = max(2, width - indent - 2)
    if len(tile) == 1:
        text = list(_text(paragraph, space, translate))
    else:
        text = [(Run(line, "bold"),) for line in wrapped(translate(paragraph.lead), space)]
        text += [(Run(line),) for line in wrapped(translate(paragraph.text), space)]
        text = [()] * ((len(tile) - len(text)) // 2) + text
    rows = zip_longest(tile, text, fillvalue=())
    return [(*(picture or (Run(" " * indent),)), Run(" "), *words) for picture, words in rows]


def _side_by_side(entries: list[list[Runs]], width: int) -> Iterator[Runs]:
    for parts in zip_longest(*entries, fillvalue=()):
        yield tuple(run for part in parts for run in (*part, Run(" " * (width - width_of(part)))))


def _text(paragraph: Paragraph, width: int, translate: Translator) -> Iterator[Runs]:
    """A paragraph with its lead in bold. The lines after a lead's first are indented."""
    lead, text = translate(paragraph.lead), translate(paragraph.text)
    indent = "  " if lead else ""
    lines = wrapped(f"{lead} {text}".strip(), width - len(indent))
    for number, (bold, rest) in enumerate(split_after(len(lead), lines)):
        yield Run(indent if number else ""), Run(bold, "bold"), Run(rest)
