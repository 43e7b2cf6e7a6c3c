"""Typed commands, and the base class of the plain mode's equivalents of screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from inspect import isawaitable
from typing import NamedTuple

from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import COLON, Text, Words, _, either, sentences, series
from goose_tui.i18n.text import fold, quoted
from goose_tui.plain.io import PlainIO
from goose_tui.plain.vocabulary import COMMANDS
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
    argument: Text = ""
    """What may follow the word, such as `NAME`. If set, `run` is given the rest of the line."""


Commands = dict[str, Command]
"""By their English words."""


class Prompt(ABC):
    """Takes typed lines. A subclass adds its commands to those that work everywhere."""

    def __init__(self, io: PlainIO) -> None:
        self.io = io
        self.say = io.say
        self.ended = False

    @abstractmethod
    def own_commands(self) -> Commands: ...

    def commands(self) -> Commands:
        meaning, codes = _("hear the game in another language"), "|".join(LANGUAGES)
        return self.own_commands() | {
            "language": Command(meaning, self.io.set_language, codes),
            "help": Command(_("this list"), self.say_help),
            "quit": Command(_("stop for now"), self._quit),
        }

    async def run_command(self, line: str) -> None:
        """Run the command that a line begins with, or raise a `GooseError`."""
        word, *more = line.split(maxsplit=1)
        rest, english = "".join(more).strip(), self.io.match_word(word, COMMANDS) or fold(word)
        commands = self.commands()
        names = (name for name in ALIASES.get(english, (english,)) if name in commands)
        if (command := commands.get(next(names, ""))) is None:
            problem = _("{word} is no command.", word=quoted(word))
            words = {name: COMMANDS[name] for name in commands}
            raise RefusedError(sentences(problem, self.io.suggestion(word, words)))
        if rest and not command.argument:
            raise RefusedError(_("Nothing may follow {word}.", word=quoted(word)))
        result = command.run(rest) if command.argument else command.run()
        if isawaitable(result):
            await result

    def say_help(self) -> None:
        for name, command in self.commands().items():
            usage = series(" ", [COMMANDS[name], command.argument])
            self.say(series(COLON, [usage, command.meaning]))

    def _quit(self) -> None:
        self.ended = True


def command_hint(names: Iterable[str]) -> Words:
    return _(
        "You can type {commands}, and {help} for much more.",
        commands=either(COMMANDS[name] for name in names),
        help=COMMANDS["help"],
    )
