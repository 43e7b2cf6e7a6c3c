"""How the commands speak."""

import os
import sys

import click

from goose_tui.languages import translator_for
from goose_tui.wording import ENGLISH, Text, Translator


def translator() -> Translator:
    """The language of whoever runs the command, which is the context's object."""
    context = click.get_current_context(silent=True)
    return (context and context.find_object(Translator)) or ENGLISH


def go_on_in(language: str) -> None:
    """The player has chosen another language since the command began."""
    if language != translator().language:
        click.get_current_context().obj = translator_for(language)
        os.environ["LANGUAGE"] = language  # for Click's own words, as in `click_speaking`


def is_at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(*lines: Text, err: bool = False) -> None:
    for line in lines:
        click.echo(translator()(line), err=err)


def wrong_call(words: Text) -> click.UsageError:
    """An error that Click shows after the command's usage."""
    return click.UsageError(translator()(words))
