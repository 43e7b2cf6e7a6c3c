"""`goose-tui serve`."""

import warnings
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from goose_tui.server.limits import Limits
from goose_tui.text import fold, quoted
from goose_tui.wording import suggestion


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=2222, show_default=True, type=click.IntRange(0, 65535), metavar="N")
@click.option(
    "--authorized-keys",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Let in only these public keys.",
)
@click.option("--limit", multiple=True, metavar="KEY=N", help="Change a limit. May be repeated.")
def serve(host: str, port: int, authorized_keys: Path | None, limit: Sequence[str]) -> None:
    """Host tables over SSH."""
    warnings.filterwarnings("ignore", module="asyncssh")  # about ciphers that a host never sees
    from goose_tui.server.process import run_server  # noqa: PLC0415 (after the filter)

    run_server(host, port, authorized_keys, parse_limits(limit))


def parse_limits(settings: Sequence[str]) -> Limits:
    """The usual limits, with changes written as `KEY=N`."""
    limits = asdict(Limits())
    for setting in settings:
        key, _, number = map(fold, setting.partition("="))
        if key not in limits:
            raise click.UsageError(f"There is no limit {quoted(key)}. {suggestion(key, limits)}")
        if not (number.isdecimal() and len(number) < 10 and int(number)):
            raise click.UsageError(f"{key} must be a whole number above 0, such as {limits[key]}.")
        limits[key] = int(number)
    return Limits(**limits)
