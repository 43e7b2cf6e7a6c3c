"""The models that games, hosted tables and settings share, and their lenient parsing."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Annotated, Any, Self, TypeVar

import msgspec

from goose_tui.engine import PLAYERS, GooseError, Rules
from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold, printable
from goose_tui.storage import values
from goose_tui.storage.boards.format import (
    LONGEST_KEY,
    board_table,
    read_board,
    read_rules,
    rules_table,
)
from goose_tui.storage.checker import Checker, ProblemList
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.table import (
    COUNTINGS,
    SHAPES,
    Counting,
    Player,
    Score,
    Setup,
    Tally,
    checked_name,
    checked_players,
)

Model = TypeVar("Model")
Json = dict[str, Any]
Count = Annotated[int, msgspec.Meta(ge=0)]

FORMAT = 4
"""The format of saved games and hosted tables."""
_CHECKED_AS_A_BOARD = {"board", "rules"}
_NAMES = {"players", "seats", "next", "name", "player", "winner", "login", "secret", "key", "word"}
_VERBATIM = {"variant", "started"}
_LONGEST_NAME = 100
_STRING_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"?|([A-Za-z]+)')
_KEY_IN_ERROR = re.compile(r"`(?:\$\.)?([^`$]+)`$")  # how msgspec's messages end


class StoredPlayer(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """docs/files.md says what the keys of these models mean."""

    name: str
    bot: bool = False
    pawn: str = ""
    id: Count = 0

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(player.name, player.bot, player.pawn, player.id)

    def player(self, taken: Iterable[str] = ()) -> Player:
        """Raises a `GooseError` for a wrong pawn, or a name that is wrong or taken."""
        pawn = self.pawn and values.choice(self.pawn, SHAPES)
        return Player(checked_name(self.name, taken), self.bot, pawn, self.id)


class SeatedPlayer(StoredPlayer, frozen=True):
    """With what the settings and a hosted table know of a player, and no game does."""

    counting: Any = "auto"


def countings_of(players: Iterable[str | SeatedPlayer]) -> dict[str, Counting]:
    """By folded name, for those who count by hand. Raises `ReadError` for an unknown way."""
    seated = (each for each in players if not isinstance(each, str))
    ways = {fold(each.name): values.choice(each.counting, COUNTINGS) for each in seated}
    return {name: way for name, way in ways.items() if way != "auto"}


class StoredScore(msgspec.Struct):
    id: Count
    name: str
    games: Count
    places: Annotated[tuple[Count, ...], msgspec.Meta(max_length=PLAYERS[-1])]
    counters: int


class StoredTally(msgspec.Struct):
    games: Count
    players: tuple[StoredScore, ...]
    pot: Count | None = None

    @classmethod
    def of(cls, tally: Tally) -> Self:
        scores = (StoredScore(s.id, s.name, s.games, s.places, s.counters) for s in tally.scores)
        return cls(tally.games, tuple(scores), tally.pot)

    def tally(self) -> Tally:
        try:
            scores = [
                Score(s.id, checked_name(s.name), s.games, s.places, s.counters)
                for s in self.players
            ]
        except GooseError as error:
            raise ReadError(Problem(_("The tally cannot be read."), error.words)) from error
        return Tally(self.games, tuple(scores), self.pot)


class StoredSetup(msgspec.Struct, kw_only=True):
    """What a game and a hosted table share. They hold the whole board, and need no other file."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    rules: dict[str, Any] = {}
    variant: str
    board: dict[str, Any]
    stakes: bool = False
    tally: StoredTally = msgspec.field(default_factory=lambda: StoredTally.of(Tally()))

    def read_rules(self) -> Rules:
        """Raises `ReadError`."""
        problems, key = ProblemList(), values.text(self.variant, LONGEST_KEY)
        board = read_board(Checker(self.board, problems, ("board",)), key)
        rules = read_rules(Checker(self.rules, problems, ("rules",)), board, self.format < FORMAT)
        problems.raise_any()
        return rules


def setup_fields(setup: Setup) -> dict[str, Any]:
    """The fields of a `StoredSetup`."""
    return {
        "format": FORMAT,
        "rules": rules_table(setup.rules),
        "variant": setup.rules.variant.key,
        "board": board_table(setup.rules.variant),
        "stakes": setup.stakes,
        "tally": StoredTally.of(setup.tally),
    }


def players_of(stored: Iterable[str | StoredPlayer]) -> tuple[Player, ...]:
    """The players, or a `ReadError` if they cannot play together. A person may be just a name."""
    try:
        return checked_players(Player(p) if isinstance(p, str) else p.player() for p in stored)
    except ReadError:
        raise
    except GooseError as error:
        what = _("These players cannot sit down together.")
        raise ReadError(Problem(what, error.words)) from error


def to_json(model: msgspec.Struct) -> bytes:
    """One line of UTF-8."""
    return msgspec.json.format(msgspec.json.encode(model), indent=0) + b"\n"


def parse_json(text: str) -> dict[str, Any] | None:
    """The JSON object in this text, if it is one. `True` is accepted for `true`."""
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(text, type=dict[str, Any])
    lowered = _STRING_OR_WORD.sub(lambda match: match[0].lower() if match[1] else match[0], text)
    return parse_json(lowered) if lowered != text else None


def convert(
    table: Json, model: type[Model], upgrade: Callable[[Json], Json] | None = None
) -> Model:
    """The table as a model, or a `ReadError` that names the key at fault.

    With `upgrade`, the table's format is checked, and an older one is passed through that function.
    """
    try:
        if upgrade and Checker(table, ProblemList()).check_format(FORMAT) < FORMAT:
            return msgspec.convert(upgrade(_normalised(table)), model, strict=False)
        return msgspec.convert(_normalised(table), model, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        key = "".join(_KEY_IN_ERROR.findall(str(error)))
        what = _("A value is missing or wrong.")
        raise ReadError(Problem(what, "", printable(key[:40]))) from error


def _normalised(value: Any, key: str = "") -> Any:
    """A value as the game writes it, without an editor's capitals, spaces or quotes."""
    if key in _CHECKED_AS_A_BOARD:
        return value
    if isinstance(value, dict):
        return {fold(name): _normalised(each, fold(name)) for name, each in value.items()}
    if isinstance(value, list):
        return [_normalised(each, key) for each in value]
    if key in _NAMES:
        return values.text(value, _LONGEST_NAME)
    if not isinstance(value, str):
        return value
    if key in _VERBATIM:
        return value.strip()
    word = values.normal_form(value)
    return int(word) if values.WHOLE.fullmatch(word) else values.FLAGS.get(word, word)
