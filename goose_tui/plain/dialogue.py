"""A game told as lines of text: what play and a replay share, and the replay itself."""

from collections.abc import Sequence

from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold
from goose_tui.narration.evening import summary, tally_sentences
from goose_tui.narration.log import explained, standings, transcript
from goose_tui.narration.seats import company
from goose_tui.narration.sheet import sheet_lines
from goose_tui.odds import OddsClient
from goose_tui.plain.commands import (
    Command,
    Commands,
    command_hint,
    common_commands,
    help_lines,
    run_command,
)
from goose_tui.plain.queries import Queries
from goose_tui.plain.voice import Voice
from goose_tui.rooms import Presence
from goose_tui.table import Beat, Table

_FIRST_TO_LEARN = ("all", "undo", "where", "ahead", "explain", "rules", "quit")


class Dialogue:
    """Takes typed lines and says what happened. Subclasses decide what an empty line does."""

    def __init__(self, table: Table, voice: Voice, odds: OddsClient, told: int) -> None:
        self.table = table
        self.say = voice.say
        self.ended = False
        self._voice = voice
        self._queries = Queries(lambda: self.latest, voice, odds)
        self._told = told
        """How many of the game's steps have been said."""

    @property
    def latest(self) -> Beat:
        """The last step that has been said."""
        return self.table.timeline.beats[max(0, self._told - 1)]

    def commands(self) -> Commands:
        return {
            "where": Command(_("where everyone stands"), self.say_standings),
            "last": Command(_("the last turn again"), self.say_last_turn),
            "explain": Command(_("the last turn, with the rule behind each step"), self._explain),
            "rules": Command(_("the rule sheet"), self._read_rules),
            **self._queries.commands(self.own_seat()),
            **self.own_commands(),
            **common_commands(self._voice, self.say_help, self._quit),
        }

    def own_commands(self) -> Commands:
        raise NotImplementedError

    def own_seat(self) -> int | None:
        """The reader's seat, if they have just one."""
        return None

    def presences(self) -> tuple[Presence, ...]:
        return tuple(map(Presence.of, self.latest.setup.players))

    def wants_tally(self, beat: Beat) -> bool:
        """Whether the tally follows the end of a game."""
        return beat.tally.is_evening

    async def handle_line(self, line: str) -> None:
        """Act on one typed line, or raise a `GooseError`."""
        if not fold(line) or fold(line)[0].isdigit():
            self.proceed(fold(line))
        else:
            await run_command(line, self.commands(), self._voice)

    def proceed(self, dice: str) -> None:
        """Act on an empty line, or on one that begins with a digit."""
        raise NotImplementedError

    def introduce(self) -> None:
        setup, seated = self.latest.setup, self.latest.step.state.seated
        presences, board = self.presences(), setup.rules.variant.name
        players = company((setup.names[n] for n in seated), (presences[n] for n in seated))
        self.say(_("Game of the Goose: {board}, with {players}.", board=board, players=players))
        self.say(command_hint(name for name in _FIRST_TO_LEARN if name in self.commands()))

    def tell_up_to(self, end: int) -> None:
        """Say the steps before `end` that have not been said, and sum up where the game ends."""
        news, self._told = self.table.timeline.beats[self._told : end], end
        for beat in news:
            self.say(*transcript([beat], self._voice.translate))
            if beat.ends_game:
                self.say(*summary(beat, self.table.game))
                if self.wants_tally(beat):
                    self.say(*tally_sentences(beat.tally))

    def say_standings(self) -> None:
        self.say(*standings(self.latest))
        for name, presence in zip(self.latest.setup.names, self.presences(), strict=True):
            if presence is Presence.AWAY:
                self.say(_("{name} is away.", name=name))
            elif presence is Presence.IDLE:
                self.say(_("{name} is idle.", name=name))

    def say_last_turn(self) -> None:
        self.say(*transcript(self._last_turn(), self._voice.translate))

    def _last_turn(self) -> Sequence[Beat]:
        timeline = self.table.timeline
        return timeline.beats[timeline.turn_from(self._told, -1) : self._told]

    def _explain(self) -> None:
        self.say(*explained(self._last_turn(), self._voice.translate))

    def _read_rules(self) -> None:
        setup = self.table.setup
        self.say(*sheet_lines(setup.rules, self._voice.translate, setup.stakes))

    def say_help(self) -> None:
        # Translators: name the letters, which are w, l, e and r in every language.
        self.say(_("An empty line goes on with the game. For the first four, a letter is enough."))
        self.say(*help_lines(self.commands()))

    def _quit(self) -> None:
        self.ended = True


class PlainReplay(Dialogue):
    """An empty line tells the next turn."""

    def __init__(self, table: Table, voice: Voice, odds: OddsClient) -> None:
        super().__init__(table, voice, odds, told=0)

    def own_commands(self) -> Commands:
        return {"all": Command(_("the rest of the game"), self.tell_the_rest)}

    def proceed(self, dice: str = "") -> None:
        self._tell(self.table.timeline.turn_from(self._told, 1))

    def tell_the_rest(self) -> None:
        self._tell(len(self.table.timeline.beats))

    def _tell(self, end: int) -> None:
        self.tell_up_to(end)
        self.ended = end > self.table.timeline.last
        if self.ended and not self.table.game.state.over:
            self.say(_("The game stops here, unfinished."))
