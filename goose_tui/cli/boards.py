"""`goose-tui rules` and `variants`."""

from textwrap import fill

import click

from goose_tui.cli.language import say, translator
from goose_tui.cli.options import language_option, rules_options
from goose_tui.engine import Rules
from goose_tui.i18n.messages import N_, _, ngettext, series
from goose_tui.i18n.text import printable
from goose_tui.narration.sheet import sheet_lines
from goose_tui.storage.boards import board_source, catalogue
from goose_tui.storage.paths import variants_folder

_WIDTH = 78
_INDENT = " " * 10


@click.command(help=N_("Print the rule sheet."))
@rules_options
def rules(rules: Rules) -> None:
    say(*sheet_lines(rules, translator()))


@click.command(help=N_("List the variants, or print one as a file to edit."))
@click.argument("name", required=False)
@language_option
def variants(name: str | None) -> None:
    if name is not None:
        click.echo(board_source(name).encode(), nl=False)  # TOML is UTF-8 in any locale
        return
    entries, broken = catalogue()
    for reference, board in entries:
        summary = ngettext(
            "{board} ({finish} squares, {count} die)",
            "{board} ({finish} squares, {count} dice)",
            Rules.of(board).dice,
            board=board.name,
            finish=board.finish,
        )
        say(series(" ", [f"{printable(reference):<9}", summary]))
        if about := translator()(board.about):
            say(fill(about, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT))
    say("", _("Your own boards go in {folder}", folder=printable(str(variants_folder()))))
    for error in broken:
        say("", error.words, err=True)
