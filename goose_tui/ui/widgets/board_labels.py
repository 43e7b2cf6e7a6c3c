"""What boards are called where they are chosen, so that no two look alike."""

import re
from collections.abc import Iterable
from itertools import count

from goose_tui.engine import Variant
from goose_tui.i18n.text import fold
from goose_tui.narration.games import READY_MADE
from goose_tui.storage.boards import is_shipped_board
from goose_tui.terminal.cells import clip
from goose_tui.terminal.widths import PaddingTranslator

_WHOLE = 200


def board_labels(
    boards: Iterable[Variant], translate: PaddingTranslator, width: int = _WHOLE
) -> dict[Variant, str]:
    """Each board's name within `width` cells, the shipped boards first.

    An own board that would look like an earlier one, or like a ready-made game, gets a number.
    """
    distinct = dict.fromkeys(boards)
    labels = {b: translate.plain(b.name) for b in distinct if is_shipped_board(b)}
    own = sorted((b for b in distinct if b not in labels), key=lambda board: fold(board.key))
    titles = (words for game in READY_MADE for words in (game.title, game.short_title))
    taken = {fold(clip(translate.plain(each), width)) for each in (*labels.values(), *titles)}
    names = {board: translate.plain(board.name) for board in own}
    true_names = {fold(clip(name, width)) for name in names.values()}
    for board, name in names.items():
        label = clip(name, width)
        if fold(label) in taken:
            label = numbered(name, taken | true_names, width)
        taken.add(fold(label))
        labels[board] = label
    return labels


def numbered(name: str, others: Iterable[str], width: int) -> str:
    """The name with a number that none of the others has: `Oma 2`, and after that `Oma 3`."""
    stem, taken = re.sub(r" \d\d?$", "", name), set(map(fold, others))
    stem = stem if fold(stem) in taken else name  # as in `Route 66`, the number is its own
    names = (f"{clip(stem, width - len(f' {n}'))} {n}" for n in count(2))
    return next(each for each in names if fold(each) not in taken)
