"""The players' names, and how their pawns look."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Final, NamedTuple

from goose_tui.engine import GooseError, Player, check_players
from goose_tui.i18n.messages import ENGLISH, Translator, _, pgettext, sentences, suggestion
from goose_tui.i18n.text import fold, is_control, normalised, quoted

LONGEST_NAME = 24
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")  # letters and symbols that show as nothing
_UNSEEN = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
PLAYER = pgettext("the name of someone who has given none", "Player")
_BOT_NAMES = (
    # Translators: give the bots names that suit a goose in your language, not translations.
    pgettext("a bot's name", "Gander"),
    pgettext("a bot's name", "Puddle"),
    pgettext("a bot's name", "Waddle"),
    pgettext("a bot's name", "Honk"),
    pgettext("a bot's name", "Feather"),
    pgettext("a bot's name", "Nibble"),
    pgettext("a bot's name", "Quill"),
    pgettext("a bot's name", "Dabble"),
    pgettext("a bot's name", "Splash"),
    pgettext("a bot's name", "Thistle"),
    pgettext("a bot's name", "Reed"),
    pgettext("a bot's name", "Clover"),
)
SHAPES: Final = (
    "heart", "ball", "star", "tree", "gem", "block",
    "flower", "moon", "cross", "crown", "cone", "tower",
    "goose", "cat", "rabbit", "frog",
)  # fmt: skip
_UNACCENTED = str.maketrans("ÆÐĐĦŁØŒ", "ADDHLOO")  # Unicode does not take these apart


class PlayerNameError(GooseError, ValueError):
    """A name that cannot be used."""


def checked_name(name: str, taken: Iterable[str] = ()) -> str:
    """The name without outer spaces, if it can be shown and nobody else has it."""
    name = normalised(name.strip(" "))
    if any(map(is_control, name)):
        raise PlayerNameError(
            _("The name {name} has a control character in it. Leave that out.", name=quoted(name))
        )
    name = name.strip()
    if not any(unicodedata.category(each)[0] in "LNPS" for each in set(name) - _BLANKS):
        raise PlayerNameError(_("A name cannot be empty. Give each player at least one letter."))
    if len(name) > LONGEST_NAME:
        raise PlayerNameError(
            _(
                "The name {name} is too long: use {most} letters at most.",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )
    if fold(name) in map(fold, taken):
        raise _duplicate_error(name)
    return name


def entered_name(name: str, taken: Iterable[str] = ()) -> str:
    """`checked_name` for a name that is typed now: it may not even look like another.

    Stored names are not checked so strictly, so that every file still opens.
    """
    name = checked_name("".join(" " if unicodedata.category(c) == "Zs" else c for c in name))
    if _visible_form(name) in map(_visible_form, taken):
        raise _duplicate_error(name)
    return name


def seat_named(name: str, names: Sequence[str]) -> int:
    """The number of the player whom someone has named, in any letter case."""
    for same in (fold, _visible_form):
        if same(name) in (known := list(map(same, names))):
            return known.index(same(name))
    problem = _("Nobody here is called {name}.", name=quoted(name))
    raise PlayerNameError(sentences(problem, suggestion(name, names)))


def _visible_form(name: str) -> str:
    """What is left of a name without the differences that cannot be seen."""
    seen = "".join(" " if each in _BLANKS else each for each in _UNSEEN.sub("", name))
    return fold(" ".join(seen.split()))


def _duplicate_error(name: str) -> PlayerNameError:
    return PlayerNameError(
        _("The name {name} is there twice. Each player needs their own.", name=quoted(name))
    )


def checked_players(players: Iterable[Player]) -> tuple[Player, ...]:
    """The players with tidy names, if they make a table."""
    checked: list[Player] = []
    for player in players:
        checked.append(
            replace(player, name=checked_name(player.name, (each.name for each in checked)))
        )
    check_players(len(checked))
    return tuple(checked)


def free_name(taken: Iterable[str], preferred: Iterable[str] = (), stem: str = "Player") -> str:
    """The first preferred name that nobody has, or else `stem` with a number."""
    used = set(map(_visible_form, taken))
    numbered = (f"{stem[: LONGEST_NAME - 3].strip()} {number}" for number in count(2))
    return next(name for name in chain(preferred, numbered) if _visible_form(name) not in used)


def bot_name(taken: Iterable[str], translate: Translator) -> str:
    """A free name in the language of whoever adds the bot. From then on it is plain text."""
    return free_name(taken, map(translate, _BOT_NAMES), translate(PLAYER))


def with_bots(
    players: Sequence[Player], bots: int, translate: Translator = ENGLISH
) -> tuple[Player, ...]:
    """The players, followed by that many bots."""
    table = list(players)
    while len(table) < len(players) + bots:
        table.append(Player(bot_name((player.name for player in table), translate), bot=True))
    return tuple(table)


class PawnLook(NamedTuple):
    """How a player's pawn looks. At one table, no two have the same shape or the same letters."""

    shape: str
    letters: str


def looks_of(players: Sequence[Player]) -> tuple[PawnLook, ...]:
    letters = pawn_letters([player.name for player in players])
    return tuple(map(PawnLook, (player.pawn for player in players), letters))


def with_pawns(players: Sequence[Player]) -> tuple[Player, ...]:
    """Each player with a different shape: the one they were first to choose, or else a free one."""
    chosen = [player.pawn for player in players]
    free = (shape for shape in SHAPES if shape not in chosen)
    return tuple(
        each if each.pawn and each.pawn not in chosen[:seat] else replace(each, pawn=next(free))
        for seat, each in enumerate(players)
    )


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

    def second_letters(spelling: str) -> str:
        """The second characters that suit a name, the best first. `Player 2` is told by its 2."""
        number = "".join(filter(str.isdigit, reversed(spelling)))
        return (number if beginnings[spelling[:2]] > 1 else "") + spelling[1:]

    pairs: dict[int, str] = {}
    shortest_first = sorted(spellings.items(), key=lambda item: len(item[1]))  # fewest choices
    for choices in (lambda n: second_letters(n)[:1], second_letters, lambda n: ascii_lowercase):
        for seat, spelling in shortest_first:
            for second in choices(spelling):
                if spelling[0] + second not in pairs.values():
                    pairs.setdefault(seat, spelling[0] + second)
    return pairs
