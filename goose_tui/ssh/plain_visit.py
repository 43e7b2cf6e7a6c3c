"""A visit without a terminal: the plain mode at the same table."""

import asyncio
from collections import deque

from goose_tui.engine import GooseError
from goose_tui.plain.dialogue import Command
from goose_tui.plain.game import PlainGame
from goose_tui.ssh.lines import LineReader
from goose_tui.ssh.plain_waiting import PlainWaiting
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.rooms.place import GuestPlace
from goose_tui.ssh.rooms.room import Room
from goose_tui.ssh.session import Session
from goose_tui.table import PACES

_MOST_LINES_WAITING = 2000


class GuestGame(PlainGame):
    """The plain game, with a rematch."""

    def __init__(self, place: GuestPlace, visit: "PlainVisit", doings: Doings) -> None:
        super().__init__(place, visit.say)
        self._doings = doings

    def commands(self) -> dict[str, Command]:
        return {
            "new": Command("a rematch, once the game is over", self._rematch)
        } | super().commands()

    def _rematch(self) -> None:
        try:
            self._doings.rematch()
        except GooseError as error:
            self.say(str(error))


class PlainVisit:
    """One loop that wakes for a typed line, a change at the table, or a bot's turn."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._reader = LineReader(None if session.terminal is None else session.write)
        self._lines: deque[tuple[str | None, object]] = deque()
        """Each typed line, with the game as it stood when the line came."""
        self._room: Room | None = None
        self._wake = asyncio.Event()
        self._stopped = False

    async def run(self) -> str:
        house, guest = self._session.house, self._session.guest
        doings = house.admit(guest, self._session.command)
        if doings is None:
            return house.usage
        room = self._room = doings.room
        room.listeners.add(self._wake.set)
        try:
            self.say(f"Table {room.code}" + ("" if doings.owner else ": you are watching."))
            if doings.word:
                self.say(f"Your rejoin word is {doings.word}")
            while guest in room.present and await self._converse(doings):
                pass
            if guest not in room.present:
                return "The opener has removed you from the table."
            return f"To come back: {house.way_back(doings, terminal=False)}" if doings.owner else ""
        finally:
            room.listeners.remove(self._wake.set)
            room.leave(guest)

    def say(self, line: str) -> None:
        newline = "\n" if self._session.terminal is None else "\r\n"
        if not self._session.write(f"{line}\n".replace("\n", newline)):
            self._session.end("You have stopped reading, so the server has let you go.", status=1)

    def feed(self, data: bytes) -> None:
        game = self._room.table.game if self._room and self._room.table else None
        self._lines.extend((line, game) for line in self._reader.feed(data))
        if len(self._lines) > _MOST_LINES_WAITING:
            self._session.end("You sent too much input at once.", status=1)
        self._wake.set()

    def redraw(self) -> None:
        """Lines of text have no window to fit."""

    def stop(self) -> None:
        self._stopped = True
        self._wake.set()

    async def _converse(self, doings: Doings) -> bool:
        """Talk until the room lays another game or none, and say whether the guest stays."""
        room, house, table = doings.room, self._session.house, doings.room.table
        game = GuestGame(GuestPlace(doings, table), self, doings) if table else None
        talk = game or PlainWaiting(house, doings, self.say)
        talk.introduce()
        while not (talk.ended or self._stopped):
            self._wake.clear()
            if room.table is not table or doings.guest not in room.present:
                if game:
                    game.catch_up()
                return True
            talk.catch_up()
            # Alone with bots, lines are a script and wait their turn. With others, they are keys.
            alone = [c.owner for c in room.chairs if c.owner] == [doings.owner]
            if game and game.bot_is_next and (alone or not self._lines):
                await asyncio.sleep(PACES["instant" if len(room.present) == 1 else "normal"].turn)
                if game.bot_is_next:
                    game.proceed()
            elif not self._lines:
                await self._wake.wait()
            else:
                line, seen = self._lines.popleft()
                if line is None:
                    break
                room.clock.stir(doings.guest)
                if alone or line.strip() or seen is (table and table.game):
                    talk.hear(line)
                await asyncio.sleep(1 / house.limits.keys)
        return False
