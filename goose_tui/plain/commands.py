"""Typed commands, and the voice that answers them."""

from collections.abc import Callable, Iterator, Mapping
from inspect import isawaitable
from typing import NamedTuple, TypeVar

from goose_tui.lobby import RefusedError
from goose_tui.text import fold, quoted
from goose_tui.wording import Text, Translator, Words, _, sentences, series, suggestion

Choice = TypeVar("Choice")

HOW_TO_CLAIM = _("If one of the seats is yours, type claim and its rejoin word.")
_BY_INITIAL = ("all", "explain", "help", "last", "new", "quit", "rules", "undo")
_ALIASES = {
    **{name[0]: (name,) for name in _BY_INITIAL},
    **dict.fromkeys(("w", "where", "who"), ("where", "who")),
    "?": ("help",),
    "add": ("add", "join"),
    "remove": ("remove", "leave"),
    "playon": ("play-on",),
}


class Voice(NamedTuple):
    """Says lines to one reader, in their language."""

    write_line: Callable[[str], object]
    translate: Translator

    def say(self, *lines: Text) -> None:
        for line in lines:
            self.write_line(self.translate(line))


class Command(NamedTuple):
    """A word that can be typed. `run` may be a coroutine."""

    meaning: Words
    run: Callable[..., object]
    takes: Text = ""
    """What may follow the word, such as `NAME`. With that, `run` is given the rest of the line."""


Commands = dict[str, Command]


async def obey(line: str, commands: Commands) -> None:
    """Run the command that a line begins with, in any letter case, or raise a `GooseError`."""
    word, rest = first_word(line)
    names = (name for name in _ALIASES.get(fold(word), (fold(word),)) if name in commands)
    if (command := commands.get(next(names, ""))) is None:
        problem = _("{word} is no command.", word=quoted(word))
        raise RefusedError(sentences(problem, suggestion(word, commands)))
    if rest and not command.takes:
        raise RefusedError(_("Nothing may follow {word}.", word=quoted(word)))
    result = command.run(rest) if command.takes else command.run()
    if isawaitable(result):
        await result


def first_word(line: str) -> tuple[str, str]:
    """A line's first word, and the rest."""
    word, *rest = line.split(maxsplit=1) or [""]
    return word, "".join(rest).strip()


def help_lines(commands: Commands) -> Iterator[Text]:
    for name, (meaning, _run, takes) in commands.items():
        yield series(": ", [series(" ", [name, takes]), meaning])


def one_of(word: str, choices: Mapping[str, Choice]) -> Choice:
    """The choice that a word names, in any letter case."""
    folded = {fold(name): choice for name, choice in choices.items()}
    if fold(word) not in folded:
        problem = _("{word} is unknown.", word=quoted(word)) if word else _("Say which one.")
        raise RefusedError(sentences(problem, suggestion(word, choices)))
    return folded[fold(word)]
