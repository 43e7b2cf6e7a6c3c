"""The host's commands. Like the log, what they say to the host is not translated."""

from collections.abc import Iterator

from goose_tui.engine import GooseError, Player
from goose_tui.i18n.messages import Text, _
from goose_tui.i18n.text import as_typed, fold, printable, quoted
from goose_tui.rooms import Guest, Room, expel
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.visit import SENT_AWAY, Pipe, Visit
from goose_tui.table import seat_named

_MAX_SAY_LENGTH = 300
_USAGE = """\
admin who             the tables and the guests
admin close CODE      delete a table, and send its guests away
admin kick CODE NAME  remove someone from a table, and keep them out
admin say TEXT        tell every guest"""


def is_admin_command(command: str) -> bool:
    return fold(command).split()[:1] == ["admin"]


class AdminVisit(Visit):
    """Runs one command, and disconnects."""

    def __init__(self, server: Server, pipe: Pipe, is_admin: bool) -> None:
        super().__init__(server.services, pipe)
        self._server = server
        self._is_admin = is_admin

    async def serve(self) -> Text:
        guest = self.pipe.guest
        if not self._is_admin:
            raise GooseError(
                f"Only a key from --admin-keys can do that, and you came with "
                f"{guest.key or 'no key'}. To choose one: ssh -i KEY -o IdentitiesOnly=yes"
            )
        log.info("%s from %s gave the command: %s", guest.name, guest.address, self.pipe.command)
        verb, *words = as_typed(self.pipe.command).split()[1:] or [""]
        match fold(verb), words:
            case "who", []:
                return "\n".join(map(printable, self._who()))
            case "close", [code]:
                return self._close(self._room(code))
            case "kick", [code, *name] if name:
                return self._kick(self._room(code), " ".join(name))
            case "say", [*text] if text:
                return self._say(" ".join(text))
        raise GooseError(f"The commands are:\n{_USAGE}")

    @property
    def _visits(self) -> dict[Guest, Visit]:
        guests = (each for each in self._server.visits if not isinstance(each, AdminVisit))
        return {visit.pipe.guest: visit for visit in guests if not visit.ended}

    def _room(self, code: str) -> Room:
        if room := self.services.lobby.rooms.get(code.upper()):
            return room
        raise GooseError(f'There is no table {quoted(code)}. "admin who" lists them.')

    def _who(self) -> Iterator[str]:
        rooms, guests = self.services.lobby.rooms.values(), self._visits
        yield f"Tables: {len(rooms)}. Guests: {len(guests)}."
        for room in sorted(rooms, key=lambda room: (not room.present, room.code)):
            yield f"{room.code}  {_state(room)}, {room.setup.rules.variant.name}"
            for name, who in _people(room).items():
                yield f"  {name}: {_presence(room, who)}"
        seated = {guest for room in rooms for guest in room.present}
        if others := [guest for guest in guests if guest not in seated]:
            yield "In the lobby"
            yield from (f"  {guest.name}: {_credentials(guest)}" for guest in others)

    def _close(self, room: Room) -> str:
        guests = list(room.present)
        self.services.lobby.remove(room, "was closed by the host")
        self._send_away(guests, _("The host has closed this table."))
        return f"Table {room.code} is closed."

    def _kick(self, room: Room, name: str) -> str:
        people, before = _people(room), list(room.present)
        name = list(people)[seat_named(name, list(people))]
        if isinstance(who := people[name], Player):
            expel(room, who)
        else:
            room.removed.add(who.identity)
            for watcher in [each for each in room.watchers if each.identity == who.identity]:
                room.leave(watcher)
        gone = [guest for guest in before if guest not in room.present]
        self._send_away(gone, _("The host has removed you from the table."))
        return f"{name} is removed from table {room.code}."

    def _say(self, text: str) -> str:
        if len(text) > _MAX_SAY_LENGTH:
            raise GooseError(f"That is too long to read. Use at most {_MAX_SAY_LENGTH} characters.")
        visits = self._visits.values()
        for visit in visits:
            visit.announce(_("The host says: {text}", text=text))
        return f"Guests told: {len(visits)}."

    def _send_away(self, guests: list[Guest], why: Text) -> None:
        for visit in filter(None, map(self._visits.get, guests)):
            visit.end(why, SENT_AWAY)


def _people(room: Room) -> dict[str, Player | Guest]:
    """The players and watchers at a table, by their names there."""
    people: dict[str, Player | Guest] = {player.name: player for player in room.players}
    return people | {name: guest for guest, name in room.watchers.items()}


def _state(room: Room) -> str:
    if room.table is None:
        return "waiting"
    return f"at throw {room.table.game.throw_count + 1}" if room.racing else "finished"


def _presence(room: Room, who: Player | Guest) -> str:
    if isinstance(who, Guest):
        return f"watching, {_credentials(who)}"
    if room.owner_of(who) is None:
        return "bot"
    holders = [guest for guest in room.present if room.is_held_by(guest, who)]
    return "; ".join(map(_credentials, holders)) or "away"


def _credentials(guest: Guest) -> str:
    return f"from {guest.address} with {guest.key or 'no key'}"
