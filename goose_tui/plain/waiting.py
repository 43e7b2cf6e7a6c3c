"""The waiting room in the plain mode."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from goose_tui.engine import Rules, Variant
from goose_tui.lobby import PATIENCES, Member, RefusedError
from goose_tui.narration.seats import PAWN_NAMES, company, has_pawn, whose_pawns
from goose_tui.narration.sheet import sheet_lines
from goose_tui.plain.dialogue import HOW_TO_CLAIM, Voice, command_named, no_such_command
from goose_tui.text import fold, quoted
from goose_tui.wording import Text, _, ngettext, sentences, series, suggestion

Choice = TypeVar("Choice")
_HELP = _(
    "You can type who, rules, pawn (whose is which), pawn SHAPE (to choose yours), add NAME "
    "(another player at your keyboard) or quit. The opener can also type bot, remove NAME, "
    "variant NAME, rule KEY=VALUE, wait SECONDS, list or unlist, and begins with an empty line."
)


class PlainWaiting:
    """Says who is at the table whenever that changes, and takes typed commands."""

    def __init__(
        self, member: Member, boards: Sequence[Variant], invitation: str, voice: Voice
    ) -> None:
        self.ended = False
        self._member = member
        self._boards = boards
        self._invitation = invitation
        self._voice = voice
        self._said: Text = ""

    def introduce(self) -> None:
        self._voice.say(_("Friends type: {line}", line=self._invitation), _HELP)

    def catch_up(self) -> None:
        if (news := self._situation()) != self._said:
            self._said = news
            self._voice.say(news)

    def hear(self, line: str) -> None:
        word, _space, rest = (part.strip() for part in line.strip().partition(" "))
        member, voice = self._member, self._voice
        rules, chairs = member.room.arrangement.rules, member.room.chairs
        boards = {board.key: board for board in self._boards}
        commands: dict[str, Callable[[], object]] = {
            "who": lambda: voice.say(self._situation()),
            "rules": lambda: voice.say(*sheet_lines(rules, voice.translate)),
            "pawn": lambda: self._choose_pawn(rest) if rest else self._say_pawns(),
            "add": lambda: member.add_player(rest),
            "bot": member.add_bot,
            "remove": lambda: member.remove(_one_of(rest, {each.name: each for each in chairs})),
            "variant": lambda: member.choose(rules=Rules.of(_one_of(rest, boards))),
            "rule": lambda: member.choose(rules=rules.changed(*rest.partition("=")[::2])),
            "wait": lambda: member.choose(patience=_one_of(rest, {str(n): n for n in PATIENCES})),
            "list": lambda: member.choose(listed=True),
            "unlist": lambda: member.choose(listed=False),
            "help": self._say_help,
            "quit": self._quit,
        }
        if member.may_claim:
            commands["claim"] = lambda: voice.say(HOW_TO_CLAIM)
        if not word:
            member.begin()
        elif command := commands.get(command_named(word, commands)):
            command()
        else:
            voice.say(no_such_command(word, commands))

    def _situation(self) -> Text:
        member, table = self._member, self._member.room.arrangement
        rules = series(
            ", ", [table.rules.variant.name, *map("=".join, table.rules.changes.items())]
        )
        waiting = _("The opener will begin.") if member.room.opener else _("The opener is away.")
        return sentences(
            _("At the table: {players}.", players=company(table.names, member.presences)),
            _("Rules: {rules}.", rules=rules),
            _("The table is listed.") if table.listed else _("The table is unlisted."),
            ngettext("It waits {count} second.", "It waits {count} seconds.", table.patience),
            _("Press Enter to begin.") if member.is_opener else waiting,
        )

    def _say_pawns(self) -> None:
        self._voice.say(whose_pawns(self._member.room.arrangement))

    def _choose_pawn(self, typed: str) -> None:
        """Choose for this guest's first seat, by the shape alone or by the pawn's whole name."""
        member, voice = self._member, self._voice
        chair = next(filter(member.holds, member.room.chairs), None)
        if chair is None:
            raise RefusedError(_("The table is full, so you can only watch."))
        shapes = {fold(voice.translate(name)): shape for shape, name in PAWN_NAMES.items()}
        shape = shapes.get(fold(typed), fold(typed))
        others = set(member.room.chairs) - {chair}
        member.choose_pawn(chair, shape)
        voice.say(*(has_pawn(c.name, c.pawn) for c in member.room.chairs if c not in others))

    def _say_help(self) -> None:
        self._voice.say(_HELP)
        if self._member.may_claim:
            self._voice.say(HOW_TO_CLAIM)
        if self._member.word:
            self._voice.say(_("Your rejoin word is {word}", word=self._member.word))

    def _quit(self) -> None:
        self.ended = True


def _one_of(word: str, choices: Mapping[str, Choice]) -> Choice:
    folded = {fold(name): choice for name, choice in choices.items()}
    if fold(word) not in folded:
        problem = _("{word} is unknown.", word=quoted(word))
        raise RefusedError(sentences(problem, suggestion(word, folded)))
    return folded[fold(word)]
