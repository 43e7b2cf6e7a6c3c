"""The keys that may join, in the format of sshd(8). A bad line stops the server's start."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from ipaddress import ip_network
from math import inf
from pathlib import Path
from time import time
from typing import NamedTuple

import asyncssh

from goose_tui.engine import GooseError
from goose_tui.i18n.text import quoted
from goose_tui.server.limits import parse_address
from goose_tui.storage.decoding import read_text
from goose_tui.storage.problems import ReadError, shown_path

_OPTION = re.compile(r'([\w-]+)(?:="((?:\\"|[^"])*+)")?')
_LINE = re.compile(
    rf"(?:(?P<options>{_OPTION.pattern}(?:,{_OPTION.pattern})*)[ \t]+)??"
    r"(?P<key>(?:ssh|ecdsa|sk)-\S+[ \t]+\S+)(?:[ \t].*)?"
)
_EXPIRY = re.compile(r"(\d{4})(\d\d)(\d\d)(?:(\d\d)(\d\d)(\d\d)?)?(z|utc)?", re.I | re.ASCII)
_ADDRESS_WITH_WILDCARDS = re.compile(r"[\d.*?]+|[\da-f.*?]*:[\da-f:.*?]*")

# Options that change nothing here: no guest gets these features, or they ask for the default.
_NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_IGNORED_FLAGS = {*_NEVER_OFFERED, *(f"no-{each}" for each in _NEVER_OFFERED)}
_IGNORED_FLAGS |= {"touch-required", "no-verify-required"}
_IGNORED_SETTINGS = {  # with the form that sshd demands of each
    "environment": r"\w+=.*",
    "permitlisten": r"(.+:)?(\d{1,5}|\*)",
    "permitopen": r".+:(\d{1,5}|\*)",
    "tunnel": r"\d+|any",
}

_HINT = "Give each key on one line, as in ~/.ssh/id_ed25519.pub, and begin a remark with #."


class AuthorizedKey(NamedTuple):
    """One line of the file."""

    key: asyncssh.SSHKey
    sources: tuple[str, ...] = ("*",)
    """The patterns of `from`."""
    expires: float = inf
    allow_pty: bool = True

    @property
    def has_expired(self) -> bool:
        return time() > self.expires

    def admits(self, key: asyncssh.SSHKey, peer: str) -> bool:
        if key.public_data != self.key.public_data or self.has_expired:
            return False
        matches = [each for each in self.sources if _matches(each.removeprefix("!"), peer)]
        return bool(matches) and not any(each.startswith("!") for each in matches)


def read_authorized_keys(path: Path) -> Sequence[AuthorizedKey]:
    """Every line of the file, or a `GooseError` that names the first that cannot be obeyed."""
    try:
        lines = read_text(path).split("\n")
    except ReadError as error:
        raise GooseError(f"{shown_path(path)}: {error}") from None
    entries = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if line and not line.startswith("#"):
            try:
                entries.append(_parse_line(line))
            except ValueError as error:
                raise GooseError(f"{shown_path(path)}, line {number}: {error}") from None
    if not entries:
        raise GooseError(f"{shown_path(path)} has no keys, so it would let nobody in. {_HINT}")
    return entries


def _parse_line(line: str) -> AuthorizedKey:
    if (parts := _LINE.fullmatch(line)) is None:
        raise ValueError(_why_no_key(line))
    try:
        entry = AuthorizedKey(asyncssh.import_public_key(" ".join(parts["key"].split())))
    except ValueError:
        raise ValueError(
            f"This is no public key that can be read. Is it cut short or wrapped? {_HINT}"
        ) from None
    options = [(found[1].lower(), found[2]) for found in _OPTION.finditer(parts["options"] or "")]
    if [name for name, _value in options].count("from") > 1:
        raise ValueError('"from" is there twice. Give one, with commas between the addresses.')
    for name, value in options:
        entry = _with_option(entry, name, value)
    return entry


def _why_no_key(line: str) -> str:
    if "PRIVATE KEY" in line or line.startswith("PuTTY-User-Key-File"):
        return "This is a private key, which its owner must keep secret. Give the public one."
    if "BEGIN" in line and "PUBLIC KEY" in line:
        return (
            "This key is in another format, such as PuTTY's export. Put in its place the line "
            "that this prints: ssh-keygen -i -f EXPORTED_FILE"
        )
    if re.search(r"\s(ssh|ecdsa|sk)-\S+\s", line):
        return (
            'The options before the key cannot be read. Write them like no-pty,from="192.0.2.1", '
            "with no spaces outside the quotes."
        )
    return f"There is no public key in {quoted(line, 20)}. {_HINT}"


def _with_option(entry: AuthorizedKey, name: str, value: str | None) -> AuthorizedKey:
    if value is None and name in ("restrict", "no-pty", "pty"):
        return entry._replace(allow_pty=name == "pty")
    if name == "from" and value is not None:
        return entry._replace(sources=tuple(map(_checked_source, value.lower().split(","))))
    if name == "expiry-time" and value is not None:
        return entry._replace(expires=min(entry.expires, _parse_expiry(value)))
    if value is None and name in _IGNORED_FLAGS:
        return entry
    if value and name in _IGNORED_SETTINGS and re.fullmatch(_IGNORED_SETTINGS[name], value):
        return entry
    raise ValueError(
        f"This server cannot obey the option {quoted(name)} as it is written. Take it out, or "
        'the whole line. It obeys from="...", expiry-time="...", restrict, no-pty and pty.'
    )


def _parse_expiry(text: str) -> float:
    with suppress(ValueError, OverflowError, OSError):
        if found := _EXPIRY.fullmatch(text):
            *numbers, is_utc = found.groups()
            year, month, day, hour, minute, second = (int(each or 0) for each in numbers)
            zone = UTC if is_utc else None
            return datetime(year, month, day, hour, minute, second, tzinfo=zone).timestamp()
    raise ValueError(f"{quoted(text)} is no time. Write YYYYMMDD or YYYYMMDDHHMM, and Z for UTC.")


def _checked_source(pattern: str) -> str:
    bare = pattern.removeprefix("!")
    try:
        ip_network(bare)
    except ValueError:
        if not (_ADDRESS_WITH_WILDCARDS.fullmatch(bare) and set(bare) & set("*?")):
            raise ValueError(
                f'{quoted(bare)} in "from" is no address. Host names are not looked up: write '
                "192.0.2.1, 192.0.2.0/24 or 192.0.2.*."
            ) from None
    return pattern


def _matches(pattern: str, peer: str) -> bool:
    address = parse_address(peer)
    if set(pattern) & set("*?"):
        return fnmatchcase(str(address), pattern)
    return address in ip_network(pattern)
