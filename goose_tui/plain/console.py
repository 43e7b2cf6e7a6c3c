"""The plain mode on standard input and output."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from goose_tui.engine import GooseError, Variant
from goose_tui.lobby import Member
from goose_tui.odds import OddsClient
from goose_tui.plain.commands import Voice
from goose_tui.plain.conversation import Conversation
from goose_tui.plain.replay import PlainReplay
from goose_tui.table import Table
from goose_tui.wording import Translator, _

LONGEST_LINE = 1000
BOT_THROWS_IN_A_ROW = 2000
"""After so many, bots wait for an empty line: on some boards they would never finish."""


class ConsoleConversation(Conversation):
    """Reads a line only when it needs one, and lets bots throw at once.

    It stays for a person at a terminal, and for anything else ends with the game.
    """

    _bot_throws = 0

    def rest(self) -> float | None:
        self._bot_throws += 1
        return 0 if self._bot_throws <= BOT_THROWS_IN_A_ROW else None

    async def wait_for_line(self) -> None:
        if self.member.bot_is_next:
            self.voice.say(_("The bots are resting. Press Enter to let them go on."))
        self._bot_throws = 0
        self.receive(read_line() if self.member.room.racing or self.stays else None)


def console_voice(translator: Translator) -> Voice:
    return Voice(partial(print, flush=True), translator)


def play_at_console(
    member: Member, boards: Callable[[], Sequence[Variant]], translator: Translator
) -> None:
    """Play until the player quits or the input ends."""

    def talk(odds: OddsClient) -> Awaitable[None]:
        conversation = ConsoleConversation(member, console_voice(translator), odds, boards)
        conversation.stays = is_at_terminal()
        return conversation.run()

    try:
        _run(talk)
    finally:
        member.leave()
        member.room.close()


def replay_at_console(table: Table, translator: Translator, all_at_once: bool) -> None:
    """Tell a game turn by turn to a person at a terminal, and all at once to anything else."""

    async def talk(odds: OddsClient) -> None:
        replay = PlainReplay(table, console_voice(translator), odds)
        replay.introduce()
        if all_at_once or not is_at_terminal():
            replay.tell_the_rest()
            return
        replay.say(_("Press Enter for each turn."))
        replay.proceed()
        while not replay.ended and (line := read_line()) is not None:
            try:
                await replay.hear(line)
            except GooseError as error:
                replay.say(error.words)

    _run(talk)


def is_at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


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
