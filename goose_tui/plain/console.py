"""The plain mode on standard input and output."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from goose_tui.engine import GooseError, Variant
from goose_tui.i18n.messages import _
from goose_tui.odds import OddsClient
from goose_tui.plain.conversation import Conversation
from goose_tui.plain.dialogue import PlainReplay
from goose_tui.plain.voice import Voice
from goose_tui.rooms import Member
from goose_tui.table import Table

LONGEST_LINE = 1000
BOT_THROWS_IN_A_ROW = 2000
"""After so many, bots wait for an empty line: on some boards they would never finish."""


class ConsoleConversation(Conversation):
    """Reads a line only when it needs one, and lets bots throw at once."""

    _bot_throws = 0

    def rest(self) -> float | None:
        self._bot_throws += 1
        return 0 if self._bot_throws <= BOT_THROWS_IN_A_ROW else None

    async def wait_for_line(self) -> None:
        if self.member.bot_is_next:
            self.voice.say(_("The bots are resting. Press Enter to let them go on."))
        self._bot_throws = 0
        self.receive(read_line() if self.member.room.racing or self.stays else None)


def play_at_console(
    member: Member, boards: Callable[[], Sequence[Variant]], voice: Voice, stays: bool
) -> None:
    """Play until the player quits or the input ends, or without `stays` until the game does."""

    def talk(odds: OddsClient) -> Awaitable[None]:
        conversation = ConsoleConversation(member, voice, odds, boards)
        conversation.stays = stays
        return conversation.run()

    try:
        _run(talk)
    finally:
        member.leave()
        member.room.close()


def replay_at_console(table: Table, voice: Voice, all_at_once: bool) -> None:
    """Tell a game, with a turn for each empty line or all at once."""

    async def talk(odds: OddsClient) -> None:
        replay = PlainReplay(table, voice, odds)
        replay.introduce()
        if all_at_once:
            replay.tell_the_rest()
            return
        replay.say(_("Press Enter for each turn."))
        replay.proceed()
        while not replay.ended and (line := read_line()) is not None:
            try:
                await replay.handle_line(line)
            except GooseError as error:
                replay.say(error.words)

    _run(talk)


def read_line() -> str | None:
    """None at the end of input."""
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    return line.removeprefix("\ufeff") if line else None


def _run(talk: Callable[[OddsClient], Awaitable[None]]) -> None:
    """Not by `Runner.run`, under which ctrl+c would not interrupt the reading of a line."""
    odds = OddsClient()
    with asyncio.Runner() as runner:
        try:
            with suppress(KeyboardInterrupt):
                runner.get_loop().run_until_complete(talk(odds))
        finally:
            runner.get_loop().run_until_complete(odds.close())
