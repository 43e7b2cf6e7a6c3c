"""Typed commands: how a line finds one, and those that work everywhere."""

from collections.abc import Callable, Iterable, Iterator
from inspect import isawaitable
from typing import NamedTuple

from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import COLON, Text, Words, _, either, sentences, series
from goose_tui.i18n.text import fold, quoted
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.plain.voice import Voice
from goose_tui.rooms import RefusedError

_BY_INITIAL = ("all", "explain", "help", "last", "new", "quit", "rules", "undo")
ALIASES = {
    **{name[0]: (name,) for name in _BY_INITIAL},
    **dict.fromkeys(("w", "where", "who"), ("where", "who")),
    "?": ("help",),
    "add": ("add", "join"),
    "remove": ("remove", "leave"),
    "playon": ("play-on",),
}
"""These mean the same in every language."""


class Command(NamedTuple):
    """A word that can be typed. `run` may be a coroutine."""

    meaning: Words
    run: Callable[..., object]
    takes: Text = ""
    """What may follow the word, such as `NAME`. With that, `run` is given the rest of the line."""


Commands = dict[str, Command]
"""By their English words."""


async def run_command(line: str, commands: Commands, voice: Voice) -> None:
    """Run the command that a line begins with, or raise a `GooseError`."""
    word, *more = line.split(maxsplit=1)
    rest, match_word = "".join(more).strip(), voice.match_word(word, COMMANDS) or fold(word)
    names = (name for name in ALIASES.get(match_word, (match_word,)) if name in commands)
    if (command := commands.get(next(names, ""))) is None:
        problem = _("{word} is no command.", word=quoted(word))
        words = {name: COMMANDS[name] for name in commands}
        raise RefusedError(sentences(problem, voice.suggestion(word, words)))
    if rest and not command.takes:
        raise RefusedError(_("Nothing may follow {word}.", word=quoted(word)))
    result = command.run(rest) if command.takes else command.run()
    if isawaitable(result):
        await result


def common_commands(
    voice: Voice, say_help: Callable[[], None], end: Callable[[], None]
) -> Commands:
    codes = "|".join(LANGUAGES)
    return {
        "language": Command(_("hear the game in another language"), voice.set_language, codes),
        "help": Command(_("this list"), say_help),
        "quit": Command(_("stop for now"), end),
    }


def command_hint(names: Iterable[str]) -> Words:
    return _(
        "You can type {commands}, and {help} for much more.",
        commands=either(COMMANDS[name] for name in names),
        help=COMMANDS["help"],
    )


def help_lines(commands: Commands) -> Iterator[Text]:
    for name, (meaning, _run, takes) in commands.items():
        yield series(COLON, [series(" ", [COMMANDS[name], takes]), meaning])
