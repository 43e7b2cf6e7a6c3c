"""Boards' files: keeping a draft, saving a copy, taking a board that was sent, and deleting."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from goose_tui.engine import GooseError, Rules, Variant
from goose_tui.i18n.messages import _, sentences
from goose_tui.i18n.text import fold
from goose_tui.rooms import Member
from goose_tui.storage.boards import DEFAULT, parse_board, short_name_for
from goose_tui.storage.boards.saving import entered_board_name, write_board
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.decoding import read_text
from goose_tui.storage.drafts import Draft
from goose_tui.storage.paths import variants_folder
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.problems import errors_in, shown_path
from goose_tui.ui.app import GooseApp
from goose_tui.ui.dialogs.questions import Answer, Ask, Choose
from goose_tui.ui.setup.saving import BoardSaver
from goose_tui.ui.workshop.file_dialog import FileDialog

_SUFFIXES = (".toml", ".toml.txt")
WHICH_NAME = _("What is the board called?")
CANCEL: Answer = (_("Cancel"), lambda: None)


class Keeper:
    """Asks what it must, writes the file, and has the title screen choose the board's card."""

    def __init__(self, app: GooseApp, member: Member, preferences: Preferences) -> None:
        """`member` is the title screen's."""
        self.member = member
        self._app = app
        self._preferences = preferences

    def keep(self, draft: Draft, then: Callable[[], object]) -> None:
        """Write a playable draft to its board's file, or to a new one."""
        file, saver = draft.file, self._saver(draft.source, partial(self._kept, draft, then))
        add = partial(saver.save, str(draft.source.board.name))
        if file is None and not draft.is_renamed:
            self.keep_as_new(draft, then)
        elif file is None:
            add()
        elif os.path.realpath(file.parent) == os.path.realpath(variants_folder()):
            self._write(draft, file, then)
        else:
            answers: list[Answer] = [
                (_("Add it to my boards, with a card"), add),
                (_("Write it to that file"), partial(self._write, draft, file, then)),
            ]
            question = _("This board is in {file}, not among your own.", file=shown_path(file))
            self._app.push_screen(Choose(question, answers))

    def keep_as_new(self, draft: Draft, then: Callable[[], object]) -> None:
        saver = self._saver(draft.source, partial(self._kept, draft, then))
        name = str(draft.source.board.name)
        self._app.push_screen(
            Ask(WHICH_NAME, lambda typed: saver.save(entered_board_name(typed)), name)
        )

    def save_copy(self, source: BoardSource) -> None:
        def write(path: Path) -> None:
            write_board(path, source.text, mode=0o666)
            self._app.toast(_("The copy is in {file}.", file=shown_path(path.absolute())))

        def take(path: Path) -> None:
            path = path if fold(path.name).endswith(_SUFFIXES) else Path(f"{path}.toml")
            if not os.path.isdir(path.parent):  # noqa: PTH112 (it never raises)
                raise GooseError(_("There is no folder {folder}.", folder=shown_path(path.parent)))
            if not os.path.lexists(path):
                write(path)
                return
            question = _("{file} exists already.", file=shown_path(path))
            answers: list[Answer] = [CANCEL, (_("Replace it"), partial(write, path))]
            self._app.call_next(self._app.push_screen, Choose(question, answers))

        name = f"{short_name_for(source.board.name) or 'board'}.toml"
        self._app.push_screen(FileDialog(_("Where shall the copy go?"), _SUFFIXES, take, name))

    def add_sent_board(self) -> None:
        def take(path: Path) -> None:
            with errors_in(path):
                board = parse_board(text := read_text(path), path)
            self._saver(BoardSource(text, board.key)).save(str(board.name))

        self._app.push_screen(FileDialog(_("Which file has the board?"), _SUFFIXES, take))

    def delete(self, draft: Draft, file: Path, then: Callable[[], object]) -> None:
        def delete() -> None:
            self._preferences.delete_board(file)
            draft.discard()
            self._choose(self._preferences.board(DEFAULT))
            then()

        question = _(
            "Delete {board} for good? Its file is {file}. Past games stay.",
            board=draft.source.board.name,
            file=shown_path(file),
        )
        self._app.push_screen(Choose(question, [CANCEL, (_("Delete it"), delete)]))

    def _keep_beside(self, draft: Draft, file: Path, then: Callable[[], object]) -> None:
        saver = self._saver(draft.source, partial(self._kept, draft, then))
        question = sentences(
            _("{file} has been changed outside the workshop.", file=shown_path(file)),
            _("It stays as it is."),
        )
        answers: list[Answer] = [saver.keeping_both(draft.source.board.name), CANCEL]
        self._app.push_screen(Choose(question, answers))

    def _write(self, draft: Draft, file: Path, then: Callable[[], object]) -> None:
        if draft.is_outdated:
            self._keep_beside(draft, file, then)
            return
        if draft.is_changed or not file.exists():
            self._choose(self._preferences.save_board(draft.source.text, file))
        self._app.toast(_("It is kept in {file}.", file=shown_path(file)))
        self._kept(draft, then, draft.source.text, file)

    def _saver(
        self, source: BoardSource, then: Callable[[str, Path], object] | None = None
    ) -> BoardSaver:
        def text_for(name: str) -> str:
            return source.with_keys(name=name).text

        def saved(board: Variant, path: Path) -> None:
            self._choose(board)
            if then:
                then(text_for(str(board.name)), path)

        return BoardSaver(self._app, self._preferences, text_for, saved)

    def _kept(self, draft: Draft, then: Callable[[], object], text: str, file: Path) -> None:
        draft.mark_kept(text, file)
        then()

    def _choose(self, board: Variant) -> None:
        self.member.choose(rules=Rules.of(board))
