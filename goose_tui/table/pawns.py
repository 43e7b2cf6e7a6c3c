"""How each player's pawn looks: its shape, which has a colour of its own, and its letters."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Final, NamedTuple

from goose_tui.engine import Seat

SHAPES: Final = (
    "heart", "ball", "star", "tree", "gem", "block",
    "flower", "moon", "cross", "crown", "cone", "tower",
)  # fmt: skip
_UNACCENTED = str.maketrans("ÆÐĐĦŁØŒ", "ADDHLOO")  # Unicode does not take these apart


class Piece(NamedTuple):
    """How a player's pawn looks. At one table, no two have the same shape or the same letters."""

    shape: str
    letters: str


def pieces_of(seats: Sequence[Seat]) -> tuple[Piece, ...]:
    shapes = pawn_shapes([seat.pawn for seat in seats])
    return tuple(map(Piece, shapes, pawn_letters([seat.name for seat in seats])))


def pawn_shapes(choices: Sequence[str]) -> tuple[str, ...]:
    """A different shape for each seat: the one that it was first to choose, or else a free one."""
    free = (shape for shape in SHAPES if shape not in choices)
    return tuple(
        choice if choice in SHAPES and choice not in choices[:seat] else next(free)
        for seat, choice in enumerate(choices)
    )


def with_settled_pawns(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats, each naming the shape that it has, so that a change to one moves no other."""
    shapes = pawn_shapes([seat.pawn for seat in seats])
    return tuple(replace(seat, pawn=shape) for seat, shape in zip(seats, shapes, strict=True))


def without_needless_pawns(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The seats with the same shapes, of which only those are named that they would not get."""
    shapes = pawn_shapes([seat.pawn for seat in seats])
    choices = list(shapes)
    for seat in range(len(seats)):
        if pawn_shapes([*choices[:seat], "", *choices[seat + 1 :]]) == shapes:
            choices[seat] = ""
    return tuple(replace(seat, pawn=choice) for seat, choice in zip(seats, choices, strict=True))


def pawn_letters(names: Sequence[str]) -> tuple[str, ...]:
    """Different letters for each name: its initial, and a second character if that is shared.

    Only ASCII is used: a Greek Alpha looks like an A, and a Chinese character is too wide. So a
    name with no Latin letter gets one that is nobody's initial.
    """
    spellings = [_spelling(name) for name in names]
    initials = [spelling[:1] for spelling in spellings]
    free = (letter for letter in ascii_uppercase if letter not in initials)
    sharing = {seat: each for seat, each in enumerate(spellings) if initials.count(each[:1]) > 1}
    pairs = _pairs({seat: spelling for seat, spelling in sharing.items() if spelling})
    return tuple(pairs.get(seat) or initial or next(free) for seat, initial in enumerate(initials))


def _spelling(name: str) -> str:
    """A name's Latin letters and digits from its initial on, such as `Zoe2`."""
    plain = unicodedata.normalize("NFKD", name).upper().translate(_UNACCENTED)
    kept = "".join(each for each in plain if each in ascii_uppercase + digits)
    return kept.lstrip(digits).capitalize()


def _pairs(spellings: dict[int, str]) -> dict[int, str]:
    """Two characters for each seat: how its name begins, or else its initial and a later one."""
    beginnings = Counter(spelling[:2] for spelling in spellings.values())

    def seconds(spelling: str) -> str:
        """The second characters that suit a name, the best first. `Player 2` is told by its 2."""
        number = "".join(filter(str.isdigit, reversed(spelling)))
        return (number if beginnings[spelling[:2]] > 1 else "") + spelling[1:]

    pairs: dict[int, str] = {}
    shortest_first = sorted(spellings.items(), key=lambda item: len(item[1]))  # it has least choice
    for wishes in (lambda name: seconds(name)[:1], seconds, lambda name: ascii_lowercase):
        for seat, spelling in shortest_first:
            for second in wishes(spelling):
                if spelling[0] + second not in pairs.values():
                    pairs.setdefault(seat, spelling[0] + second)
    return pairs
