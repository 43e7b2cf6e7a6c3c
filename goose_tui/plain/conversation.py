"""One member's stay in a room, as lines of text, whatever carries them."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from goose_tui.engine import GooseError, Variant
from goose_tui.i18n.messages import Text, _
from goose_tui.narration.seats import SAVED_AGAIN
from goose_tui.odds import OddsClient
from goose_tui.plain.chat import PlainChat
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.earlier import EarlierGames
from goose_tui.plain.game import PlainGame
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.plain.voice import Voice
from goose_tui.plain.waiting import PlainWaiting
from goose_tui.playback.viewer import PACES
from goose_tui.rooms import Lobby, Member
from goose_tui.table import Table, Timeline

_HOW_TO_CLAIM = _(
    "If one of the seats is yours, type {claim} and its rejoin word.", claim=COMMANDS["claim"]
)


class Hosting(NamedTuple):
    """What a conversation has on a server, and not at home."""

    lobby: Lobby
    invitation: Text
    pause: Callable[[], float]
    """The seconds to leave after a typed line."""


class Conversation:
    """One loop that wakes for a typed line or a change in the room."""

    stays = True
    """Whether lines are still read once a game is over."""

    def __init__(
        self,
        member: Member,
        voice: Voice,
        odds: OddsClient,
        boards: Callable[[], Sequence[Variant]],
        hosting: Hosting | None = None,
    ) -> None:
        self.member = member
        self.voice = voice
        self.pending_lines: deque[tuple[str | None, Timeline | None]] = deque()
        """Each typed line, with the game as it stood when the line came."""
        self._odds = odds
        self._boards = boards
        self._hosting = hosting
        self._chat = PlainChat(member, voice)
        self._save_error: Text | None = None
        self._word: str | None = None
        self._wake = asyncio.Event()
        self._stopped = False

    async def run(self) -> None:
        """Talk until the member quits or is removed, or the input ends."""
        listeners = self.member.room.listeners
        listeners.add(self._wake.set)
        try:
            while self.member.present and not self._stopped:
                await self._talk(self.member.room.table)
        finally:
            listeners.remove(self._wake.set)

    def receive(self, line: str | None) -> None:
        """Take a typed line. None is the end of input."""
        self.pending_lines.append((line, self._timeline))
        self._wake.set()

    def stop(self) -> None:
        self._stopped = True
        self._wake.set()

    def rest(self) -> float | None:
        """Seconds before a bot throws. Others at the table are given time to watch."""
        return PACES["instant" if len(self.member.room.present) == 1 else "normal"].turn

    async def wait_for_line(self) -> None:
        await self._wake.wait()

    @property
    def _timeline(self) -> Timeline | None:
        return self.member.room.table.timeline if self.member.room.table else None

    async def _talk(self, table: Table | None) -> None:
        """Talk for as long as the room has this game, or stays a waiting room."""
        member, room = self.member, self.member.room
        talk: PlainGame | PlainWaiting
        if table:
            talk = PlainGame(member, table, self.voice, self._odds, self._commands, self.stays)
        else:
            talk = PlainWaiting(member, self._boards(), self.voice, self._commands)
        self._tell_news()
        if self._hosting and not table:
            self.voice.say(self._hosting.invitation)
        talk.introduce()
        if member.may_claim:
            self.voice.say(_HOW_TO_CLAIM)
        while room.table is table and member.present and not self._stopped:
            self._wake.clear()
            self._tell_news()
            talk.catch_up()
            self._chat.catch_up()
            rest = self.rest() if member.bot_is_next else None
            if table:
                member.ready(table.timeline, rest)
            # Alone with bots, lines are a script and wait their turn. With others, they are keys.
            alone = room.owners == [member.owner]
            if rest is not None and (alone or not self.pending_lines):
                await self._wake.wait()
            elif self.pending_lines:
                await self._handle_line(talk, *self.pending_lines.popleft(), alone)
            else:
                await self.wait_for_line()
        if table and room.table is not table:
            talk.catch_up()

    def _commands(self) -> Commands:
        """Those that are the same in a game and in the waiting room."""
        commands = self._chat.commands() | EarlierGames(self.member.room, self.voice).commands()
        if self._hosting and self.member.may_claim:
            commands["claim"] = Command(_("have your own seat back"), self._claim, _("WORD"))
        return commands

    def _claim(self, word: str) -> None:
        if self._hosting and word:
            self._hosting.lobby.claim(self.member, word)
        else:
            self.voice.say(_HOW_TO_CLAIM)

    def _tell_news(self) -> None:
        """Say when saving fails or works again, and when the member has a new rejoin word."""
        trouble, word = self.member.room.save_error, self.member.word
        if bool(trouble) != bool(self._save_error):
            self.voice.say(trouble or SAVED_AGAIN)
        if word and word != self._word:
            self.voice.say(_("Your rejoin word is {word}", word=word))
        self._save_error, self._word = trouble, word

    async def _handle_line(
        self, talk: PlainGame | PlainWaiting, line: str | None, seen: Timeline | None, alone: bool
    ) -> None:
        self.member.mark_active()
        if line is not None and (alone or line.strip() or seen is self._timeline):
            try:
                await talk.handle_line(line)
            except GooseError as error:
                self.voice.say(error.words)
        if line is None or talk.ended:
            self.stop()
        await asyncio.sleep(self._hosting.pause() if self._hosting else 0)
