"""Replays in the plain mode: of a saved game, and of a hosted table's earlier games."""

import asyncio
from collections.abc import Callable

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import Words, _, ngettext
from goose_tui.narration.log import transcript
from goose_tui.odds import OddsClient
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.game_prompt import GamePrompt
from goose_tui.plain.io import PlainIO
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.rooms import RefusedError, Room
from goose_tui.storage.games import Summary, summarise, watch_game
from goose_tui.table import Table


class PlainReplay(GamePrompt):
    """An empty line tells the next turn."""

    def __init__(self, table: Table, io: PlainIO, odds: OddsClient) -> None:
        super().__init__(table, io, odds, told=0)

    async def run(self, read_line: Callable[[], str | None] | None) -> None:
        """Without `read_line`, the whole game is told at once."""
        self.introduce()
        if read_line is None:
            self._tell_the_rest()
            return
        self.say(_("Press Enter for each turn."))
        self.proceed()
        while not self.ended and (line := read_line()) is not None:
            try:
                await self.handle_line(line)
            except GooseError as error:
                self.say(error.words)

    def own_commands(self) -> Commands:
        rest = Command(_("the rest of the game"), self._tell_the_rest)
        return super().own_commands() | {"all": rest}

    def proceed(self, dice: str = "") -> None:
        self._tell(self.table.timeline.turn_from(self._told, 1))

    def _tell_the_rest(self) -> None:
        self._tell(len(self.table.timeline.beats))

    def _tell(self, end: int) -> None:
        self.tell_up_to(end)
        self.ended = end > self.table.timeline.last
        if self.ended and not self.table.game.state.over:
            self.say(_("The game stops here, unfinished."))


async def replay_earlier_game(room: Room, io: PlainIO, typed: str) -> None:
    """Tell the game with the typed number in the evening. Without a number, list the games."""
    paths, unsaved = room.earlier_games[::-1], room.unsaved_games
    summaries = await asyncio.to_thread(list, map(summarise, paths, map(unsaved.get, paths)))
    games = {str(game.number): game for game in summaries if not game.problem}
    if not games:
        raise RefusedError(_("This table has no earlier game yet."))
    if not typed:
        how = _("Type {replay} and a number.", replay=COMMANDS["replay"])
        io.say(*map(_entry, games.values()), how)
        return
    path = io.one_of(typed, games).path
    try:
        table = unsaved.get(path) or await asyncio.to_thread(watch_game, path)
    except GooseError as error:  # its message would reveal the host's paths
        raise RefusedError(_("That game can no longer be read.")) from error
    io.say(*transcript(table.timeline.beats, io.translate))
    io.say(_("That was game {number}.", number=typed))


def _entry(game: Summary) -> Words:
    no_winner = _("a draw") if game.finished else _("unfinished")
    result = _("{name} won", name=game.winner) if game.winner else no_winner
    return ngettext(
        "Game {number}: {result}, {count} throw.",
        "Game {number}: {result}, {count} throws.",
        game.throws,
        number=game.number,
        result=result,
    )
