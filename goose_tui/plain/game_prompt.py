"""What a live game and a replay share: the log as lines of text, and questions about the game."""

import asyncio
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import suppress

from goose_tui.i18n.messages import _, sentences
from goose_tui.i18n.text import fold
from goose_tui.narration.ahead import lies_ahead
from goose_tui.narration.chances import chances_of
from goose_tui.narration.evening import summary, tally_sentences
from goose_tui.narration.log import explained, standings, transcript
from goose_tui.narration.seats import player_list
from goose_tui.narration.sheet import sheet_lines
from goose_tui.narration.squares import about_square, who_is_on
from goose_tui.odds import Odds, OddsClient
from goose_tui.plain.commands import Command, Commands, Prompt, command_hint
from goose_tui.plain.io import PlainIO
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.rooms import Presence, RefusedError
from goose_tui.rooms.seating import still_counting
from goose_tui.table import Beat, Table, seat_named

_HINTED_COMMANDS = ("all", "undo", "where", "ahead", "explain", "rules", "quit")
_ODDS_SECONDS = 10  # after which the best estimate so far is given


class GamePrompt(Prompt):
    """Says a game's steps in order, and answers questions about the last one said."""

    def __init__(self, table: Table, io: PlainIO, odds: OddsClient, told: int) -> None:
        super().__init__(io)
        self.table = table
        self._odds = odds
        self._told = told
        """How many of the game's steps have been said."""

    @property
    def latest(self) -> Beat:
        """The last step that has been said."""
        return self.table.timeline.beats[max(0, self._told - 1)]

    def own_commands(self) -> Commands:
        return {
            "where": Command(_("where everyone stands"), self.say_standings),
            "last": Command(_("the last turn again"), self.say_last_turn),
            "explain": Command(_("the last turn, with the rule behind each step"), self._explain),
            "rules": Command(_("the rule sheet"), self._say_rules),
            "ahead": Command(_("what each throw would bring"), self._ahead, _("[NAME]")),
            "square": Command(_("what is on a square"), self._square, _("NUMBER")),
            "odds": Command(_("each player's chance of winning"), self._say_odds),
            "tally": Command(_("the evening's wins, places and counters"), self.say_tally),
        }

    def own_seat(self) -> int | None:
        """The reader's seat, if they have just one. `ahead` is about it by default."""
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
            await self.run_command(line)

    @abstractmethod
    def proceed(self, dice: str) -> None:
        """Act on an empty line, or on one that begins with a digit."""

    def introduce(self) -> None:
        setup, seated = self.latest.setup, self.latest.step.state.seated
        presences, board = self.presences(), setup.rules.variant.name
        players = player_list((setup.names[n] for n in seated), (presences[n] for n in seated))
        self.say(_("Game of the Goose: {board}, with {players}.", board=board, players=players))
        self.say(command_hint(name for name in _HINTED_COMMANDS if name in self.commands()))

    def tell_up_to(self, end: int) -> None:
        """Say the steps before `end` that have not been said, and sum up where the game ends."""
        news, self._told = self.table.timeline.beats[self._told : end], end
        for beat in news:
            self.say(*transcript([beat], self.io.translate))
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
        self.say(*transcript(self._last_turn(), self.io.translate))

    def _last_turn(self) -> Sequence[Beat]:
        timeline = self.table.timeline
        return timeline.beats[timeline.turn_from(self._told, -1) : self._told]

    def _explain(self) -> None:
        self.say(*explained(self._last_turn(), self.io.translate))

    def _say_rules(self) -> None:
        setup = self.table.setup
        self.say(*sheet_lines(setup.rules, self.io.translate, setup.stakes))

    def say_help(self) -> None:
        # Translators: name the letters, which are w, l, e and r in every language.
        self.say(_("An empty line goes on with the game. For the first four, a letter is enough."))
        super().say_help()

    def say_tally(self) -> None:
        self.say(*tally_sentences(self.latest.tally))

    def _ahead(self, name: str) -> None:
        setup, state = self.latest.setup, self.latest.step.state
        if state.turn is None:
            raise RefusedError(_("The game is over, so nobody throws."))
        if self.table.count:  # whose dice are known, so this would tell where she ends
            raise RefusedError(still_counting(setup.names[state.turn]))
        own_seat = self.own_seat()
        seat = own_seat if own_seat is not None and own_seat in state.racing else state.turn
        if name and (seat := seat_named(name, setup.names)) not in state.racing:
            raise RefusedError(_("{name} is no longer racing.", name=setup.names[seat]))
        self.say(*lies_ahead(setup, state, seat))

    def _square(self, typed: str) -> None:
        setup, state = self.latest.setup, self.latest.step.state
        finish = setup.rules.variant.finish
        if typed not in map(str, range(finish + 1)):
            word = COMMANDS["square"]
            raise RefusedError(
                _("Type {square} and a number from 0 to {finish}.", square=word, finish=finish)
            )
        about = about_square(setup.rules, int(typed), setup.stakes)
        self.say(sentences(about, who_is_on(int(typed), setup.names, state)))
        if (square := setup.rules.squares.get(int(typed))) and square.story:
            self.say(_("Story: {story}", story=square.story))

    async def _say_odds(self) -> None:
        setup, state = self.latest.setup, self.latest.step.state
        if state.is_decided:
            raise RefusedError(_("The game is decided, so there are no odds."))
        best: Odds | None = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_ODDS_SECONDS):
                async for (odds,) in self._odds.ask(setup.rules, [state]):
                    best = odds
        if best is None:
            raise RefusedError(_("The odds cannot be worked out just now. Try again."))
        self.say(*chances_of(setup.names, state, best))
