"""The goose and a headline in text, for terminals that cannot show pictures."""

from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len

from goose_tui.art.library import Font, lettering
from goose_tui.ui.menus.headline import in_font
from goose_tui.ui.runs import Run, Runs, centred

_GOOSE = r"""
       __
      ( o>
|\____/ /
\  \_)  )
 `-.,.-'
   _||_
""".strip("\n").split("\n")
_GOOSE_WIDTH = 12
_STYLES: tuple[tuple[Font, str], ...] = (("large", "██"), ("small", "██"), ("small", "█"))


@lru_cache(maxsize=32)
def drawn_banner(words: str, width: int, height: int) -> list[Runs]:
    """The last word in large letters if they fit, and the goose if she does too."""
    lead, _space, word = words.rpartition(" ")
    rows = [words]
    room = width - _GOOSE_WIDTH - 2
    if in_font(word):
        for font, pixel in _STYLES:
            letters = lettering(in_font(word), font, "#")
            if letters.width * len(pixel) <= room and letters.height < height:
                blank = " " * len(pixel)
                rows = [lead, *(r.replace("#", pixel).replace(".", blank) for r in letters.rows)]
                break
    wide = max(map(cell_len, rows))
    has_goose = wide + _GOOSE_WIDTH <= width and height >= len(_GOOSE)
    goose = [row.ljust(_GOOSE_WIDTH) for row in _GOOSE] if has_goose else []
    pairs = zip_longest(reversed(goose), reversed(rows), fillvalue="")
    lines = [
        centred(
            (
                Run(bird.ljust(_GOOSE_WIDTH if has_goose else 0)),
                *centred((Run(row, "bold $accent"),), wide, ""),
            ),
            width,
            "",
        )
        for bird, row in pairs
    ]
    return [()] * ((height - len(lines)) // 2) + lines[::-1]
