"""What every visit to one server shares."""

from dataclasses import dataclass

from goose_tui.odds import Advisor
from goose_tui.ssh.limits import Limits
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.rooms.guest import Guest, RefusedError
from goose_tui.ssh.rooms.hall import CODE_LENGTH, Hall
from goose_tui.text import fold, quoted


@dataclass
class House:
    """The tables, the odds and the limits, and how guests reach them."""

    hall: Hall
    advisor: Advisor
    limits: Limits
    host: str = "localhost"
    port: int = 22

    def invitation(self, command: str = "", terminal: bool = True) -> str:
        """The line that a guest types."""
        flag = (" -t" if terminal else " -T") * bool(command)
        return f"ssh{flag} -p {self.port} NAME@{self.host} {command}".rstrip()

    def way_back(self, doings: Doings, terminal: bool = True) -> str:
        """The line that gives a guest their seat again."""
        return self.invitation(f"{doings.room.code} {doings.word or ''}", terminal)

    @property
    def usage(self) -> str:
        return (
            f'Type "{self.invitation("new", terminal=False)}" for a new table. In place of "new", '
            'a table\'s code joins it (then your rejoin word, if any), and "bots" plays at once.'
        )

    def admit(self, guest: Guest, command: str) -> Doings | None:
        """Do what a guest's command asks for. No command means the lobby."""
        match fold(command).split():
            case []:
                return None
            case ["new"]:
                return self.hall.open(guest)
            case ["bots"]:
                return self.hall.quick_game(guest)
            case [code, *words] if len(code) == CODE_LENGTH and code.isalnum() and not words[1:]:
                for word in words:
                    self.hall.recognise(guest, word)
                return self.hall.join(guest, code.upper())
        raise RefusedError(f"{quoted(command)} is not something this server does. {self.usage}")
