"""Finds the line on which each key of a TOML file stands, which tomllib does not tell."""

from collections import Counter

from goose_tui.storage.reading.toml_text import skeleton
from goose_tui.text import fold

Place = tuple[str | int, ...]
"""The way to a value: `("square", 2, "to")` is `to` under the third `[[square]]`."""


def key_lines(text: str) -> dict[Place, int]:
    """The line of each heading, and of each key that begins a line."""
    found: dict[Place, int] = {}
    seen: Counter[str] = Counter()
    table: Place = ()
    lines = zip(text.split("\n"), skeleton(text).split("\n"), strict=True)
    for number, (line, bare) in enumerate(lines, 1):
        if bare.lstrip().startswith("["):
            name = _name(line.partition("]")[0])
            table = (name, seen[name]) if bare.lstrip().startswith("[[") else (name,)
            seen[name] += 1
            found.setdefault((name,), number)
            found.setdefault(table, number)
        elif "=" in bare:
            found.setdefault((*table, _name(line[: bare.index("=")])), number)
    return found


def _name(written: str) -> str:
    return fold(written.strip().strip("[\"' \t"))
