"""What a live game and a replay have in common in the plain mode."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from goose_tui.lobby import Presence
from goose_tui.narration.log import standings, transcript
from goose_tui.narration.reasons import explained
from goose_tui.narration.seats import company
from goose_tui.narration.sheet import sheet_lines
from goose_tui.narration.summary import summary
from goose_tui.table import Beat, Table
from goose_tui.text import fold, quoted
from goose_tui.wording import Text, Translator, Words, _, either, sentences, series, suggestion

HOW_TO_CLAIM = _("If one of the seats is yours, type claim and its rejoin word.")
_BY_INITIAL = ("all", "explain", "help", "last", "new", "quit", "rules", "undo")
_ALIASES: dict[str, Sequence[str]] = {
    **{name[0]: [name] for name in _BY_INITIAL},
    **dict.fromkeys(("w", "where", "who"), ("where", "who")),
    "?": ["help"],
}


class Voice(NamedTuple):
    """Says lines to one reader, in their language."""

    write_line: Callable[[str], object]
    translate: Translator

    def say(self, *lines: Text) -> None:
        for line in lines:
            self.write_line(self.translate(line))


class Command(NamedTuple):
    """A word that can be typed, in full or as its first letter."""

    meaning: Words
    run: Callable[[], object]


def command_named(word: str, commands: Collection[str]) -> str:
    """The command that a word stands for: in any letter case, and by the same habits anywhere."""
    word = fold(word)
    return next((name for name in _ALIASES.get(word, ()) if name in commands), word)


def no_such_command(typed: str, commands: Iterable[str]) -> Text:
    return sentences(_("{word} is no command.", word=quoted(typed)), suggestion(typed, commands))


class Dialogue:
    """Takes typed lines and says what happened. Subclasses decide what an empty line does."""

    def __init__(self, table: Table, voice: Voice, told: int) -> None:
        self.table = table
        self.say = voice.say
        self.ended = False
        self._translate = voice.translate
        self._told = told
        """How many of the game's steps have been said."""

    def commands(self) -> dict[str, Command]:
        return {
            "where": Command(_("where everyone stands"), self.say_standings),
            "last": Command(_("the last turn again"), self.say_last_turn),
            "explain": Command(_("the last turn, with the rule behind each step"), self._explain),
            "rules": Command(_("the rule sheet"), self._read_rules),
            "help": Command(_("this list"), self.say_help),
            "quit": Command(_("leave"), self._quit),
        }

    def presences(self) -> tuple[Presence, ...]:
        return tuple(map(Presence.of, self.table.setup.seats))

    def hear(self, line: str) -> None:
        """Act on one typed line."""
        word, commands = fold(line), self.commands()
        if command := commands.get(command_named(word, commands)):
            command.run()
        elif not word or word[0].isdigit():
            self.proceed(word)
        else:
            self.say(no_such_command(line.strip(), commands))

    def proceed(self, dice: str) -> None:
        """Act on an empty line, or on one that begins with a digit."""
        raise NotImplementedError

    def introduce(self) -> None:
        setup = self.table.setup
        board, players = setup.rules.variant.name, company(setup.names, self.presences())
        self.say(_("Game of the Goose: {board}, with {players}.", board=board, players=players))
        self.say(_("You can type {commands}.", commands=either(self.commands())))

    def tell_up_to(self, end: int) -> None:
        """Say the steps before `end` that have not been said, and the summary after the last."""
        news, self._told = self.table.timeline.beats[self._told : end], end
        self.say(*transcript(self.table.setup, news, self._translate))
        if news and news[-1].step.state.over:
            self.say(*summary(self.table.setup, self.table.game))

    def say_standings(self) -> None:
        setup, state = self.table.setup, self.table.timeline.beats[self._told - 1].step.state
        self.say(*standings(setup, state))
        for name, presence in zip(setup.names, self.presences(), strict=True):
            if presence is Presence.AWAY:
                self.say(_("{name} is away.", name=name))
            elif presence is Presence.IDLE:
                self.say(_("{name} is idle.", name=name))

    def say_last_turn(self) -> None:
        self.say(*transcript(self.table.setup, self._last_turn(), self._translate))

    def _last_turn(self) -> Sequence[Beat]:
        timeline = self.table.timeline
        return timeline.beats[timeline.turn_from(self._told, -1) : self._told]

    def _explain(self) -> None:
        self.say(*explained(self.table.setup, self._last_turn(), self._translate))

    def _read_rules(self) -> None:
        self.say(*sheet_lines(self.table.setup.rules, self._translate))

    def say_help(self) -> None:
        self.say(_("An empty line goes on with the game. For most commands, one letter is enough."))
        for name, command in self.commands().items():
            self.say(series(": ", [name, command.meaning]))

    def _quit(self) -> None:
        self.ended = True
