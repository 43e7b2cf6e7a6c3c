"""`goose-tui serve`."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import asdict
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_network
from pathlib import Path
from typing import Any

import click

from goose_tui.i18n.messages import N_, suggestion
from goose_tui.i18n.text import fold, quoted
from goose_tui.server.endpoint import Options
from goose_tui.server.limits import Limits

_PORT, _KEYS = click.IntRange(0, 65535), click.Path(path_type=Path, readable=False)
_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
_URL = re.compile(
    r"https?://(?:\[(.*:.*)\]|([^/:]+))(?::(\d{1,5}))?(?:/[\w~-][\w.~-]*)*/?", re.A | re.I
)


def _is_host(name: str) -> bool:
    try:
        return not IPv6Address(name).scope_id if ":" in name else bool(_NAME.fullmatch(name))
    except ValueError:
        return False


def _host(name: str) -> str:
    if name and not _is_host(name):
        raise click.BadParameter(
            f"{quoted(name)} is no name or address. Write one like goose.example.org, with no port."
        )
    return name


def _url(url: str) -> str:
    found = _URL.fullmatch(url)
    if url and not (found and _is_host(found[1] or found[2]) and 0 < int(found[3] or 1) < 65536):
        raise click.BadParameter(
            f"{quoted(url)} is no address of a page. Write one like https://goose.example.org."
        )
    return url


def _network(address: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(address, strict=False)
    except ValueError:
        raise click.BadParameter("Write an address like 127.0.0.1, or 192.0.2.0/24.") from None


@click.command(help=N_("Host tables over SSH, and for browsers."))
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=2222, show_default=True, type=_PORT, metavar="N", help="For SSH.")
@click.option("--web-port", type=_PORT, metavar="N", help="Serve a page for browsers too.")
@click.option("--authorized-keys", type=_KEYS, metavar="FILE", help="Let in only these keys.")
@click.option("--admin-keys", type=_KEYS, metavar="FILE", help="Obey `admin` from these keys.")
@click.option(
    "--public-host",
    default="",
    type=_host,
    metavar="NAME",
    help="The name by which guests reach this machine.",
)
@click.option(
    "--public-url",
    default="",
    type=_url,
    metavar="URL",
    help="The page's address, as behind a proxy.",
)
@click.option(
    "--trusted-proxy",
    "trusted_proxies",
    multiple=True,
    type=_network,
    metavar="ADDRESS",
    help="Believe X-Forwarded-For from here. May be repeated.",
)
@click.option("--limit", multiple=True, metavar="KEY=N", help="Change a limit. May be repeated.")
def serve(limit: Sequence[str], **flags: Any) -> None:
    options = Options(**flags)
    if options.web_port is None and (options.public_url or options.trusted_proxies):
        flag = "--public-url" if options.public_url else "--trusted-proxy"
        raise click.UsageError(f"{flag} is for the page, which is off. Add --web-port 8080.")
    warnings.filterwarnings("ignore", module="asyncssh")  # about ciphers, of no use to a host
    from goose_tui.server.process import run_server  # noqa: PLC0415 (after the filter)

    if not run_server(options, parse_limits(limit)):
        raise click.ClickException("Some tables could not be saved in full. The log names them.")


def parse_limits(settings: Sequence[str]) -> Limits:
    """The default limits, with changes written as `KEY=N`."""
    limits = asdict(Limits())
    for setting in settings:
        key, _, number = map(fold, setting.partition("="))
        if key not in limits:
            raise click.UsageError(f"There is no limit {quoted(key)}. {suggestion(key, limits)}")
        if not (number.isdecimal() and len(number) < 10 and int(number)):
            raise click.UsageError(f"{key} must be a whole number above 0, such as {limits[key]}.")
        limits[key] = int(number)
    return Limits(**limits)
