"""Where guests reach a server, as its invitations tell them."""

from dataclasses import dataclass

from goose_tui.lobby import NAME_TO_FILL_IN
from goose_tui.wording import Stock, series


@dataclass
class Endpoint:
    """Each listener fills in what the host has not said."""

    host: str = ""
    port: int = 0
    url: str = ""
    """That of the page, with a slash at its end, if there is one."""

    def command(self, *words: str | None, login: str = NAME_TO_FILL_IN, tty: bool = True) -> str:
        """The line that a guest types."""
        flag = ("-t" if tty else "-T") if words else ""
        address = series("@", [login, self.host])
        return Stock(series(" ", ["ssh", flag, "-p", self.port, address, *filter(None, words)]))

    def link(self, code: str) -> str | None:
        return self.url + code if self.url else None
