"""The text of a file, however an editor saved it."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from goose_tui.i18n.messages import _
from goose_tui.storage.files import LARGEST_TEXT, read_bytes, write_atomically
from goose_tui.storage.problems import Problem, ReadError, give_notice, in_file, shown_path

_LEGACY = "cp1252"  # no library can tell the other old encodings from it in a short file
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _LEGACY)
_SAVE_AS_UTF_8 = _("Save it as plain text, in UTF-8.")


class Decoded(NamedTuple):
    text: str
    """With `\\n` between lines."""
    legacy_line: int | None
    """The first line that is not UTF-8, in a file that was read as Windows-1252."""

    def tell_of_encoding(self, path: Path) -> None:
        if self.legacy_line:
            what = _(
                "This is not UTF-8, so the whole file was read as Windows-1252, and some letters "
                "may be wrong."
            )
            problem = Problem(what, _SAVE_AS_UTF_8, line=self.legacy_line)
            give_notice(in_file(path, problem))


def read_text(path: Path, limit: int = LARGEST_TEXT) -> str:
    """A file's text, or a `ReadError`. Its user is told if it is not Unicode."""
    decoded = decode(read_bytes(path, limit))
    decoded.tell_of_encoding(path)
    return decoded.text


def decode(content: bytes, whole: int | None = None) -> Decoded:
    """`whole` says how many bytes to judge by, where the rest may be cut in mid-character."""
    sample = content[:whole]
    encoding = _encoding_of(sample)
    line = _first_wrong_line(sample, "utf-8") if encoding == _LEGACY else None
    if encoding is None or (line and _first_wrong_line(sample, _LEGACY)):
        raise ReadError(Problem(_("The file is not plain text."), _SAVE_AS_UTF_8, line=line))
    text = content.decode(encoding, "ignore").removeprefix("\ufeff")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), line)


def rewrite_text(path: Path, content: bytes) -> None:
    """Write a file whole. One that may have been misread is copied aside. Raises `OSError`."""
    old = path.read_bytes() if path.is_file() else b""
    if _encoding_of(old) == _LEGACY and not old.isascii():
        saved = datetime.fromtimestamp(path.stat().st_mtime)  # so that a retry makes no second copy
        write_atomically(copy := path.with_name(f"{path.name}.{saved:%Y-%m-%d-%H%M%S}.bak"), old)
        write_atomically(path, content)
        files = {"file": shown_path(path), "copy": shown_path(Path(copy.name))}
        give_notice(_("{file} is now in UTF-8. The original is beside it, as {copy}.", **files))
    else:
        write_atomically(path, content)


def _encoding_of(content: bytes) -> str | None:
    if content.isascii() and b"\0" not in content:
        return "utf-8"  # as most files are, which spares a start the library's 90 ms of loading
    import chardet  # noqa: PLC0415

    return chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )["encoding"]


def _first_wrong_line(content: bytes, encoding: str) -> int | None:
    try:
        content.decode(encoding)
    except UnicodeDecodeError as error:
        return len(content[: error.start + 1].splitlines())
    return None
