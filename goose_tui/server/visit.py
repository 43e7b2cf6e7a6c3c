"""One guest's visit, and the pipe that any kind of connection gives it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from time import monotonic
from typing import NamedTuple, Protocol

from goose_tui.engine import GooseError
from goose_tui.i18n.messages import Text, Translator, Words, _, sentences, series
from goose_tui.i18n.text import fold, quoted
from goose_tui.narration.seats import fate_of
from goose_tui.odds import OddsClient
from goose_tui.rooms import (
    CODE,
    Guest,
    JoinInstructions,
    Lobby,
    Member,
    RefusedError,
    Room,
    TokenBucket,
)
from goose_tui.server.limits import Limits
from goose_tui.server.limits.work import InputQueue
from goose_tui.server.log import log
from goose_tui.terminal.pipe_driver import Output

FAILED, WRONG_CALL, SENT_AWAY = 1, 2, 3
TOO_MUCH_INPUT = _("You sent too much input at once.")
_WORK_BURST_SECONDS = 10
_LONGEST_PAUSE = 1.0
_UNREAD_SECONDS = 4


class Pipe(Output, JoinInstructions, Protocol):
    """What a connection brings: an identity, a terminal, and a way to send bytes to it.

    The connection hands input to `Visit.receive`, calls `Visit.redraw` after a resize,
    `Visit.catch_up` when it may no longer be behind, and `Visit.end` when it is lost.
    """

    guest: Guest
    command: str
    """What docs/guests.md lists, such as `new` or a table's code, or nothing for the lobby."""

    @property
    def terminal(self) -> str | None:
        """The guest's TERM, if they have a terminal."""

    @property
    def environment(self) -> Mapping[str, str]:
        """The guest's TERM, COLORTERM, locale and the like."""

    @property
    def size(self) -> tuple[int, int]:
        """The columns and rows that the guest claims to have."""

    def close(self, last_words: str, status: int) -> None:
        """Send these words, as an error unless the status is 0, and hang up."""


class Services(NamedTuple):
    """What every visit to one server shares."""

    lobby: Lobby
    odds: OddsClient
    limits: Limits


class Visit(ABC):
    """Runs a front end on a pipe, and contains its errors."""

    def __init__(self, services: Services, pipe: Pipe, translator: Translator) -> None:
        self.services = services
        self.pipe = pipe
        self._translator = translator
        self.heard_at = monotonic()
        self.ended = False
        work = services.limits.work_ms / 1000
        self.cpu_budget = pipe.guest.cpu_budget = TokenBucket(work, work * _WORK_BURST_SECONDS)
        self._input = InputQueue(self.feed, self.cpu_budget)

    @property
    def pause(self) -> float:
        """Seconds to leave between this guest's requests, after they took more than their share."""
        return min(self.cpu_budget.seconds_in_debt, _LONGEST_PAUSE)

    @abstractmethod
    async def serve(self) -> Text:
        """Serve the guest until they leave, and return the parting words."""

    @abstractmethod
    def feed(self, data: bytes) -> None:
        """Take input. Empty bytes are the end of it."""

    def redraw(self) -> None:  # noqa: B027 (lines of text have no window)
        """The window has changed."""

    def catch_up(self) -> None:  # noqa: B027 (lines of text are never held back)
        """Send what was held back while the pipe was behind."""

    @abstractmethod
    def tell(self, news: Text) -> None:
        """Pass on a word from the host."""

    @abstractmethod
    def stop(self) -> None:
        """Give the terminal back at once, and make `serve` return soon."""

    def translate(self, text: Text) -> str:
        """In the guest's language, which a front end may let them change."""
        return self._translator(text)

    async def run(self) -> None:
        guest = self.pipe.guest
        log.info("%s joined from %s with %s", guest.name, guest.address, guest.key or "no key")
        try:
            self.end("" if self.ended else await self.serve())
        except GooseError as error:
            self.end(error.words, WRONG_CALL)
        except Exception:
            log.exception("the visit of %s failed", guest.name)
            self.end(_("Sorry, something went wrong. Your seat is kept: connect again."), FAILED)
        finally:
            log.info("%s from %s left", guest.name, guest.address)

    def receive(self, data: bytes) -> None:
        self.heard_at = monotonic()
        if not self.ended:
            self._input.put(data)
        if self._input.size > self.services.limits.input_bytes * _UNREAD_SECONDS:
            self.end(TOO_MUCH_INPUT, FAILED)

    def write(self, text: str) -> bool:
        """Send text, and say if it went. While the guest is not reading, it is dropped."""
        if self.pipe.congested:
            return False
        self.pipe.write(text)
        return True

    def end(self, words: Text = "", status: int = 0) -> None:
        """Stop the visit, say why, and hang up."""
        if self.ended:
            return
        self.ended = True
        self._input.clear()
        if status:
            log.info(
                "%s from %s was told: %s", self.pipe.guest.name, self.pipe.guest.address, words
            )
        self.stop()
        self.pipe.close(self.translate(words), status)

    @property
    def needs_name(self) -> bool:
        """Whether the guest pasted an invitation as it was, and has no word that says who it is."""
        return self.pipe.guest.is_nameless and len(self.pipe.command.split()) < 2

    def admit(self) -> Member | None:
        """Do what the guest's command asks for. No command means the lobby."""
        lobby, guest = self.services.lobby, self.pipe.guest
        match fold(self.pipe.command).split():
            case []:
                return None
            case ["new"]:
                return lobby.open(guest)
            case ["bots"]:
                return lobby.quick_game(guest)
            case ["discard", code, *word, "yes"] if _is_table(code, word):
                self._discard(lobby.find(guest, code.upper(), *word), is_sure=True)
                return None
            case ["discard", code, *word] if _is_table(code, word):
                self._discard(lobby.find(guest, code.upper(), *word), is_sure=False)
                return None
            case [code, *word] if _is_table(code, word):
                return lobby.join(guest, code.upper(), *word)
        problem = _(
            "{command} is not something this server does.", command=quoted(self.pipe.command)
        )
        raise RefusedError(sentences(problem, self.usage()))

    def _discard(self, room: Room, is_sure: bool) -> None:
        self.services.lobby.check_discard(self.pipe.guest, room)
        if room.is_played and not is_sure:
            question = _(
                "Discard table {code} with its games and its tally, for ever?", code=room.code
            )
            # Translators: "yes" is typed in English.
            raise RefusedError(
                sentences(question, _('If so, add "yes" to the end of the command.'))
            )
        self.services.lobby.discard(self.pipe.guest, room)
        self.end(_("Table {code} is discarded.", code=room.code))

    def usage(self) -> Words:
        # Translators: "new", "bots" and "discard" are typed in English.
        return _(
            'Type "{line}" for a new table. In place of "new", a table\'s code joins it (then your '
            'rejoin word, if any), "bots" plays at once, and "discard" with a code deletes a table '
            "of yours.",
            line=self.pipe.way_back("new", None),
        )

    def say_goodbye(self, member: Member | None) -> Text:
        """Let a member go who has quit, and give the parting words: how to come back."""
        if self.ended or member is None or member.owner is None:
            return ""
        room, owner = member.room, member.owner
        member.quit()
        if owner not in room.owners:
            line = self.pipe.way_back(room.code, None)
            return _("You have given up your seat. To sit down again: {line}", line=line)
        line = self.pipe.way_back(room.code, owner.word)
        fate = fate_of(room, self.services.lobby)
        return series("\n", [fate, _("To come back: {line}", line=line)])


def _is_table(code: str, word: list[str]) -> bool:
    return bool(CODE.fullmatch(code)) and len(word) < 2
