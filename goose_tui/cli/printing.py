"""`goose-tui print`."""

import os
from pathlib import Path

import click

from goose_tui.cli.language import say, translator, usage_error
from goose_tui.cli.options import rules_options, stakes_option
from goose_tui.engine import GooseError, Rules
from goose_tui.i18n.messages import N_, _, sentences
from goose_tui.i18n.text import fold
from goose_tui.paper.pages import board_alone, whole_page
from goose_tui.storage.files import write_atomically
from goose_tui.storage.problems import cannot_write, shown_path

_SUFFIXES = (".html", ".htm", ".svg")


@click.command(
    "print",
    help=N_("Write a board and its rules to print."),
    epilog=N_(
        "FILE ends in .html for the board, the rule sheet, the stories and pawns to cut out, or in "
        ".svg for the board alone. Open it in a browser, and print from there."
    ),
)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@rules_options
@stakes_option
@click.option("--force", is_flag=True, help=N_("Replace FILE if it exists."))
def print_board(file: Path, rules: Rules, stakes: bool, force: bool) -> None:
    _check_target(file, force)
    if fold(file.suffix) == ".svg":
        text = board_alone(rules, translator())
    else:
        text = whole_page(rules, stakes, translator())
    try:
        write_atomically(file, text.encode(), mode=0o666)
    except OSError as error:
        raise GooseError(cannot_write(file, error)) from error
    say(
        _(
            "{board} is in {file}. Open it in a browser, and print it.",
            board=rules.variant.name,
            file=shown_path(file),
        )
    )


def _check_target(file: Path, force: bool) -> None:
    shown = shown_path(file)
    if fold(file.suffix) not in _SUFFIXES:
        problem = _("FILE is the page to write, so it must end in .html or .svg.")
        line = f"goose-tui print board.html --variant {shown if file.suffix == '.toml' else 'fair'}"
        pdf = _("A browser can print that to a PDF.") if fold(file.suffix) == ".pdf" else ""
        raise usage_error(sentences(problem, pdf, _("For example: {line}", line=line)))
    for folder in (file.parent, Path(os.path.realpath(file)).parent):
        if not os.path.isdir(folder):  # noqa: PTH112 (it never raises)
            raise GooseError(_("There is no folder {folder}.", folder=shown_path(folder)))
    if os.path.isdir(file):  # noqa: PTH112
        raise GooseError(_("{file} is a folder. Name a file.", file=shown))
    if os.path.lexists(file) and not force:
        raise GooseError(
            _("{file} exists already. Add --force to replace it, or name another.", file=shown)
        )
