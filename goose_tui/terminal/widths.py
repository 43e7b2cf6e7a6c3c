"""Keeps a line in its columns when a terminal disagrees with Rich about the width of a name.

Rich gives `सीता` two cells and `👍🏽` two, where many terminals give each four. So such text is
laid out with room for the wider reading, and the cursor is corrected after it has been written.
"""

import re
import unicodedata
from functools import cache

from rich.cells import cell_len

from goose_tui.i18n.messages import Text, Translator

FILLER = "\u2800"
"""A blank that reserves a cell. It is no space, so a line is never broken there."""

_JOINER = "\u200d"
# Any character but the Latin, Greek and Cyrillic alphabets, punctuation, line drawings and pawns.
_AMBIGUOUS = re.compile(
    "[^\x00-\u02ff\u0370-\u0482\u1e00-\u200b\u200e-\u20cf\u2100-\u2319\u2400-\u25fc★☾♛♜♡✚✿⚇☋]"
)
_RUN = f"(?:[^A-Za-z\\s](?=\ufe0f))?{_AMBIGUOUS.pattern}+"  # with a sign that U+FE0F makes an emoji
_RUN_AND_BLANKS = f"({_RUN})((?: |\x1b\\[[0-9;]*m)*)"
_SAVE, _RESTORE = "\x1b7", "\x1b8"


class PaddingTranslator(Translator):
    """A translator for screens, which applies `pad_ambiguous_width` to every string."""

    def __init__(self, plain: Translator) -> None:
        super().__init__(plain.translations, plain.language, plain.is_for_touch)
        self.plain = plain

    def __call__(self, text: Text) -> str:
        return pad_ambiguous_width(self.plain(text))


@cache
def padding_translator(plain: Translator) -> PaddingTranslator:
    """Cached, so that viewers with the same language share cached drawings."""
    return PaddingTranslator(plain)


def has_ambiguous_width(text: str) -> bool:
    """Whether terminals may disagree about the width of any of this text."""
    return _AMBIGUOUS.search(text) is not None


def pad_ambiguous_width(text: str) -> str:
    """The text with fillers, so that Rich gives it as many cells as any terminal needs."""
    return re.sub(_RUN, _padded, text) if has_ambiguous_width(text) else text


def with_cursor_corrections(output: str) -> str:
    """Output after which the cursor is where Rich expects, whatever the terminal's widths."""
    return re.sub(_RUN_AND_BLANKS, _corrected, output) if has_ambiguous_width(output) else output


def _padded(match: re.Match[str]) -> str:
    run = match[0]
    if run.endswith(_JOINER):
        run += FILLER  # Rich gives no width to the character after a joiner, so let it be this one
    return run + FILLER * (_max_width(run) - cell_len(run))


def _corrected(match: re.Match[str]) -> str:
    """Blank the cells, write the run over them, and go on from their end.

    A run may spread over blanks that follow it, and is cut short rather than cover anything else.
    """
    run, blanks = match.groups()
    cells, shown = cell_len(run), run.replace(FILLER, "")
    space = cells + blanks.count(" ") if cells else 0
    while _max_width(shown) > space:
        shown = shown[:-1]
    if not cells:  # an accent, which must follow its letter at once
        return shown + blanks
    back, styles = _RESTORE + _SAVE, blanks.replace(" ", "")
    return f"{_SAVE}{' ' * cells}{blanks}{back}{shown}{_RESTORE}\x1b[{space}C{styles}"


def _max_width(run: str) -> int:
    """The cells that a terminal needs if it joins no characters, or else what Rich says."""
    run = run.replace(FILLER, "")
    spacing = (each for each in run if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    apart = sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
    return max(apart, cell_len(run))
