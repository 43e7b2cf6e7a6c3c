"""One connection: who may come in, and that all they get is one session of the game."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Sequence

import asyncssh

from goose_tui.i18n.messages import Text, _
from goose_tui.rooms import Guest, RefusedError
from goose_tui.server.limits import counted_as
from goose_tui.server.limits.meter import ByteMeter
from goose_tui.server.log import log
from goose_tui.server.server import Server
from goose_tui.server.ssh.authorized import AuthorizedKey
from goose_tui.server.ssh.session import Session
from goose_tui.server.visit import FAILED, TOO_MUCH_INPUT, Visit

_REFUSAL_SECONDS = 3
_HANDSHAKE_ERRORS = (
    asyncssh.KeyExchangeFailed,
    asyncssh.MACError,
    asyncssh.ProtocolError,
    asyncssh.ProtocolNotSupported,
)


class SshConnection(asyncssh.SSHServer):
    """Forwarding of every kind stays refused, as `SSHServer` has it."""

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
        self._session: Session | None = None
        self._refusal: Text = ""
        self._key: str | None = None
        self._allow_pty = True
        self._is_admin = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        limits = self._server.limits
        self._connection = conn
        self._peer = (conn.get_extra_info("peername") or ["0.0.0.0"])[0]
        self.address = counted_as(self._peer)
        transport = conn._transport  # private: asyncssh has no public way to it
        assert transport is not None
        self._meter = ByteMeter(transport, conn, limits, self._flooded, self._drained)
        try:
            self._server.connect(self)
        except RefusedError as error:
            self._refusal = error.words
        self._made_at = get_running_loop().time()
        self._deadline = self._allow(_REFUSAL_SECONDS if self._refusal else limits.login_seconds)

    def begin_auth(self, username: str) -> bool:
        """A refusal waits until now, because a client cut off sooner does not show the reason."""
        if self._refusal and not self._admins:
            self.refuse(self._refusal)
        return True

    def auth_completed(self) -> None:
        """An admin gets into a full server too, which is when one is needed most."""
        if self._refusal and self._is_admin:
            self._refusal = ""
            self._server.connect(self, is_admin=True)
        elif self._refusal:
            self.refuse(self._refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.disconnect(self)
        self._deadline.cancel()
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
        # SSH brings a guest's locale only with their session.
        words = self._visit.translate(reason) if self._visit else str(reason)
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, words)

    def close(self) -> None:
        self._connection.close()

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Note the key. If the client then fails to prove it, another attempt replaces it."""
        self._key = key.get_fingerprint()
        as_admin, as_guest = (
            next((permit for permit in permits if permit.admits(key, self._peer)), None)
            for permits in (self._admins, self._allowed or ())
        )
        self._is_admin = as_admin is not None
        if self._is_admin:  # who may have a passphrase to type, though the server is full
            self._deadline.cancel()
            self._deadline = self._allow(self._server.limits.login_seconds)
        if self._allowed is None:
            return True
        if permit := as_guest or as_admin:
            self._allow_pty = permit.allow_pty
            return True
        log.info("refused %s: the key %s is not authorized here and now", self.address, self._key)
        return False

    def kbdint_auth_supported(self) -> bool:
        """The way in without a key. If no method were asked for, no client would offer its key."""
        return self._allowed is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._key, self._is_admin = None, False
        return self._allowed is None

    def session_requested(self) -> Session | bool:
        if self._session or self._refusal:
            return False
        guest = Guest(self._connection.get_extra_info("username"), self.address, self._key)
        self._session = Session(self._server, guest, self._meter, self._allow_pty, self._is_admin)
        return self._session

    @property
    def _visit(self) -> Visit | None:
        return self._session.visit if self._session else None

    def _allow(self, seconds: float) -> TimerHandle:
        return get_running_loop().call_at(self._made_at + seconds, self._check_started)

    def _check_started(self) -> None:
        if not self._visit:
            self.refuse(self._refusal or _("You took too long to log in."))

    def _flooded(self) -> None:
        self.refuse(TOO_MUCH_INPUT)

    def _drained(self) -> None:
        if self._visit:
            self._visit.catch_up()
