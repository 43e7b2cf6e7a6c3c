"""The waiting room in the plain mode."""

from collections.abc import Callable, Iterator, Sequence

from goose_tui.engine import Rules, Variant
from goose_tui.i18n.messages import Text, _, ngettext, sentences, series
from goose_tui.i18n.text import fold
from goose_tui.narration.conventions import choice_of
from goose_tui.narration.evening import tally_sentences
from goose_tui.narration.seats import company
from goose_tui.narration.sheet import sheet_lines
from goose_tui.plain.commands import (
    Command,
    Commands,
    command_hint,
    common_commands,
    help_lines,
    run_command,
)
from goose_tui.plain.seats import BeginPrompt, SeatCommands
from goose_tui.plain.vocabulary import BOARDS, SWITCH
from goose_tui.plain.voice import Voice
from goose_tui.rooms import PATIENCES, Member

_FIRST_TO_LEARN = ("who", "rules", "pawn", "add", "bot", "variant", "stakes", "quit")


class PlainWaiting:
    """Says who is at the table whenever that changes, and takes typed commands."""

    def __init__(
        self,
        member: Member,
        boards: Sequence[Variant],
        voice: Voice,
        more_commands: Callable[[], Commands],
    ) -> None:
        self.ended = False
        self._member = member
        self._boards = boards
        self._voice = voice
        again = _("To let their dice throw themselves, press Enter again.")
        self._beginning = BeginPrompt(member, voice, member.begin, again)
        self._more_commands = more_commands
        self._said: Text = ""

    def introduce(self) -> None:
        self._voice.say(command_hint(_FIRST_TO_LEARN))

    def catch_up(self) -> None:
        if (news := self._situation()) != self._said:
            self._said = news
            self._voice.say(news)

    async def handle_line(self, line: str) -> None:
        if line.strip():
            await run_command(line, self._commands(), self._voice)
        else:
            self._member.check_ready()
            self._beginning.begin_or_ask()

    def _commands(self) -> Commands:
        say, table = self._voice.say, self._member.room.setup
        sheet = sheet_lines(table.rules, self._voice.translate, table.stakes)
        return {
            "who": Command(_("who is at the table"), lambda: say(self._situation())),
            "rules": Command(_("the rule sheet"), lambda: say(*sheet)),
            "tally": Command(
                _("the evening's wins, places and counters"),
                lambda: say(*tally_sentences(table.tally)),
            ),
            **SeatCommands(self._member, self._voice).before_game(),
            **self._openers_commands(),
            **self._beginning.commands(),
            **self._more_commands(),
            **common_commands(self._voice, self._say_help, self._quit),
        }

    def _openers_commands(self) -> Commands:
        choose, rules = self._member.choose, self._member.room.setup.rules
        boards, one_of = _by_name(self._boards), self._voice.one_of
        waits = {str(seconds): seconds for seconds in PATIENCES}
        commands = {
            "variant": Command(
                _("choose the board"),
                lambda name: choose(rules=Rules.of(one_of(name, boards, BOARDS))),
                _("NAME"),
            ),
            "rule": Command(
                _("set a convention"),
                lambda setting: choose(rules=rules.changed(*setting.partition("=")[::2])),
                _("KEY=VALUE"),
            ),
            "stakes": Command(
                _("play for counters, or not"),
                lambda word: choose(
                    stakes=one_of(word or "on", {"on": True, "off": False}, SWITCH)
                ),
                series("|", SWITCH.values()),
            ),
        }
        if self._member.room.shared:
            commands["wait"] = Command(
                _("how long the table waits for a player"),
                lambda seconds: choose(patience=one_of(seconds, waits)),
                _("SECONDS"),
            )
            commands["list"] = Command(
                _("show the table in the lobby"), lambda: choose(listed=True)
            )
            commands["unlist"] = Command(_("hide it again"), lambda: choose(listed=False))
        return commands

    def _situation(self) -> Text:
        member, table = self._member, self._member.room.setup
        rules = series(", ", [table.rules.variant.name, *self._house_rules()])
        hosting = sentences(
            _("The table is listed.") if table.listed else _("The table is unlisted."),
            ngettext("It waits {count} second.", "It waits {count} seconds.", table.patience),
        )
        waiting = _("The opener will begin.") if member.room.opener else _("The opener is away.")
        presences = map(member.presence, table.players)
        return sentences(
            _("At the table: {players}.", players=company(table.names, presences)),
            _("Rules: {rules}.", rules=rules),
            _("It is for stakes.") if table.stakes else "",
            hosting if member.room.shared else "",
            _("Press Enter to begin.") if member.is_opener else waiting,
        )

    def _house_rules(self) -> Iterator[Text]:
        """As they are typed, which is English, or else in the reader's words."""
        rules = self._member.room.setup.rules
        for key, value in rules.changes.items():
            yield f"{key}={value}" if self._voice.translate.is_english else choice_of(rules, key)

    def _say_help(self) -> None:
        if self._member.is_opener:
            self._voice.say(_("Set up the table, and begin with an empty line."))
        else:
            self._voice.say(_("The opener sets up the table, and begins with an empty line."))
        self._voice.say(*help_lines(self._commands()))
        if self._member.word:
            self._voice.say(_("Your rejoin word is {word}", word=self._member.word))

    def _quit(self) -> None:
        self.ended = True


def _by_name(boards: Sequence[Variant]) -> dict[str, Variant]:
    """By short name. One whose name an earlier board has goes by the name of its file."""
    named: dict[str, Variant] = {}
    for board in boards:
        named[f"{board.key}.toml" if fold(board.key) in map(fold, named) else board.key] = board
    return named
