"""What the host asks of `serve`, apart from the limits."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path


@dataclass(frozen=True)
class Options:
    """docs/hosting.md says what each means."""

    host: str = "127.0.0.1"
    port: int = 0
    authorized_keys: Path | None = None
    admin_keys: Path | None = None
    public_host: str = ""
    web_port: int | None = None
    public_url: str = ""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
