"""The conversation of the plain mode, whatever carries its lines."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from goose_tui.narration.log import standings, transcript
from goose_tui.narration.reasons import explained
from goose_tui.narration.sheet import sheet_lines
from goose_tui.narration.summary import summary
from goose_tui.table import Beat, Place
from goose_tui.text import fold, listed, quoted, suggestion


class Command(NamedTuple):
    """A word that can be typed, in full or as its first letter."""

    meaning: str
    run: Callable[[], object]


class Dialogue:
    """Reads typed lines and says what happened. Subclasses decide what an empty line does."""

    def __init__(self, place: Place, say: Callable[[str], object], told: int) -> None:
        self.place = place
        self.say = say
        self.ended = False
        self._told = told
        """How many of the game's steps have been said."""

    def commands(self) -> dict[str, Command]:
        rules = self.place.table.setup.rules
        return {
            "where": Command("where everyone stands", self.say_standings),
            "last": Command("the last turn again", self.say_last_turn),
            "explain": Command("the last turn, with the rule behind each step", self._explain),
            "rules": Command("the rule sheet", lambda: self.say_all(sheet_lines(rules))),
            "help": Command("this list", self._help),
            "quit": Command("leave", self._quit),
        }

    def hear(self, line: str) -> None:
        """Act on one typed line."""
        word, commands = fold(line), self.commands()
        initials = {name[0]: name for name in reversed(commands)} | {"?": "help"}
        if command := commands.get(initials.get(word, word)):
            command.run()
        elif not word or word[0].isdigit():
            self.proceed(word)
        else:
            self.say(f"{quoted(line.strip())} is no command. {suggestion(word, commands)}")

    def proceed(self, dice: str) -> None:
        """Act on an empty line, or on one that begins with a digit."""
        raise NotImplementedError

    def introduce(self) -> None:
        setup = self.place.table.setup
        remarks = map(self.place.remark, range(len(setup.seats)))
        who = (
            f"{name} ({word})" if word else name
            for name, word in zip(setup.names, remarks, strict=True)
        )
        self.say(f"Game of the Goose: {setup.rules.variant.name}, with {listed(who)}.")
        self.say(f"You can type {listed(self.commands(), 'or')}.")

    def tell_up_to(self, end: int) -> None:
        """Say the steps before `end` that have not been said, and the summary after the last."""
        table = self.place.table
        news, self._told = table.timeline.beats[self._told : end], end
        self.say_all(transcript(table.setup, news))
        if news and news[-1].step.state.over:
            self.say_all(summary(table.setup, table.game))

    def say_all(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.say(line)

    def say_standings(self) -> None:
        table = self.place.table
        state = table.timeline.beats[self._told - 1].step.state
        self.say_all(standings(table.setup, state))
        for seat, name in enumerate(table.setup.names):
            if (remark := self.place.remark(seat)) in ("away", "idle"):
                self.say(f"{name} is {remark}.")

    def say_last_turn(self) -> None:
        self.say_all(transcript(self.place.table.setup, self._last_turn()))

    def _last_turn(self) -> list[Beat]:
        timeline = self.place.table.timeline
        return timeline.beats[timeline.turn_from(self._told, -1) : self._told]

    def _explain(self) -> None:
        self.say_all(explained(self.place.table.setup, self._last_turn()))

    def _help(self) -> None:
        self.say("An empty line goes on with the game. A command's first letter is enough.")
        self.say_all(f"{name}: {command.meaning}" for name, command in self.commands().items())

    def _quit(self) -> None:
        self.ended = True
