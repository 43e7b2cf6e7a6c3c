"""Finds variants by short name or path, reads them, and lists the available ones.

A shipped variant keeps its short name, and a user's file with the same stem goes by its path.
"""

import os
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

from goose_tui.engine import Variant
from goose_tui.i18n.messages import _, suggestion
from goose_tui.i18n.text import fold, normalised, printable
from goose_tui.storage import values
from goose_tui.storage.boards.format import LONGEST_KEY, read_board, shipped_keys
from goose_tui.storage.checker import Checker, ProblemList
from goose_tui.storage.decoding import read_text
from goose_tui.storage.files import with_txt_fallback
from goose_tui.storage.paths import bundled, variants_folder
from goose_tui.storage.problems import FileError, Problem, ReadError, errors_in
from goose_tui.storage.toml import parse_toml

DEFAULT = "family"
_SUFFIX = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad adds the second
_LONGEST_MADE_NAME = 40


class Entry(NamedTuple):
    """A variant, with the short name or absolute path that finds it again."""

    reference: str
    variant: Variant


class Catalogue(NamedTuple):
    """The available variants, and the errors of the files that could not be loaded."""

    entries: tuple[Entry, ...]
    broken: tuple[FileError, ...]


def load_variant(name_or_path: str | os.PathLike[str]) -> Variant:
    """The variant with this short name, in any letter case, or in this file."""
    return _load(board_path(name_or_path))


def find_board(name_or_path: str | os.PathLike[str]) -> Entry:
    """The variant, under the same reference that the catalogue gives it."""
    return _entry(board_path(name_or_path), _paths_by_name())


def board_source(name_or_path: str | os.PathLike[str]) -> str:
    """The text of a variant's file, comments and all, to start a new board from."""
    path = board_path(name_or_path)
    _load(path)
    lines = read_text(path).expandtabs(4).rstrip("\n").split("\n")
    return "".join(f"{printable(line)}\n" for line in lines)


def catalogue() -> Catalogue:
    """The default variant, the other shipped ones, then the user's own."""
    entries, broken, named = [], [], _paths_by_name()
    for path in _files():
        try:
            entries.append(_entry(path, named))
        except FileError as error:
            broken.append(error)
    return Catalogue(tuple(entries), tuple(broken))


def board_path(name_or_path: str | os.PathLike[str]) -> Path:
    """The file that is meant. A string is first tried as a short name."""
    if not isinstance(name_or_path, str):
        return with_txt_fallback(Path(name_or_path))
    named = _paths_by_name()
    if fold(name_or_path) in named:
        return named[fold(name_or_path)]
    path = Path(name_or_path)
    if name_or_path.startswith("~/"):  # a shell leaves this in `--variant=~/hill.toml`
        path = path.expanduser()
    if path.suffix or path.parent != Path() or os.path.lexists(name_or_path):
        return with_txt_fallback(path)
    if found := named.get(short_name_for(name_or_path)):
        return found
    what = _("There is no variant or file of this name.")
    raise FileError(path, [Problem(what, suggestion(name_or_path, named))])


def is_shipped(path: Path) -> bool:
    """Whether this is the file of a variant that comes with the game."""
    return path.parent == bundled("variants")


def is_shipped_board(board: Variant) -> bool:
    """Whether it is just as one that comes with the game, wherever it was read from."""
    return board.key in shipped_keys() and board == _load(bundled("variants") / f"{board.key}.toml")


def has_own_files() -> bool:
    """Whether there may be own boards. No file is read for this."""
    return bool(_files_in(variants_folder()))


def short_names() -> list[str]:
    """Those that are taken, even by a broken file."""
    return list(_paths_by_name())


def short_name_for(name: str) -> str:
    """A name's letters and digits, with hyphens between the words, which any system can store."""
    encoding = sys.getfilesystemencoding()
    text = fold(normalised(name, "NFKC")).encode(encoding, "ignore").decode(encoding)
    text = re.sub("['’\N{VARIATION SELECTOR-16}]", "", text)
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    return "-".join(word for word in words if word[0].isalnum())[:_LONGEST_MADE_NAME].rstrip("-")


def parse_board(text: str, path: Path) -> Variant:
    """The variant that a file with this text would hold, or a `ReadError`."""
    if not (table := parse_toml(text)):
        fix = _("Start from a copy: goose-tui variants family > my-board.toml")
        raise ReadError(Problem(_("The file is empty."), fix))
    problems = ProblemList(text)
    key = _short_name(path, problems)
    variant = read_board(Checker(table, problems), key, check_finish=not is_shipped(path))
    problems.raise_any()
    return variant


def _entry(path: Path, named: dict[str, Path]) -> Entry:
    variant, name = _load(path), fold(board_stem(path))
    has_name = name in named and _absolute(named[name]) == _absolute(path)
    return Entry(name if has_name else str(_absolute(path)), variant)


def _absolute(path: Path) -> Path:
    """A link to a file is not followed, since its own name is the variant's short name."""
    return path.parent.resolve() / path.name


def _load(path: Path) -> Variant:
    return _read_cached(path) if is_shipped(path) else _read(path)


def _read(path: Path) -> Variant:
    with errors_in(path):
        return parse_board(read_text(path), path)


_read_cached = cache(_read)


def board_stem(path: Path) -> str:
    """The short name that a file gives its board."""
    return Path(_SUFFIX.sub(".toml", path.name)).stem


def _short_name(path: Path, problems: ProblemList) -> str:
    try:
        return values.text(board_stem(path), LONGEST_KEY)
    except ReadError as error:
        problems.add((), error.problems[0].what, _("Rename the file."))
        return ""


def _paths_by_name() -> dict[str, Path]:
    named: dict[str, Path] = {}
    for path in _files():
        named.setdefault(fold(board_stem(path)), path)
    return named


def _files() -> list[Path]:
    shipped = sorted(_files_in(bundled("variants")), key=lambda path: path.stem != DEFAULT)
    return shipped + _files_in(variants_folder())


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (fold(board_stem(path)), path.name))
    except OSError:
        return []
    return [path for path in paths if _SUFFIX.search(path.name) and path.name[0] != "."]
