"""One SSH connection: authentication, and at most one session."""

from asyncio import get_running_loop
from collections.abc import Sequence

import asyncssh

from goose_tui.i18n.messages import Text, _
from goose_tui.rooms import Guest, RefusedError
from goose_tui.server.limits import counted_as
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.ssh.authorized import AuthorizedKey
from goose_tui.server.ssh.session import SshSession
from goose_tui.server.visit import FAILED, Visit

_REFUSAL_SECONDS = 3
_HANDSHAKE_ERRORS = (
    asyncssh.KeyExchangeFailed,
    asyncssh.MACError,
    asyncssh.ProtocolError,
    asyncssh.ProtocolNotSupported,
)


class SshConnection(asyncssh.SSHServer):
    """Forwarding of every kind stays refused, which is `SSHServer`'s default."""

    def __init__(
        self,
        server: Server,
        allowed: Sequence[AuthorizedKey] | None,
        admins: Sequence[AuthorizedKey],
    ) -> None:
        self.address = ""
        self._server = server
        self._allowed = allowed
        self._admins = admins
        self._session: SshSession | None = None
        self._refusal: Text = ""
        self._key: str | None = None
        self._allow_pty = True
        self._is_admin = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        limits = self._server.limits
        self._connection = conn
        assert conn._transport  # private: asyncssh has no public way to it
        self._meter = ByteMeter(conn, limits)
        self._meter.connection_made(conn._transport)
        self._meter.observer = self
        self.address = counted_as(self._meter.peer)
        try:
            self._server.connect(self)
        except RefusedError as error:
            self._refusal = error.words
        self._connected_at = get_running_loop().time()
        self._start_timeout(_REFUSAL_SECONDS if self._refusal else limits.login_seconds)

    def begin_auth(self, username: str) -> bool:
        """A refusal waits until now, because a client cut off sooner does not show the reason."""
        if self._refusal and not self._admins:
            self.refuse(self._refusal)
        return True

    def auth_completed(self) -> None:
        """An admin gets into a full server too, which is when one is needed most."""
        if self._refusal and self._is_admin:
            self._refusal = ""
            self._server.connections.add(self)
        elif self._refusal:
            self.refuse(self._refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        self._timeout.cancel()
        if isinstance(exc, asyncssh.IllegalUserName):
            log.info("refused %s: SSH does not allow that login (%s)", self.address, exc.reason)
        elif isinstance(exc, _HANDSHAKE_ERRORS):
            log.info("lost %s: its client and the server disagree (%s)", self.address, exc.reason)

    def refuse(self, reason: Text) -> None:
        """End the connection, with a reason that the guest's client prints."""
        if self._visit:
            self._visit.end(reason, FAILED)
        else:
            log.info("refused %s: %s", self.address, reason)
        # The guest's locale is unknown until their session starts.
        words = self._visit.translate(reason) if self._visit else str(reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, words)

    def catch_up(self) -> None:
        if self._visit:
            self._visit.catch_up()

    def close(self) -> None:
        self._connection.close()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Note the key. If the client then fails to prove it, another attempt replaces it."""
        self._key = key.get_fingerprint()
        as_admin, as_guest = (
            next((entry for entry in entries if entry.admits(key, self._meter.peer)), None)
            for entries in (self._admins, self._allowed or ())
        )
        self._is_admin = as_admin is not None
        if self._is_admin:  # gets the full time to type a passphrase, even if the server is full
            self._timeout.cancel()
            self._start_timeout(self._server.limits.login_seconds)
        if self._allowed is None:
            return True
        if entry := as_guest or as_admin:
            self._allow_pty = entry.allow_pty
            return True
        log.info("refused %s: the key %s is not authorized here and now", self.address, self._key)
        return False

    def kbdint_auth_supported(self) -> bool:
        """Lets in guests without a key. With no authentication, no client would offer a key."""
        return self._allowed is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._key, self._is_admin = None, False
        return self._allowed is None

    def session_requested(self) -> SshSession | bool:
        if self._session or self._refusal:
            return False
        guest = Guest(self._connection.get_extra_info("username"), self.address, self._key)
        self._session = SshSession(
            self._server, guest, self._meter, self._allow_pty, self._is_admin
        )
        return self._session

    @property
    def _visit(self) -> Visit | None:
        return self._session.visit if self._session else None

    def _start_timeout(self, seconds: float) -> None:
        self._timeout = get_running_loop().call_at(self._connected_at + seconds, self._time_out)

    def _time_out(self) -> None:
        if not self._visit:
            self.refuse(self._refusal or _("You took too long to log in."))
