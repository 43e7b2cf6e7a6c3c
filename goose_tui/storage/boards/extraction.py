"""Babel's extractor for the messages in a shipped board. `pyproject.toml` names this method."""

from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from goose_tui.i18n.messages import TranslatableStr, Words
from goose_tui.storage.boards import load_variant


def extract(
    file: BinaryIO, *_arguments: object, **_options: object
) -> Iterator[tuple[int, str, tuple[str, str], list[str]]]:
    board = load_variant(Path(file.name))
    of_squares = (text for square in board.squares for text in (square.name, square.story))
    for text in dict.fromkeys([board.name, board.about, board.home, *of_squares]):
        words = text.words if isinstance(text, TranslatableStr) else None
        if isinstance(words, Words) and words.context == board.key:
            yield 1, "pgettext", (words.context, words.message), []
