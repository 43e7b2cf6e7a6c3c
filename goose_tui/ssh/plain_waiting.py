"""The waiting room in the plain mode."""

from collections.abc import Callable

from goose_tui.engine import GooseError, Rules
from goose_tui.narration.sheet import sheet_lines
from goose_tui.ssh.house import House
from goose_tui.ssh.rooms.doings import PATIENCES, Doings
from goose_tui.ssh.rooms.guest import RefusedError
from goose_tui.text import fold, listed, quoted, suggestion

_HELP = (
    "You can type who, rules, add NAME (another player at your keyboard) or quit. The opener can "
    "also type bot, remove NAME, variant NAME, rule KEY=VALUE, wait SECONDS, list or unlist, and "
    "begins with an empty line."
)


class PlainWaiting:
    """Says who is at the table whenever that changes, and takes typed commands."""

    def __init__(self, house: House, doings: Doings, say: Callable[[str], object]) -> None:
        self.ended = False
        self._house = house
        self._doings = doings
        self._room = doings.room
        self._say = say
        self._said = ""

    def introduce(self) -> None:
        self._say(f"Friends type: {self._house.invitation(self._room.code)}")
        self._say(_HELP)
        self.catch_up()

    def catch_up(self) -> None:
        if (news := self._situation()) != self._said:
            self._said = news
            self._say(news)

    def hear(self, line: str) -> None:
        word, _, rest = line.strip().partition(" ")
        doings, rest = self._doings, rest.strip()
        commands: dict[str, Callable[[], object]] = {
            "who": lambda: self._say(self._situation()),
            "rules": lambda: self._say("\n".join(sheet_lines(self._room.arrangement.rules))),
            "add": lambda: doings.add_player(rest),
            "bot": doings.add_bot,
            "remove": lambda: self._remove(rest),
            "variant": lambda: self._choose_variant(rest),
            "rule": lambda: doings.choose(
                self._room.arrangement.rules.changed(*rest.partition("=")[::2])
            ),
            "wait": lambda: self._choose_patience(rest),
            "list": lambda: doings.choose(listed=True),
            "unlist": lambda: doings.choose(listed=False),
            "help": lambda: self._say(_HELP),
            "quit": self._quit,
        }
        try:
            if not word:
                doings.begin()
            elif command := commands.get({"q": "quit", "?": "help"}.get(word, fold(word))):
                command()
            else:
                self._say(f"{quoted(word)} is no command. {suggestion(word, commands)}")
        except GooseError as error:
            self._say(str(error))

    def _situation(self) -> str:
        table = self._room.arrangement
        seats = ((chair.seat.name, self._doings.remark(n)) for n, chair in enumerate(table.chairs))
        who = listed(f"{name} ({remark})" if remark else name for name, remark in seats)
        rules = ", ".join([table.rules.variant.name, *map("=".join, table.rules.changes.items())])
        how = f"{'listed' if table.listed else 'unlisted'}, waits {table.patience} seconds"
        cue = "Press Enter to begin." if self._doings.is_opener else "The opener will begin."
        return f"At the table: {who}. Rules: {rules}. The table is {how}. {cue}"

    def _remove(self, name: str) -> None:
        chairs = {fold(chair.seat.name): chair for chair in self._room.chairs}
        self._doings.remove(chairs[_one_of(name, list(chairs))])

    def _choose_variant(self, name: str) -> None:
        boards = {fold(each.variant.key): each.variant for each in self._house.hall.boards}
        self._doings.choose(Rules.of(boards[_one_of(name, list(boards))]))

    def _choose_patience(self, seconds: str) -> None:
        self._doings.choose(patience=int(_one_of(seconds, list(map(str, PATIENCES)))))

    def _quit(self) -> None:
        self.ended = True


def _one_of(word: str, choices: list[str]) -> str:
    if fold(word) not in choices:
        raise RefusedError(f"{quoted(word)} is unknown. {suggestion(word, choices)}")
    return fold(word)
