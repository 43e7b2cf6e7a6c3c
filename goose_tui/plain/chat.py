"""The others at a shared table, in the plain mode: their news, and the phrases to call out."""

from math import ceil

from goose_tui.i18n.messages import ENGLISH, Text, _, either, ngettext, sentences, series
from goose_tui.i18n.text import fold, unaccented
from goose_tui.narration.seats import MUTED, answer_to_request, asks_for_seat, called, watching
from goose_tui.plain.commands import Command, Commands
from goose_tui.plain.io import PlainIO
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.rooms import PHRASES, Member, News, Owner


class PlainChat:
    """Outlives each game, so that each piece of news is told once."""

    def __init__(self, member: Member, io: PlainIO) -> None:
        self._member = member
        self._io = io
        self._news = News(member)
        self._watching: Text = ""
        self._away: set[Owner] = set()
        self._announced_turn: object = None

    def commands(self) -> Commands:
        return {
            "say": Command(_("hear the phrases, or call one out"), self._call, _("[NUMBER]")),
            "mute": Command(_("hear no phrases from the others"), lambda: self._mute(True)),
            "unmute": Command(_("hear them again"), lambda: self._mute(False)),
        }

    def catch_up(self) -> None:
        say = self._io.say
        say(*map(called, self._news.calls()))
        self._tell_watchers()
        self._tell_who_is_away()
        for name, when in self._news.seat_requests():
            answers = either(COMMANDS[word] for word in ("accept", "later", "decline"))
            say(sentences(asks_for_seat(name, when), _("Type {words}.", words=answers)))
        if self._news.has_answer():
            say(answer_to_request(self._member))
        self._tell_countdown()

    def _tell_watchers(self) -> None:
        if (news := watching(self._member.room)) != self._watching:
            self._watching = news
            if news or self._member.room.table:
                self._io.say(_("{news}.", news=news) if news else _("Nobody is watching now."))

    def _tell_who_is_away(self) -> None:
        """Only in a game: the waiting room's status has it already."""
        room, before = self._member.room, self._away
        self._away = {each for each in room.owners if not room.is_here(each)}
        for player in room.players if room.table else ():
            name, owner = player.name, room.owner_of(player)
            if owner in self._away - before:
                self._io.say(_("{name} is away.", name=name))
            elif owner in before - self._away:
                self._io.say(_("{name} is back.", name=name))

    def _tell_countdown(self) -> None:
        room = self._member.room
        seconds, player = room.clock.countdown, room.next_player
        if seconds is None or room.table is None:
            self._announced_turn = None
            return
        turn = (room.table, room.table.game.throw_count)
        if player and turn != self._announced_turn:
            self._io.say(
                ngettext(
                    "{name}'s dice throw themselves in {count} second.",
                    "{name}'s dice throw themselves in {count} seconds.",
                    max(1, ceil(seconds)),
                    name=player.name,
                )
            )
        self._announced_turn = turn

    def _call(self, typed: str) -> None:
        """Call out a phrase by its number, or by its words with any punctuation."""
        numbered = {str(number): phrase for number, phrase in enumerate(PHRASES, 1)}
        translators = ENGLISH, self._io.translate
        worded = {
            _letters_only(translate(phrase)): phrase
            for translate in translators
            for phrase in PHRASES
        }
        if typed:
            self._member.call(worded.get(_letters_only(typed)) or self._io.one_of(typed, numbered))
        else:
            choices = (series(" ", each) for each in numbered.items())
            self._io.say(_("Type {say} and a number:", say=COMMANDS["say"]), *choices)

    def _mute(self, is_muting: bool) -> None:
        self._member.guest.is_muting = is_muting
        self._io.say(MUTED[is_muting])


def _letters_only(phrase: str) -> str:
    return "".join(filter(str.isalpha, unaccented(fold(phrase))))
