"""Chooses a command's language, and translates its output and Click's own."""

import gettext
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from goose_tui.i18n.languages import CATALOGUES, DOMAIN, LANGUAGES, system_language, translator_for
from goose_tui.i18n.messages import ENGLISH, N_, Text, Translator, ngettext
from goose_tui.i18n.text import fold
from goose_tui.storage.settings import SettingsFile

_CLICK_MESSAGES = (
    N_("Aborted!"),
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Show this message and exit."),
    N_("Show the version and exit."),
    N_("Try '{command} {option}' for help."),
    N_("Error: {message}"),
    N_("Invalid value for {param_hint}: {message}"),
    N_("Missing argument"),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Option {name!r} does not take a value."),
    ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
    ngettext(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1
    ),
    ngettext(
        "Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1
    ),
)
"""Click looks these up by itself. They are listed so that the catalogues have them."""


def translator() -> Translator:
    """The user's language, which is stored as the context's object."""
    context = click.get_current_context(silent=True)
    return (context and context.find_object(Translator)) or ENGLISH


def set_language(language: str) -> None:
    """Switch to a language that the player has chosen since the command began."""
    if language != translator().language:
        click.get_current_context().obj = translator_for(language)
        os.environ["LANGUAGE"] = language  # for Click's own words, as in `click_language`


def is_at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(*lines: Text, err: bool = False) -> None:
    for line in lines:
        click.echo(translator()(line), err=err)


def usage_error(words: Text) -> click.UsageError:
    """An error that Click shows after the command's usage."""
    return click.UsageError(translator()(words))


def language_for(arguments: Sequence[str]) -> str:
    """From the flag, the settings or the system. It is needed before parsing, for usage errors."""
    parser = click.Command(None, params=[click.Option(["--language"])], add_help_option=False)
    found = parser.make_context(
        None, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    if found.args[:1] == ["serve"]:
        return ENGLISH.language
    if (asked := fold(found.params["language"] or "")) in LANGUAGES:
        return asked
    return SettingsFile().language() or system_language()


@contextmanager
def click_language(language: str) -> Iterator[None]:
    """Click uses gettext's default domain, which takes its language only from the environment."""
    gettext.bindtextdomain(gettext.textdomain(DOMAIN), CATALOGUES)
    before = os.environ.get("LANGUAGE", "")
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        os.environ["LANGUAGE"] = before


class _HelpFormatter(click.HelpFormatter):
    def write_text(self, text: str) -> None:
        super().write_text(gettext.gettext(text))

    def write_dl(self, rows: Iterable[tuple[str, str]], *limits: Any, **named: Any) -> None:
        translated = [(term, meaning and gettext.gettext(meaning)) for term, meaning in rows]
        super().write_dl(translated, *limits, **named)


class TranslatingContext(click.Context):
    """Translates the help texts that are marked with `N_`."""

    formatter_class = _HelpFormatter
