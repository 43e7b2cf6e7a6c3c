"""A hosted table's earlier games, in the plain mode."""

import asyncio

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import Words, _, ngettext
from goose_tui.narration.log import transcript
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.plain.voice import Voice
from goose_tui.rooms import RefusedError, Room
from goose_tui.storage.games import Summary, summarise, watch_game


class EarlierGames:
    """A game is named by its number in the evening."""

    def __init__(self, room: Room, voice: Voice) -> None:
        self._room = room
        self._voice = voice

    def commands(self) -> Commands:
        meaning = _("list this table's earlier games, or hear one again")
        return (
            {"replay": Command(meaning, self._replay, _("[NUMBER]"))} if self._room.shared else {}
        )

    async def _replay(self, typed: str) -> None:
        paths, unsaved = self._room.earlier_games[::-1], self._room.unsaved_games
        summaries = await asyncio.to_thread(list, map(summarise, paths, map(unsaved.get, paths)))
        games = {str(game.number): game for game in summaries if not game.problem}
        if not games:
            raise RefusedError(_("This table has no earlier game yet."))
        if not typed:
            how = _("Type {replay} and a number.", replay=COMMANDS["replay"])
            self._voice.say(*map(_entry, games.values()), how)
            return
        path = self._voice.one_of(typed, games).path
        try:
            table = unsaved.get(path) or await asyncio.to_thread(watch_game, path)
        except GooseError as error:  # whose words would name the host's folders
            raise RefusedError(_("That game can no longer be read.")) from error
        self._voice.say(*transcript(table.timeline.beats, self._voice.translate))
        self._voice.say(_("That was game {number}.", number=typed))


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
