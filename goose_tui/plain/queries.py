"""What a player can see on the screen at a glance, and must ask for in the plain mode."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from goose_tui.i18n.messages import _, sentences
from goose_tui.narration.ahead import lies_ahead
from goose_tui.narration.chances import chances_of
from goose_tui.narration.evening import tally_sentences
from goose_tui.narration.squares import about_square, who_is_on
from goose_tui.odds import Odds, OddsClient
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.plain.voice import Voice
from goose_tui.rooms import RefusedError
from goose_tui.table import Beat, seat_named

_ODDS_SECONDS = 10  # after which the best estimate so far is given


class Queries:
    """Answers questions about the latest step that has been told."""

    def __init__(self, latest: Callable[[], Beat], voice: Voice, odds: OddsClient) -> None:
        self._latest = latest
        self._say = voice.say
        self._odds = odds

    def commands(self, own_seat: int | None) -> Commands:
        """`own_seat` is who `ahead` is about without a name. Otherwise it is whoever is next."""
        return {
            "ahead": Command(
                _("what each throw would bring"), lambda n: self._ahead(n, own_seat), _("[NAME]")
            ),
            "square": Command(_("what is on a square"), self._square, _("NUMBER")),
            "odds": Command(_("each player's chance of winning"), self._chances),
            "tally": Command(_("the evening's wins, places and counters"), self.say_tally),
        }

    def say_tally(self) -> None:
        self._say(*tally_sentences(self._latest().tally))

    def _ahead(self, name: str, own_seat: int | None) -> None:
        setup, state = self._latest().setup, self._latest().step.state
        if state.turn is None:
            raise RefusedError(_("The game is over, so nobody throws."))
        seat = own_seat if own_seat is not None and own_seat in state.racing else state.turn
        if name and (seat := seat_named(name, setup.names)) not in state.racing:
            raise RefusedError(_("{name} is no longer racing.", name=setup.names[seat]))
        self._say(*lies_ahead(setup, state, seat))

    def _square(self, typed: str) -> None:
        setup, state = self._latest().setup, self._latest().step.state
        finish = setup.rules.variant.finish
        if typed not in map(str, range(finish + 1)):
            word = COMMANDS["square"]
            raise RefusedError(
                _("Type {square} and a number from 0 to {finish}.", square=word, finish=finish)
            )
        about = about_square(setup.rules, int(typed), setup.stakes)
        self._say(sentences(about, who_is_on(int(typed), setup.names, state)))
        if (square := setup.rules.squares.get(int(typed))) and square.story:
            self._say(_("Story: {story}", story=square.story))

    async def _chances(self) -> None:
        setup, state = self._latest().setup, self._latest().step.state
        if state.is_decided:
            raise RefusedError(_("The game is decided, so there are no odds."))
        best: Odds | None = None
        with suppress(TimeoutError):
            async with asyncio.timeout(_ODDS_SECONDS):
                async for (odds,) in self._odds.ask(setup.rules, [state]):
                    best = odds
        if best is None:
            raise RefusedError(_("The odds cannot be worked out just now. Try again."))
        self._say(*chances_of(setup.names, state, best))
