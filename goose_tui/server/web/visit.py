"""The visit of a guest in a browser."""

from collections.abc import Callable
from time import monotonic

from textual.message import Message

from goose_tui.i18n.messages import Text, Translator, _, sentences
from goose_tui.narration.seats import fate_of
from goose_tui.rooms import Member
from goose_tui.server.front_ends import ScreenVisit
from goose_tui.server.visit import Pipe, Services
from goose_tui.server.web.app import BrowserApp
from goose_tui.server.web.messages import Arrival
from goose_tui.terminal.capabilities import Capabilities


class BrowserVisit(ScreenVisit):
    """The same screens as over SSH. The page has buttons too, and keeps the settings."""

    def __init__(
        self,
        services: Services,
        pipe: Pipe,
        translator: Translator,
        arrival: Arrival,
        send: Callable[[str, object], None],
    ) -> None:
        self._arrival = arrival
        self._send = send
        super().__init__(services, pipe, translator)

    def make_app(self, services: Services, pipe: Pipe, translator: Translator) -> BrowserApp:
        arrival = self._arrival
        capabilities = Capabilities(light=arrival.is_light, is_touch=arrival.is_touch)
        lobby, odds, settings = services.lobby, services.odds, arrival.profile.settings
        app = BrowserApp(lobby, pipe.guest, pipe, capabilities, translator, odds, settings)
        app.send = self._send
        return app

    @property
    def needs_name(self) -> bool:
        """The page has asked for it."""
        return False

    def take(self, deed: Message) -> None:
        """Take what the guest did outside the terminal, as if it were a key."""
        self.heard_at = monotonic()
        if self.app.member:
            self.app.member.mark_active()
        if self._driver:
            self._driver.take([deed])

    def say_goodbye(self, member: Member | None) -> Text:
        """The page has a button to come back by."""
        owner = member.owner if member else None
        super().say_goodbye(member)
        goodbye = _("Goodbye, {name}!", name=self.pipe.guest.name)
        if member and owner in member.room.owners:
            return sentences(goodbye, fate_of(member.room, self.services.lobby))
        return goodbye
