"""The ways into the workshop."""

import os
from collections.abc import Callable
from pathlib import Path

from goose_tui.engine import Rules, Variant
from goose_tui.i18n.messages import Translator, _
from goose_tui.storage.boards import board_path, is_shipped, load_variant
from goose_tui.storage.boards.saving import as_own_board, board_text
from goose_tui.storage.drafts import Draft
from goose_tui.ui.app import GooseApp
from goose_tui.ui.dialogs.questions import Answer, Choose
from goose_tui.ui.workshop.keeping import Keeper
from goose_tui.ui.workshop.screen import WorkshopScreen

_SQUARES, _DICE = 30, 1


def offer_ways_in(app: GooseApp, keeper: Keeper) -> None:
    """An empty board, one that was sent, or any draft."""

    def opening(draft: Draft) -> Callable[[], object]:
        return lambda: app.push_screen(WorkshopScreen(draft, keeper))

    drafts = [
        (_("Go on with the draft of {board}", board=draft.source.board.name), opening(draft))
        for draft in Draft.all()
    ]
    answers: list[Answer] = [
        *drafts,
        (_("Begin with an empty board"), opening(_empty(app.translate))),
        (_("Open a board that someone sent"), keeper.add_sent_board),
    ]
    app.push_screen(Choose(_("The workshop"), answers))


def draft_of(name_or_path: str, translate: Translator, rules: Rules | None = None) -> Draft:
    """A shipped board is copied, with these rules if any. A missing file is an empty board."""
    path = board_path(name_or_path)
    if is_shipped(path):
        rules = rules or Rules.of(load_variant(path))
        name = translate(_("{board} (copy)", board=rules.variant.name))
        return Draft(board_text(as_own_board(rules, name)))
    is_new = path.suffix == ".toml" and not os.path.lexists(path) and os.path.isdir(path.parent)  # noqa: PTH112
    return Draft.latest_of(path) or (_empty(translate, path) if is_new else Draft.of_file(path))


def _empty(translate: Translator, file: Path | None = None) -> Draft:
    board = Variant("", translate(_("My board")), _SQUARES, _DICE)
    return Draft(board_text(board), file)
