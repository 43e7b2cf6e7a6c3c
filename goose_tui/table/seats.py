"""Who sits at a table: people and bots, and their names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from goose_tui.engine import GooseError, Seat, check_players
from goose_tui.text import fold, is_control, normalised, quoted
from goose_tui.wording import _, pgettext, sentences, suggestion

LONGEST_NAME = 24
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")  # letters and symbols that show as nothing
_UNSEEN = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
PLAYER = pgettext("the name of someone who has given none", "Player")
BOT_NAMES = (
    "Gander", "Puddle", "Waddle", "Honk", "Feather", "Nibble",
    "Quill", "Dabble", "Splash", "Thistle", "Reed", "Clover",
)  # fmt: skip


class SeatError(GooseError, ValueError):
    """A name that cannot be used."""


def checked_name(name: str, taken: Iterable[str] = ()) -> str:
    """The name without outer spaces, if it can be shown and nobody else has it."""
    name = normalised(name.strip(" "))
    if any(map(is_control, name)):
        raise SeatError(
            _("The name {name} has a control character in it. Leave that out.", name=quoted(name))
        )
    name = name.strip()
    if not any(unicodedata.category(each)[0] in "LNPS" for each in set(name) - _BLANKS):
        raise SeatError(_("A name cannot be empty. Give each player at least one letter."))
    if len(name) > LONGEST_NAME:
        raise SeatError(
            _(
                "The name {name} is too long: use {most} letters at most.",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )
    if fold(name) in map(fold, taken):
        raise _twin(name)
    return name


def entered_name(name: str, taken: Iterable[str] = ()) -> str:
    """`checked_name` for a name that is typed now: it may not even look like another.

    Stored names are spared this, so that every file still opens.
    """
    name = checked_name("".join(" " if unicodedata.category(c) == "Zs" else c for c in name))
    if _look(name) in map(_look, taken):
        raise _twin(name)
    return name


def seat_named(name: str, names: Sequence[str]) -> int:
    """The number of the player whom someone has named, in any letter case."""
    for same in (fold, _look):
        if same(name) in (known := list(map(same, names))):
            return known.index(same(name))
    problem = _("Nobody here is called {name}.", name=quoted(name))
    raise SeatError(sentences(problem, suggestion(name, names)))


def _look(name: str) -> str:
    """What is left of a name without the differences that cannot be seen."""
    seen = "".join(" " if each in _BLANKS else each for each in _UNSEEN.sub("", name))
    return fold(" ".join(seen.split()))


def _twin(name: str) -> SeatError:
    return SeatError(
        _("The name {name} is there twice. Each player needs their own.", name=quoted(name))
    )


def checked_seats(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats with tidy names, if they make a table."""
    checked: list[Seat] = []
    for seat in seats:
        checked.append(replace(seat, name=checked_name(seat.name, (each.name for each in checked))))
    check_players(len(checked))
    return tuple(checked)


def free_name(taken: Iterable[str], wishes: Iterable[str] = (), stem: str = "Player") -> str:
    """The first wish that nobody has, or else `stem` with a number."""
    used = set(map(_look, taken))
    numbered = (f"{stem[: LONGEST_NAME - 3].strip()} {number}" for number in count(2))
    return next(name for name in chain(wishes, numbered) if _look(name) not in used)


def with_bots(seats: Sequence[Seat], bots: int) -> tuple[Seat, ...]:
    """The seats, followed by that many bots."""
    table = list(seats)
    while len(table) < len(seats) + bots:
        table.append(Seat(free_name((seat.name for seat in table), BOT_NAMES), bot=True))
    return tuple(table)
