"""Plain text fitted to a terminal's cells, of which a letter may take two."""

from collections.abc import Sequence

from rich.cells import cell_len, chop_cells, set_cell_size


def clip(text: str, width: int) -> str:
    """The text, cut with an ellipsis if it is wider than `width` cells."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def pad(text: str, width: int) -> str:
    """The text in exactly `width` cells."""
    return set_cell_size(clip(text, width), max(width, 0))


def as_many_as_fit(items: Sequence[str], width: int) -> str:
    """The items on one line, without the last ones if it would be too wide. The first stays."""
    lines = (" · ".join(items[:count]) for count in range(len(items), 1, -1))
    return next((line for line in lines if cell_len(line) <= width), "".join(items[:1]))


def wrapped(text: str, width: int) -> list[str]:
    """The text broken between words."""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, max(width, 2))
    return lines


def wrapped_within(text: str, width: int, height: int) -> list[str]:
    """The text broken between words, and cut with an ellipsis if it needs more lines."""
    lines = wrapped(text, width)
    if len(lines) > height > 0:
        lines[height - 1] = clip(" ".join(lines[height - 1 :]), width)
    return lines[: max(0, height)]
