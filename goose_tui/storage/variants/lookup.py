"""Finds variants by short name or path, and lists those on offer.

A shipped variant always keeps its short name. An own file with the same stem goes by its path.
"""

import os
from pathlib import Path
from typing import NamedTuple

from goose_tui.bundled_files import bundled
from goose_tui.engine import Variant
from goose_tui.storage.files import read_text
from goose_tui.storage.paths import variants_folder
from goose_tui.storage.problems import Problem
from goose_tui.storage.variants.file import VariantError, read_variant_file
from goose_tui.text import fold, printable, suggestion

DEFAULT = "family"


class Entry(NamedTuple):
    """A variant, with the short name or absolute path that finds it again."""

    reference: str
    variant: Variant


class Catalogue(NamedTuple):
    """The variants on offer, and the files that could not be offered."""

    entries: tuple[Entry, ...]
    broken: tuple[VariantError, ...]


def load_variant(name_or_path: str | os.PathLike[str]) -> Variant:
    """The variant with this short name, in any letter case, or in this file."""
    return _load(variant_path(name_or_path))


def find_variant(name_or_path: str | os.PathLike[str]) -> Entry:
    """The variant, under the same reference that the catalogue gives it."""
    return _entry(variant_path(name_or_path), _named())


def variant_source(name_or_path: str | os.PathLike[str]) -> str:
    """The text of a variant's file, comments and all, to start a new board from."""
    path = variant_path(name_or_path)
    _load(path)
    lines = read_text(path).expandtabs(4).rstrip("\n").split("\n")
    return "".join(f"{printable(line)}\n" for line in lines)


def catalogue() -> Catalogue:
    """The default variant, the other shipped ones, then the user's own."""
    entries, broken, named = [], [], _named()
    for path in _files():
        try:
            entries.append(_entry(path, named))
        except VariantError as error:
            broken.append(error)
    return Catalogue(tuple(entries), tuple(broken))


def variant_path(name_or_path: str | os.PathLike[str]) -> Path:
    """The file that is meant. A string is first tried as a short name."""
    if not isinstance(name_or_path, str):
        return Path(name_or_path)
    named = _named()
    if fold(name_or_path) in named:
        return named[fold(name_or_path)]
    path = Path(name_or_path)
    if name_or_path.startswith("~/"):  # a shell leaves this in `--variant=~/hill.toml`
        return path.expanduser()
    if path.suffix or path.parent != Path() or os.path.lexists(name_or_path):
        return path
    problem = Problem("There is no variant or file of this name.", suggestion(name_or_path, named))
    raise VariantError(path, [problem])


def is_shipped(path: Path) -> bool:
    """Whether this is the file of a variant that comes with the game."""
    return path.parent == bundled("variants")


def _entry(path: Path, named: dict[str, Path]) -> Entry:
    variant, name = _load(path), fold(path.stem)
    has_name = name in named and _absolute(named[name]) == _absolute(path)
    return Entry(name if has_name else str(_absolute(path)), variant)


def _absolute(path: Path) -> Path:
    """A link to a file is not followed, since its own name is the variant's short name."""
    return path.parent.resolve() / path.name


def _load(path: Path) -> Variant:
    return read_variant_file(path, check_finish=not is_shipped(path))


def _named() -> dict[str, Path]:
    named: dict[str, Path] = {}
    for path in _files():
        named.setdefault(fold(path.stem), path)
    return named


def _files() -> list[Path]:
    shipped = sorted(_files_in(bundled("variants")), key=lambda path: path.stem != DEFAULT)
    return shipped + _files_in(variants_folder())


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (fold(path.name), path.name))
    except OSError:
        return []
    return [path for path in paths if fold(path.suffix) == ".toml" and path.name[0] != "."]
