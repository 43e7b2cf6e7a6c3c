"""The user's own boards, as the workshop adds to them and takes from them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from goose_tui.engine import Rules, Variant
from goose_tui.i18n.messages import _
from goose_tui.rooms import Member
from goose_tui.storage.boards import DEFAULT, parse_board
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.decoding import read_text
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.problems import errors_in
from goose_tui.ui.app import GooseApp
from goose_tui.ui.setup.saving import BoardSaver
from goose_tui.ui.workshop.file_dialog import FileDialog

SUFFIXES = (".toml", ".toml.txt")


@dataclass
class OwnBoards:
    """After each change, the title screen is on the card of the board concerned."""

    app: GooseApp
    member: Member
    """The title screen's."""
    preferences: Preferences

    def saver(
        self, source: BoardSource, then: Callable[[str, Path], object] | None = None
    ) -> BoardSaver:
        """What adds this board under a name. `then` is given the text and the file."""

        def text_for(name: str) -> str:
            return source.with_keys(name=name).text

        def saved(board: Variant, path: Path) -> None:
            self._choose(board)
            if then:
                then(text_for(str(board.name)), path)

        return BoardSaver(self.app, self.preferences, text_for, saved)

    def add_sent_board(self) -> None:
        def take(path: Path) -> None:
            with errors_in(path):
                board = parse_board(text := read_text(path), path)
            self.saver(BoardSource(text, board.key)).save(str(board.name))

        self.app.push_screen(FileDialog(_("Which file has the board?"), SUFFIXES, take))

    def write(self, text: str, file: Path) -> None:
        self._choose(self.preferences.save_board(text, file))

    def delete(self, file: Path) -> None:
        self.preferences.delete_board(file)
        self._choose(self.preferences.board(DEFAULT))

    def _choose(self, board: Variant) -> None:
        self.member.choose(rules=Rules.of(board))
