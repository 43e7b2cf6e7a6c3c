"""`goose-tui check`."""

import sys
from collections.abc import Iterator

import click
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from textual.color import TRANSPARENT

from goose_tui.art.library import in_every_size
from goose_tui.cli.language import say, translator
from goose_tui.cli.odds import solve
from goose_tui.cli.options import language_option
from goose_tui.engine import START, Artwork, GooseError, Rules, State
from goose_tui.i18n.messages import N_, _, ngettext, sentences
from goose_tui.narration.chances import outlook, warning
from goose_tui.narration.squares import brief, families, typical
from goose_tui.odds import DEFAULT_MARGIN
from goose_tui.storage.boards import load_variant
from goose_tui.terminal.capabilities import Capabilities
from goose_tui.terminal.filter import TerminalFilter, to_ascii
from goose_tui.ui.board.drawn import drawing
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.painted.painting import painting
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.board.square_styles import square_styles
from goose_tui.ui.widgets.runs import Run, Runs, runs_of

_WIDTH = 78
_MAX_WIDTH, _MAX_HEIGHT = 120, 40  # of a painted board
_PLAYER_COUNTS = (2, 3, 4)


@click.command(help=N_("Check a variant file and draw its board."))
@click.argument("file")
@language_option
def check(file: str) -> None:
    rules = Rules.of(load_variant(file))
    say(rules.variant.name, "")
    _show(rules)
    say("")
    some_endless = False
    for players in _PLAYER_COUNTS:
        chances = solve(rules, State.at(rules, [START] * players), DEFAULT_MARGIN)
        label = ngettext("{count} player:", "{count} players:", players)
        say(sentences(label, outlook(chances), warning(chances)))
        some_endless |= chances.endless > 0
        if players == _PLAYER_COUNTS[0] and chances.exact and chances.endless > 1 - 1e-9:
            raise GooseError(
                _(
                    "A game of two on {board} is endless: a pawn could finish alone, but together "
                    "they undo each other's moves for ever. Change a jump, or set "
                    'collision = "share" under [rules].',
                    board=rules.variant.name,
                )
            )
    if some_endless:
        say("", _("This board can be played, but some games may never end."))
    else:
        say("", _("This board can be played."))


def _show(rules: Rules) -> None:
    """The painted board on a terminal that can show it, and otherwise the drawn one."""
    capabilities = Capabilities.local(ascii_only="utf" not in sys.stdout.encoding.lower())
    if sys.stdout.isatty() and (palette := capabilities.palette("auto")):
        console, colours = Console(color_system="truecolor"), TerminalFilter(capabilities)
        for line in _painted(rules, min(console.width, _MAX_WIDTH), palette):
            segments = [Segment(text, Style.parse(style)) for text, style in line]
            console.print(Segments([*colours.apply(segments, TRANSPARENT), Segment.line()]))
    else:
        texts = ("".join(run.text for run in line).rstrip() for line in _drawn(rules))
        say(*(to_ascii(text) if capabilities.ascii_only else text for text in texts))


def _drawn(rules: Rules) -> list[Runs]:
    spiral, translate = fit(rules.variant.finish, _WIDTH - 10, 24), translator()
    board = drawing(rules, spiral, translate).lines(BoardFrame())
    return [*board, (), *_legend(rules)]


def _legend(rules: Rules) -> Iterator[Runs]:
    """A line for each kind of square."""
    for family in families(rules):
        square = typical(family)
        words = _("{square}: {effect}", square=square.name, effect=brief(family))
        yield (Run(f"{square_styles(rules)[square.group].glyph} {translator()(words)}"),)


def _painted(rules: Rules, width: int, palette: str) -> Iterator[Runs]:
    """The board, its legend, and each of its own pictures in every size."""
    variant, translate = rules.variant, translator()
    board = painting(rules, fit(variant.finish, width, _MAX_HEIGHT), translate).lines(BoardFrame())
    yield from (runs_of(line, palette) for line in board)
    yield ()
    yield from _legend(rules)
    for artwork in dict.fromkeys(square.picture for square in variant.squares):
        if isinstance(artwork, Artwork):
            yield from ((), (Run(artwork.name, "bold"),))
            yield from (runs_of(line, palette) for line in in_every_size(artwork))
