"""The boards in the workshop, with their changes until those are kept."""

import json
import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

import msgspec

from goose_tui.i18n.messages import Text, _
from goose_tui.storage.boards import board_stem
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.decoding import read_text
from goose_tui.storage.files import LARGEST_TEXT, read_bytes, write_atomically
from goose_tui.storage.paths import drafts_folder
from goose_tui.storage.problems import Problem, ReadError, cause, errors_in, give_notice, in_file

Edit = Callable[[BoardSource], BoardSource]
_LARGEST = 12 * LARGEST_TEXT  # two texts, with every letter escaped


class _Stored(msgspec.Struct):
    format: Literal[1]
    text: str
    original: str
    file: str


class Draft:
    """A board that is being edited. While it differs from its original, it has a file of its own.

    The board's file is written only by whoever keeps it.
    """

    def __init__(self, text: str, file: Path | None = None) -> None:
        self.file = file and file.absolute()
        """The board's file, if it has one."""
        self.original = text
        """The text as it was opened, or last kept."""
        self.source = BoardSource(text, board_stem(file) if file else "draft")
        self.save_error: Text | None = None
        self._undo: list[BoardSource] = []
        self._redo: list[BoardSource] = []
        self._field: Hashable = None
        self._stored: tuple[Path, bytes] | None = None
        """The draft's own file, and what that had when it was last read or written here."""

    @classmethod
    def of_file(cls, file: Path) -> Self:
        """A problem that is on no square raises a `FileError`: the workshop could not mend it."""
        with errors_in(file):
            draft = cls(read_text(file), file)
            if not all(problem.squares for problem in draft.source.problems):
                raise ReadError(*draft.source.problems)
        return draft

    @classmethod
    def latest_of(cls, file: Path) -> Self | None:
        drafts = (draft for draft in cls.all() if draft.file)
        same = (d for d in drafts if os.path.realpath(str(d.file)) == os.path.realpath(file))
        return next(same, None)

    @classmethod
    def all(cls) -> Iterator[Self]:
        """The latest first. A damaged one gives a notice, and stays where it is."""
        for path in sorted(drafts_folder().glob("*.json"), key=_age):
            try:
                content = read_bytes(path, _LARGEST)
                stored = msgspec.convert(json.loads(content), _Stored)
                draft = cls(stored.text, Path(stored.file) if stored.file else None)
            except (ReadError, ValueError, RecursionError):
                give_notice(in_file(path, Problem(_("This draft cannot be read."), "")))
            else:
                draft.original, draft._stored = stored.original, (path, content)
                yield draft

    @property
    def is_changed(self) -> bool:
        return self.source.text != self.original

    @property
    def is_renamed(self) -> bool:
        return self.source.board.name != BoardSource(self.original, "").board.name

    @property
    def is_outdated(self) -> bool:
        """Whether something else has changed the board's file since it was opened."""
        if self.file is None or not os.path.lexists(self.file):
            return False
        with suppress(ReadError):
            return read_text(self.file) not in (self.original, self.source.text)
        return True

    def change(self, edit: Edit, field: Hashable = None) -> None:
        """An edit of the same `field` as the last takes its place, so a word is undone at once."""
        replaces = field is not None and field == self._field
        before = self._undo[-1] if replaces else self.source
        upgraded = before.upgraded()
        after = edit(upgraded)
        self._undo = self._undo[:-1] if replaces else self._undo
        if after is upgraded:
            self._show(before)
        else:
            self._undo.append(before)
            self._redo.clear()
            self._show(after, field)

    def end_field(self) -> None:
        self._field = None

    def undo(self) -> bool:
        """Says whether there was a change to undo."""
        return self._step(self._undo, self._redo)

    def redo(self) -> bool:
        return self._step(self._redo, self._undo)

    def mark_kept(self, text: str, file: Path) -> None:
        """This text has been written to the board's file, or to a new one."""
        self.file, self.original = file, text
        if text != self.source.text:
            self._undo.append(self.source)
        self._show(BoardSource(text, board_stem(file)))

    def discard(self) -> None:
        self.original = self.source.text
        self.save()

    def _step(self, back: list[BoardSource], forth: list[BoardSource]) -> bool:
        if not back:
            return False
        forth.append(self.source)
        self._show(back.pop())
        return True

    def _show(self, source: BoardSource, field: Hashable = None) -> None:
        self.source, self._field = source, field
        self.save()

    def save(self) -> None:
        """Bring the draft's file up to date. If another window has taken it, begin a new one."""
        own = None
        with suppress(OSError):
            if self._stored and self._stored[0].read_bytes() == self._stored[1]:
                own = self._stored[0]
        self.save_error = None
        try:
            if self.is_changed:
                stored = _Stored(1, self.source.text, self.original, str(self.file or ""))
                content = json.dumps(msgspec.to_builtins(stored), indent=1).encode()
                path = own or drafts_folder() / f"{os.urandom(6).hex()}.json"
                if self._stored != (own, content):
                    write_atomically(path, content)
                self._stored = path, content
            elif own:
                own.unlink()
        except OSError as error:
            self.save_error = _("The draft is not being saved: {cause}.", cause=cause(error))


def _age(path: Path) -> float:
    with suppress(OSError):
        return -path.stat().st_mtime
    return 0
