"""The question before a shared table begins a game with someone away, in the plain mode."""

from collections.abc import Callable

from goose_tui.lobby import Chair, Member
from goose_tui.narration.seats import who_is_away
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.plain.voice import Voice
from goose_tui.wording import Text, _, sentences


class Beginning:
    """With someone away, it takes two asks."""

    def __init__(
        self, member: Member, voice: Voice, begin: Callable[[], None], again: Text
    ) -> None:
        """`again` says how to begin all the same."""
        self._member = member
        self._voice = voice
        self._begin = begin
        self._again = again
        self._told_of: list[Chair] = []

    def commands(self) -> Commands:
        drop = Command(_("begin without those who are away"), self._without_them)
        return {"drop": drop} if self._member.seating.droppable else {}

    def begin_or_ask(self) -> None:
        absent = self._member.room.absent
        if set(absent) <= set(self._told_of):
            self._begin()
            return
        self._told_of = absent
        drop = _("To begin without them, type {drop}.", drop=COMMANDS["drop"])
        offer = drop if self._member.seating.droppable else ""
        self._voice.say(sentences(who_is_away(self._member.room), self._again, offer))

    def _without_them(self) -> None:
        self._member.seating.drop(self._told_of or self._member.room.absent)
        self.begin_or_ask()  # someone else may have gone meanwhile
