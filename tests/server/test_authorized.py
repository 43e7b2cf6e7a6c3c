"""What `--authorized-keys` says is what happens, or the server does not start."""

import asyncssh
import pytest

from goose_tui import GooseError
from goose_tui.server.ssh import authorized
from goose_tui.server.ssh.authorized import read_authorized_keys
from tests.server.support import hosting, new_key

KEY, OTHER = new_key(), new_key()
LINE, OTHER_LINE = (each.export_public_key().decode().strip() for each in (KEY, OTHER))


@pytest.fixture
def permits(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "keys").write_bytes(text.encode(encoding))
        return read_authorized_keys(tmp_path / "keys")

    return read


@pytest.mark.parametrize(
    ("options", "gets_in"),
    [
        ("", True),
        ('expiry-time="20200101"', False),
        ('expiry-time="29990101"', True),
        ('EXPIRY-TIME="299901011230Z",expiry-time="20200101000000"', False),
        ('From="192.0.2.1"', False),
        ('from="192.0.2.1,127.0.0.0/8"', True),
        ('FROM="127.0.0.?"', True),
        ('from="*,!127.*"', False),
        ('from="!192.0.2.1"', False),
        ('from="::1"', False),
        ('no-X11-forwarding,environment="A=b c,\\"d\\" ssh-rsa x",permitopen="a:1"', True),
        ('environment="A=b",from="192.0.2.1"', False),
    ],
)
async def test_options_are_enforced(permits, options, gets_in):
    async with hosting(permits(f"{options} {LINE} Ann's \"laptop")) as host:
        if gets_in:
            await (await host.join(key=KEY)).sees("Lobby")
        for refused in (None, OTHER) if gets_in else (KEY,):
            with pytest.raises(asyncssh.PermissionDenied):
                await host.connect(key=refused)


def test_a_key_expires_while_the_server_runs(permits, monkeypatch):
    (permit,) = permits(f'expiry-time="203001010000Z" {LINE}')
    for now, gets_in in ((1_893_455_999, True), (1_893_456_001, False)):
        monkeypatch.setattr(authorized, "time", lambda now=now: now)
        assert permit.admits(KEY, "192.0.2.1") == gets_in


def test_an_ipv4_guest_of_an_ipv6_socket_is_known_by_their_own_address(permits):
    (permit,) = permits(f'from="*,!192.0.2.0/24" {LINE}')
    assert not permit.admits(KEY, "::ffff:192.0.2.1")
    assert permit.admits(KEY, "fe80::1%eth0")


async def test_any_line_for_a_key_may_let_it_in_and_says_if_it_gets_a_terminal(permits):
    lines = f'from="192.0.2.1" {LINE}\nrestrict {LINE}\nrestrict,pty {OTHER_LINE}'
    async with hosting(permits(lines)) as host:
        await (await host.join(command="new", key=KEY, term=None)).sees("Table")
        with pytest.raises(asyncssh.ChannelOpenError, match="PTY"):
            await host.join(key=KEY)
        await (await host.join(key=OTHER)).sees("Lobby")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"cert-authority {LINE}", 'cannot obey the option "cert-authority"'),
        (f'command="true" {LINE}', 'cannot obey the option "command"'),
        (f"verify-required {LINE}", "cannot obey"),
        (f'form="192.0.2.1" {LINE}', "cannot obey"),
        (f'permitopen="x" {LINE}', "cannot obey"),
        (f"from {LINE}", "cannot obey"),
        (f"from=192.0.2.1 {LINE}", "options before the key"),
        (f'no-pty, from="192.0.2.1" {LINE}', "options before the key"),
        (f'from="192.0.2.1 {LINE}', "options before the key"),
        (f'from="*",from="192.0.2.1" {LINE}', "twice"),
        (f'from="*,!bad.example" {LINE}', "Host names are not looked up"),
        (f'from="192.0.2.1/24" {LINE}', "is no address"),
        (f'from="" {LINE}', "is no address"),
        (f'expiry-time="2020-01-01" {LINE}', "is no time"),
        (f'expiry-time="20201301" {LINE}', "is no time"),
        (KEY.export_public_key("rfc4716").decode(), "ssh-keygen -i -f"),
        (KEY.export_private_key().decode(), "private key"),
        (f"{LINE[:50]}\n{LINE[50:]}", "wrapped"),
        (LINE.replace("ssh-ed25519", "ssh-rsa"), "no public key"),
        ('Bob"s', "no public key in"),
    ],
    ids=lambda _text: "case",  # the keys differ from run to run
)
def test_a_line_that_cannot_be_obeyed_is_named(permits, line, cause):
    with pytest.raises(GooseError, match=f"line 3: .*{cause}"):
        permits(f"# friends\n{OTHER_LINE}\n{line}\n")


@pytest.mark.parametrize("text", ["", "\n# nobody yet\n"])
def test_a_file_without_keys_is_refused(permits, text):
    with pytest.raises(GooseError, match="has no keys"):
        permits(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_any_editor_gives_the_same_keys(permits, encoding):
    found = permits(f"  {LINE} Zoë\r\n\r\nno-pty\t{OTHER_LINE}", encoding)
    assert [each.admits(KEY, "::1") for each in found] == [True, False]
