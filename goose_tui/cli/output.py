"""How the commands speak."""

import click

from goose_tui.wording import ENGLISH, Text, Translator


def translator() -> Translator:
    """The language of whoever runs the command, which a caller may give as the context's object."""
    context = click.get_current_context(silent=True)
    return (context and context.find_object(Translator)) or ENGLISH


def say(*lines: Text, err: bool = False) -> None:
    for line in lines:
        click.echo(translator()(line), err=err)


def wrong_call(words: Text) -> click.UsageError:
    """An error that Click shows after the command's usage."""
    return click.UsageError(translator()(words))
