"""Reads text files in any supported encoding, and rewrites them in UTF-8."""

from datetime import datetime
from pathlib import Path

from goose_tui.i18n.messages import _
from goose_tui.storage.files import LARGEST_TEXT, read_bytes, write_atomically
from goose_tui.storage.problems import Problem, ReadError, give_notice, in_file, shown_path

_LEGACY = "cp1252"  # no library can tell the other old encodings from it in a short file
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", _LEGACY)
_SAVE_AS_UTF_8 = _("Save it as plain text, in UTF-8.")


def read_text(path: Path, limit: int = LARGEST_TEXT) -> str:
    """A file's text, or a `ReadError`. The user is warned if it is not Unicode."""
    return decode(read_bytes(path, limit), warn_about=path)


def decode(content: bytes, warn_about: Path | None, sample_size: int | None = None) -> str:
    """The text, with `\\n` between lines. Only `sample_size` bytes need be validly encoded."""
    sample = content[:sample_size]
    encoding = _encoding_of(sample)
    line = _first_invalid_line(sample, "utf-8") if encoding == _LEGACY else None
    if encoding is None or (line and _first_invalid_line(sample, _LEGACY)):
        raise ReadError(Problem(_("The file is not plain text."), _SAVE_AS_UTF_8, line=line))
    if line and warn_about:
        what = _(
            "This is not UTF-8, so the whole file was read as Windows-1252, and some letters "
            "may be wrong."
        )
        give_notice(in_file(warn_about, Problem(what, _SAVE_AS_UTF_8, line=line)))
    text = content.decode(encoding, "ignore").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def rewrite_text(path: Path, content: bytes, mode: int = 0o600) -> None:
    """Replace a file, after a backup if it may have been misread. Raises `OSError`."""
    old = path.read_bytes() if path.is_file() else b""
    if old.isascii() or _encoding_of(old) != _LEGACY:
        write_atomically(path, content, mode)
        return
    modified = datetime.fromtimestamp(path.stat().st_mtime)  # so a retry makes no second backup
    backup = path.with_name(f"{path.name}.{modified:%Y-%m-%d-%H%M%S}.bak")
    write_atomically(backup, old)
    write_atomically(path, content)
    files = {"file": shown_path(path), "copy": shown_path(Path(backup.name))}
    give_notice(_("{file} is now in UTF-8. The original is beside it, as {copy}.", **files))


def _encoding_of(content: bytes) -> str | None:
    if content.isascii() and b"\0" not in content:
        return "utf-8"  # the usual case, which saves loading chardet at start-up
    import chardet  # noqa: PLC0415

    return chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )["encoding"]


def _first_invalid_line(content: bytes, encoding: str) -> int | None:
    try:
        content.decode(encoding)
    except UnicodeDecodeError as error:
        return len(content[: error.start + 1].splitlines())
    return None
