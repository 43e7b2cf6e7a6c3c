"""The questions that lead from a table's rules to an own board."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from goose_tui.engine import Rules, Variant, check_finishable
from goose_tui.i18n.messages import Text, _, sentences
from goose_tui.i18n.text import fold, printable
from goose_tui.narration.games import games_by_word
from goose_tui.storage.boards import board_path, is_shipped_board, short_name_for
from goose_tui.storage.boards.saving import as_own_board, entered_board_name, free_path
from goose_tui.storage.boards.squares import LONGEST_NAME
from goose_tui.storage.preferences import Preferences
from goose_tui.ui.dialogs.questions import Ask, Choose
from goose_tui.ui.widgets.board_labels import board_labels, numbered


class SaveDialog(Ask):
    """Asks for a name, and saves the rules under it. Unplayable ones raise a `RuleError`."""

    def __init__(
        self, rules: Rules, preferences: Preferences, then: Callable[[Variant], object]
    ) -> None:
        check_finishable(rules)
        question = _("Save these rules as your own board. What is it called?")
        name = "" if is_shipped_board(rules.variant) else str(rules.variant.name)
        super().__init__(question, self._take_name, name)
        self._rules = rules
        self._preferences = preferences
        self._then = then

    def _take_name(self, typed: str) -> None:
        name = entered_board_name(typed)
        entries = self._preferences.read_catalogue().entries  # a file may have changed meanwhile
        own = {board: reference for reference, board in entries if not is_shipped_board(board)}
        labels = self._labels()
        namesakes = [b for b in own if fold(name) in (fold(b.name), fold(labels[b]))]
        if not namesakes:
            self._save(name)
            return
        old = self._rules.variant if self._rules.variant in namesakes else namesakes[0]
        path = board_path(own[old])
        other_name = numbered(name, labels.values(), LONGEST_NAME)
        question = sentences(
            _("There is a board called {name} already.", name=labels[old]),
            _(
                "If you replace it, all that is in {file} is overwritten: its rules, its squares "
                "and any comments.",
                file=printable(path.name),
            ),
        )
        answers = [
            (
                _("Keep both: call this one {name}", name=other_name),
                partial(self._save, other_name),
            ),
            (_("Replace it"), partial(self._save, name, path)),
        ]
        self.action_close()
        self.app.push_screen(Choose(question, answers))

    def _save(self, name: str, path: Path | None = None) -> None:
        preferences = self._preferences
        board = preferences.save_board(
            as_own_board(self._rules, name),
            path or free_path(name, reserved=games_by_word(())),
        )
        self.app.clear_notifications()
        self.app.toast(_saved(board, self._labels()[board], preferences.reference_of(board)))
        self._then(board)

    def _labels(self) -> dict[Variant, str]:
        return board_labels(self._preferences.boards(), self.app.translate)


def _saved(board: Variant, label: str, reference: str) -> Text:
    argument = reference if re.fullmatch(r"[\w-]+", reference) else f'"{printable(reference)}"'
    command = f"goose-tui print {short_name_for(board.key) or 'board'}.html --variant {argument}"
    return _(
        "Saved. {board} has a card on the title screen. To print it:\n{command}",
        board=label,
        command=command,
    )
