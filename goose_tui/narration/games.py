"""The ready-made games, which every front end offers."""

from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from goose_tui.engine import PLAYERS, Rules, Variant
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import Text, _, ngettext, sentences
from goose_tui.i18n.text import fold
from goose_tui.narration.conventions import choice_of

FindBoard = Callable[[str], Variant]


class ReadyMade(NamedTuple):
    """A shipped board with its conventions. No board is read before it is chosen."""

    board: str
    changes: dict[str, str]
    title: Text
    short_title: Text
    sentence: Text
    picture: str
    ground: str
    lengths: tuple[float, ...]
    """The mean number of throws with 2 players, 3 and so on. A test holds them to the odds."""
    word: str = ""
    """What is typed for it, if that is not its board's short name."""

    def rules(self, find: FindBoard) -> Rules:
        return Rules.of(find(self.board), self.changes)

    def is_played_by(self, rules: Rules, find: FindBoard) -> bool:
        return rules.variant.key == self.board and rules == self.rules(find)

    @property
    def is_traditional(self) -> bool:
        return self.board not in ("family", "pond", "fair")

    def length(self, players: int) -> float:
        return self.lengths[max(0, players - PLAYERS[0])]


READY_MADE: Final = (
    ReadyMade(
        "family", {}, _("Family"), _("Family"),
        _("Ride the geese, mind the well, and land exactly on 63 to win."),
        "goose", "water", (30.6, 34.7, 38, 41, 42, 42, 41, 38, 36, 33, 31),
    ),
    ReadyMade(
        "pond", {}, _("Pond, for little ones"), _("Pond"),
        _("One die, big numbers, and nobody is sent back."),
        "nestling", "rose", (10.7, 14.5, 18, 21, 25, 28, 31, 33, 36, 39, 42),
    ),
    ReadyMade(
        "family", {"overshoot": "win"}, _("Short game"), _("Short"),
        _("No counting backwards: the first to reach the garden wins."),
        "boots", "meadow", (13.4, 17.7, 21, 24, 25, 26, 26, 25, 25, 25, 24), "short",
    ),
    ReadyMade(
        "fair", {}, _("Off to the Fair"), _("Fair"),
        _("Good deeds are short cuts, but tantrums make it a long walk."),
        "balloon", "lemon", (25.8, 30.2, 35, 39, 43, 47, 51, 55, 59, 63, 67),
    ),
    ReadyMade(
        "royal", {}, _("Royal Game"), _("Royal"),
        _("The old English game, in which every goose earns another throw."),
        "castle", "dusk", (39.3, 45.9, 53, 61, 70, 79, 89, 99, 109, 120, 130),
    ),
    ReadyMade(
        "dutch", {}, _("Dutch game"), _("Dutch"),
        _("The well and the prison hold you until help comes, so two may draw."),
        "windmill", "lilac", (28.9, 39.3, 44, 50, 55, 61, 66, 72, 78, 84, 89),
    ),
    ReadyMade(
        "french", {}, _("French game"), _("French"),
        _("Few geese, and traps that hold you until help comes, so two may draw."),
        "eiffel-tower", "mint", (34.1, 44.9, 51, 57, 64, 71, 77, 85, 93, 99, 106),
    ),
    ReadyMade(
        "spanish", {}, _("Spanish game"), _("Spanish"),
        _("With one die, fly from goose to goose and throw again."),
        "guitar", "plum", (33.3, 40.4, 47, 53, 59, 65, 70, 75, 80, 85, 89),
    ),
    ReadyMade(
        "italian", {}, _("Italian game"), _("Italian"),
        _("The bridge hurries you on like a goose, and the inn costs three turns."),
        "leaning-tower", "peach", (23.4, 27.8, 27, 25, 23, 21, 18, 16, 14, 12, 11),
    ),
)  # fmt: skip


def ready_made(language: str) -> list[ReadyMade]:
    """The games, with the tradition that goes with a language first."""
    tradition = next(game for game in READY_MADE if game.board == LANGUAGES[language].tradition)
    return sorted(READY_MADE, key=lambda game: game is not tradition)


def games_by_word(short_names: Iterable[str]) -> dict[str, ReadyMade]:
    """The games that have a word of their own, unless one of these boards is called so."""
    taken = set(map(fold, short_names))
    return {game.word: game for game in READY_MADE if game.word and game.word not in taken}


def house_rule_wordings(rules: Rules) -> list[Text]:
    """A table's house rules, in full and in short."""
    said = (_("{news}.", news=choice_of(rules, key)) for key in rules.changes)
    count = ngettext("With {count} house rule.", "With {count} house rules.", len(rules.changes))
    return [sentences(*said), count]
