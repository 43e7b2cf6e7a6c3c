"""`goose-tui rules`, `variants` and `check`."""

import sys
from collections.abc import Iterator
from textwrap import fill

import click

from goose_tui.cli.odds import solve
from goose_tui.cli.options import rules_options
from goose_tui.engine import START, GooseError, Rules, State
from goose_tui.narration.chances import outlook, warning
from goose_tui.narration.sheet import sheet_lines
from goose_tui.odds import DEFAULT_MARGIN
from goose_tui.storage.paths import variants_folder
from goose_tui.storage.variants import catalogue, load_variant, variant_source
from goose_tui.text import counted, printable

_WIDTH = 78
_TABLES = (2, 3, 4)


@click.command()
@rules_options
def rules(rules: Rules) -> None:
    """Print the rule sheet."""
    click.echo("\n".join(sheet_lines(rules, _WIDTH)))


@click.command()
@click.argument("name", required=False)
def variants(name: str | None) -> None:
    """List the variants, or print one as a file to edit."""
    if name is not None:
        click.echo(variant_source(name).encode(), nl=False)  # TOML is UTF-8 in any locale
        return
    found = catalogue()
    for entry in found.entries:
        board = entry.variant
        size = f"{board.finish} squares, {counted(board.dice, 'die', 'dice')}"
        click.echo(f"{printable(entry.reference):<9} {board.name} ({size})")
        if board.about:
            click.echo(
                fill(board.about, _WIDTH, initial_indent=" " * 10, subsequent_indent=" " * 10)
            )
    click.echo(f"\nYour own boards go in {printable(str(variants_folder()))}")
    for error in found.broken:
        click.echo(f"\n{error}", err=True)


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Check a variant file and draw its board."""
    table = Rules.of(load_variant(file))
    click.echo(f"{table.variant.name}\n")
    click.echo("\n".join(_picture(table)) + "\n")
    some_endless = False
    for players in _TABLES:
        chances = solve(table, State.at(table, [START] * players), DEFAULT_MARGIN)
        click.echo(f"{players} players: {outlook(chances)} {warning(chances)}".rstrip())
        some_endless |= chances.endless > 0
        if players == _TABLES[0] and chances.exact and chances.endless > 1 - 1e-9:
            raise GooseError(
                f"A game of two on {table.variant.name} is endless: a pawn could finish alone, but "
                "together they undo each other's moves for ever. Change a jump, or set "
                'collision = "share" under [rules].'
            )
    click.echo(f"\nThis board can be played{', but some games may never end' * some_endless}.")


def _picture(table: Rules) -> Iterator[str]:
    from goose_tui.ui.board.drawing import drawing
    from goose_tui.ui.board.legend import legend
    from goose_tui.ui.board.spiral import fit
    from goose_tui.ui.terminal.abilities import Abilities
    from goose_tui.ui.terminal.ascii import to_ascii

    board = drawing(table, fit(table.variant.finish, _WIDTH - 10, 24)).lines()
    unicode = not Abilities.local().ascii_only and "utf" in sys.stdout.encoding.lower()
    for line in (*board, (), *legend(table, _WIDTH, table.variant.finish)):
        text = "".join(run.text for run in line).rstrip()
        yield text if unicode else to_ascii(text)
