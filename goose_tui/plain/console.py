"""The plain mode on standard input and output."""

import sys
from contextlib import suppress

from goose_tui.plain.dialogue import Dialogue
from goose_tui.plain.game import PlainGame
from goose_tui.plain.replay import PlainReplay
from goose_tui.table import Place, Table

LONGEST_LINE = 1000
BOT_THROWS_IN_A_ROW = 2000
"""After so many, bots wait for an empty line: on some boards they would never finish."""


def play_at_console(table: Table) -> None:
    """Play until the game or the input ends, or the player quits."""
    game = PlainGame(Place(table), _say)
    try:
        with suppress(KeyboardInterrupt):
            table.save()
            game.introduce()
            while _let_bots_throw(game) and _listen(game):
                pass
    finally:
        table.close()


def replay_at_console(table: Table, all_at_once: bool) -> None:
    """Tell a game turn by turn to a person at a terminal, and all at once to anything else."""
    replay = PlainReplay(table, _say)
    replay.introduce()
    if all_at_once or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        replay.tell_the_rest()
        return
    _say("Press Enter for each turn.")
    with suppress(KeyboardInterrupt):
        replay.proceed()
        while not replay.ended and _listen(replay):
            pass


def _let_bots_throw(game: PlainGame) -> bool:
    """Play up to a person's turn, and say whether the game goes on."""
    for _ in range(BOT_THROWS_IN_A_ROW):
        if not game.bot_is_next:
            return not game.place.table.game.state.over
        game.proceed()
    _say("The bots are resting. Press Enter to let them go on.")
    return True


def _listen(dialogue: Dialogue) -> bool:
    """Act on one line, and say whether there may be more."""
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if line:
        dialogue.hear(line.removeprefix("\ufeff"))
    return bool(line) and not dialogue.ended


def _say(line: str) -> None:
    print(line, flush=True)
