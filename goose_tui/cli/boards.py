"""`goose-tui rules`, `variants` and `check`."""

import sys
from collections.abc import Iterator
from textwrap import fill

import click

from goose_tui.cli.odds import solve
from goose_tui.cli.options import rules_options
from goose_tui.cli.output import say, translator
from goose_tui.engine import START, GooseError, Rules, State
from goose_tui.narration.chances import outlook, warning
from goose_tui.narration.sheet import sheet_lines
from goose_tui.odds import DEFAULT_MARGIN
from goose_tui.storage.paths import variants_folder
from goose_tui.storage.variants import catalogue, load_variant, variant_source
from goose_tui.text import printable
from goose_tui.ui.board.drawn.drawing import drawing
from goose_tui.ui.board.legend import Form, legends
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.board.tableau import Tableau
from goose_tui.ui.terminal.abilities import Abilities
from goose_tui.ui.terminal.ascii import to_ascii
from goose_tui.wording import _, ngettext, sentences, series

_WIDTH = 78
_INDENT = " " * 10
_TABLES = (2, 3, 4)


@click.command()
@rules_options
def rules(rules: Rules) -> None:
    """Print the rule sheet."""
    say(*sheet_lines(rules, translator()))


@click.command()
@click.argument("name", required=False)
def variants(name: str | None) -> None:
    """List the variants, or print one as a file to edit."""
    if name is not None:
        click.echo(variant_source(name).encode(), nl=False)  # TOML is UTF-8 in any locale
        return
    entries, broken = catalogue()
    for reference, board in entries:
        summary = ngettext(
            "{board} ({finish} squares, {count} die)",
            "{board} ({finish} squares, {count} dice)",
            board.dice,
            board=board.name,
            finish=board.finish,
        )
        say(series(" ", [f"{printable(reference):<9}", summary]))
        if board.about:
            say(fill(board.about, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT))
    say("", _("Your own boards go in {folder}", folder=printable(str(variants_folder()))))
    for error in broken:
        say("", error.words, err=True)


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Check a variant file and draw its board."""
    table = Rules.of(load_variant(file))
    say(table.variant.name, "", *_picture(table), "")
    some_endless = False
    for players in _TABLES:
        chances = solve(table, State.at(table, [START] * players), DEFAULT_MARGIN)
        label = ngettext("{count} player:", "{count} players:", players)
        say(sentences(label, outlook(chances), warning(chances)))
        some_endless |= chances.endless > 0
        if players == _TABLES[0] and chances.exact and chances.endless > 1 - 1e-9:
            raise GooseError(
                _(
                    "A game of two on {board} is endless: a pawn could finish alone, but together "
                    "they undo each other's moves for ever. Change a jump, or set "
                    'collision = "share" under [rules].',
                    board=table.variant.name,
                )
            )
    if some_endless:
        say("", _("This board can be played, but some games may never end."))
    else:
        say("", _("This board can be played."))


def _picture(table: Rules) -> Iterator[str]:
    finish, translate = table.variant.finish, translator()
    board = drawing(table, fit(finish, _WIDTH - 10, 24), translate).lines(Tableau())
    unicode = not Abilities.local().ascii_only and "utf" in sys.stdout.encoding.lower()
    for line in (*board, (), *legends(table, _WIDTH, None, translate)[Form.EFFECTS]):
        text = "".join(run.text for run in line).rstrip()
        yield text if unicode else to_ascii(text)
