"""What guests may take of the host. Each limit is well above what real play needs."""

from dataclasses import dataclass

from goose_tui.lobby import LobbyLimits


@dataclass(frozen=True)
class Limits(LobbyLimits):
    """docs/hosting.md says what happens past each. `serve --limit` changes them."""

    connections: int = 500
    connections_per_address: int = 250
    arrivals_per_address: int = 120
    """New connections a minute."""
    login_seconds: int = 30
    idle_seconds: int = 3600
    input_bytes: int = 32_000
    """Bytes a second, counted on the wire, so that they cover every kind of request."""
    keys: int = 40
    """Keys, clicks or typed lines a second."""
    work_ms: int = 100
    """Milliseconds of the server's time that one visit may take in each second."""
    columns: int = 250
    rows: int = 80
    unsent_bytes: int = 128_000
