"""One connection: who may come in, and that all they get is one session of the game."""

from asyncio import get_running_loop
from ipaddress import IPv6Address, ip_address, ip_network

import asyncssh

from goose_tui.ssh.house import House
from goose_tui.ssh.log import log
from goose_tui.ssh.rooms.guest import Guest
from goose_tui.ssh.session import Session, Visitor
from goose_tui.ssh.wire import Wire

_REFUSAL_SECONDS = 3


class Gate(asyncssh.SSHServer):
    """Forwarding of every kind stays refused, as `SSHServer` has it."""

    def __init__(
        self,
        house: House,
        gates: set["Gate"],
        allowed: asyncssh.SSHAuthorizedKeys | None,
        visitor: Visitor,
    ) -> None:
        self.session: Session | None = None
        self.address = ""
        self._house = house
        self._gates = gates
        self._allowed = allowed
        self._visitor = visitor
        self._refusal = ""
        self._key: str | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        limits, loop = self._house.limits, get_running_loop()
        self._connection = conn
        self._peer = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = origin(self._peer)
        self._wire = Wire(conn, limits, self._flooded, self._drained)
        if len(self._gates) >= limits.connections:
            self._refusal = "This server is full. Try again later."
        elif sum(g.address == self.address for g in self._gates) >= limits.connections_per_address:
            self._refusal = "Too many connections from your address. Close one first."
        else:
            self._gates.add(self)
        seconds = _REFUSAL_SECONDS if self._refusal else limits.login_seconds
        self._deadline = loop.call_later(seconds, self._check_started)

    def begin_auth(self, username: str) -> bool:
        """A refusal waits until now, because a client cut off sooner does not show the reason."""
        if self._refusal:
            self.refuse(self._refusal)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._gates.discard(self)
        self._deadline.cancel()

    def refuse(self, reason: str) -> None:
        """End the connection, with a reason that the guest's client prints."""
        if self.session:
            self.session.end(reason, status=1)
        else:
            log.info("refused %s: %s", self.address, reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def close(self) -> None:
        self._connection.close()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Note the key. If the client then fails to prove it, another attempt replaces it."""
        self._key = key.get_fingerprint()
        if self._allowed and self._allowed.validate(key, self._peer, self._peer) is None:
            log.info("refused %s: the key %s is not authorized", self.address, self._key)
            return False
        return True

    def kbdint_auth_supported(self) -> bool:
        """The way in without a key. If no method were asked for, no client would offer its key."""
        return self._allowed is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._key = None
        return self._allowed is None

    def session_requested(self) -> Session | bool:
        if self.session or self._refusal:
            return False
        guest = Guest(self._connection.get_extra_info("username"), self.address, self._key)
        self.session = Session(self._house, guest, self._wire, self._visitor)
        return self.session

    def _check_started(self) -> None:
        if not (self.session and self.session.started):
            self.refuse(self._refusal or "You took too long to log in.")

    def _flooded(self) -> None:
        self.refuse("You sent too much input at once.")

    def _drained(self) -> None:
        if self.session:
            self.session.check_drained()


def origin(peer: str) -> str:
    """What the limits count by: an address, or for IPv6 the network that one home is given."""
    address = ip_address(peer.partition("%")[0])
    if not isinstance(address, IPv6Address) or address.is_loopback:
        return str(address)
    return str(address.ipv4_mapped or ip_network((address, 64), strict=False))
