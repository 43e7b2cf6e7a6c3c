"""Reads and checks one variant file."""

from pathlib import Path

from goose_tui.engine import Rules, Variant, dead_ends
from goose_tui.storage.files import read_text
from goose_tui.storage.problems import FileError, Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.report import Report
from goose_tui.storage.reading.toml_text import parse_toml
from goose_tui.storage.variants.board import read_variant
from goose_tui.text import listed

LONGEST_KEY = 255


class VariantError(FileError):
    """A variant that cannot be played, with every reason."""


def read_variant_file(path: Path, *, check_finish: bool = True) -> Variant:
    """The variant in a file. Without `check_finish`, the one slow check is left out."""
    try:
        text = read_text(path)
        report = Report(text)
        variant = read_variant(Fields(_table(text), report), _key(path, report))
        if variant and check_finish:
            _check_finish(variant, report)
        report.check()
    except ReadError as error:
        raise VariantError(path, error.problems) from error
    assert variant is not None  # or the report would have had a problem
    return variant


def _table(text: str) -> dict[str, object]:
    if table := parse_toml(text):
        return table
    mend = "Start from a copy: goose-tui variants family > my-board.toml"
    raise ReadError(Problem("The file is empty.", mend))


def _key(path: Path, report: Report) -> str:
    try:
        return values.text(path.stem, LONGEST_KEY)
    except ReadError as error:
        report.add(("the file's name",), error.problems[0].what, "Rename the file.")
        return ""


def _check_finish(variant: Variant, report: Report) -> None:
    if stuck := dead_ends(Rules.of(variant)):
        squares = listed([*stuck[:8], f"{len(stuck) - 8} more"] if stuck[9:] else stuck)
        what = f"The finish cannot be reached from square{'s' if stuck[1:] else ''} {squares}."
        mend = "Move or take out a square that keeps turning pawns back"
        if variant.conventions.overshoot == "bounce":
            mend += ", or make sure that some throw lands exactly on the finish"
        report.add(("finish",), what, f"{mend}.")
