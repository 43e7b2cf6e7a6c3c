"""Prints results as a Markdown table."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    result: str
    baseline: str
    target: str
    met: bool


def ratio(
    measure: str, ours: float, baseline: float, name: str, most: float, unit: str = " ms"
) -> Row:
    """`name` says what the baseline is."""
    result, theirs = f"{ours:.1f}{unit}, {ours / baseline:.2f}×", f"{baseline:.1f}{unit}, {name}"
    return Row(measure, result, theirs, f"at most {most}×", ours <= most * baseline)


def report(rows: Iterable[Row]) -> None:
    """Print each row as soon as it has been measured."""
    print("| measure | result | baseline | target | met |\n|---|---|---|---|---|")
    for *cells, met in rows:
        print(f"| {' | '.join(cells)} | {'yes' if met else 'NO'} |", flush=True)
