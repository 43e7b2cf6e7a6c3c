"""Prints results as a Markdown table."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    result: str
    baseline: str
    target: str
    met: bool


def report(rows: Iterable[Row]) -> None:
    """Print each row as soon as it has been measured."""
    print("| measure | result | baseline | target | met |\n|---|---|---|---|---|")
    for *cells, met in rows:
        print(f"| {' | '.join(cells)} | {'yes' if met else 'NO'} |", flush=True)
