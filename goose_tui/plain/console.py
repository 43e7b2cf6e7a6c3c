"""The plain mode on standard input and output."""

import asyncio
import sys
from contextlib import suppress
from functools import partial

from goose_tui.lobby import Member
from goose_tui.plain.conversation import Conversation
from goose_tui.plain.dialogue import Voice
from goose_tui.plain.replay import PlainReplay
from goose_tui.table import Table
from goose_tui.wording import Translator, _

LONGEST_LINE = 1000
BOT_THROWS_IN_A_ROW = 2000
"""After so many, bots wait for an empty line: on some boards they would never finish."""

_print = partial(print, flush=True)


class ConsoleConversation(Conversation):
    """Reads a line only when it needs one, lets bots throw at once, and ends with the game."""

    _bot_throws = 0

    def rest(self) -> float | None:
        self._bot_throws += 1
        return 0 if self._bot_throws <= BOT_THROWS_IN_A_ROW else None

    async def wait_for_line(self) -> None:
        if self.member.bot_is_next:
            self.voice.say(_("The bots are resting. Press Enter to let them go on."))
        self._bot_throws = 0
        self.receive(_read_line() if self.member.room.racing else None)


def play_at_console(member: Member, translator: Translator) -> None:
    """Play until the game or the input ends, or the player quits."""
    conversation = ConsoleConversation(member, Voice(_print, translator))
    try:
        # Not `Runner.run`, under which ctrl+c would not interrupt the reading of a line.
        with suppress(KeyboardInterrupt), asyncio.Runner() as runner:
            runner.get_loop().run_until_complete(conversation.run())
    finally:
        member.leave()
        member.room.close()


def replay_at_console(table: Table, translator: Translator, all_at_once: bool) -> None:
    """Tell a game turn by turn to a person at a terminal, and all at once to anything else."""
    replay = PlainReplay(table, Voice(_print, translator))
    replay.introduce()
    if all_at_once or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        replay.tell_the_rest()
        return
    replay.say(_("Press Enter for each turn."))
    with suppress(KeyboardInterrupt):
        replay.proceed()
        while not replay.ended and (line := _read_line()) is not None:
            replay.hear(line)


def _read_line() -> str | None:
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    return line.removeprefix("\ufeff") if line else None
