"""What the declared formats share: reading a model however it was spelt, players, rules, tally."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, TypeVar

import msgspec

from goose_tui.engine import (
    PLAYERS,
    SIX,
    Artwork,
    Back,
    Conventions,
    GooseError,
    Jump,
    Nothing,
    Rules,
    Square,
    Wait,
)
from goose_tui.i18n.messages import _
from goose_tui.i18n.text import fold, printable
from goose_tui.storage import values
from goose_tui.storage.boards.format import (
    LONGEST_KEY,
    board_table,
    read_board,
    read_rules,
    rules_table,
    with_usual_names,
)
from goose_tui.storage.boards.lookup import load_board
from goose_tui.storage.checker import Checker, ProblemList
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.table import (
    SHAPES,
    Player,
    Score,
    Tally,
    checked_name,
    checked_players,
    without_needless_pawns,
)

Model = TypeVar("Model")

_CHECKED_AS_A_BOARD = {"board", "rules"}
_NAMES = {"players", "seats", "name", "player", "winner", "login", "secret", "word"}
_VERBATIM = {"variant", "started"}
_LONGEST_NAME = 100
_ONCE_WITHOUT_FINES = ("family", "royal", "dutch", "french", "spanish")
_STRING_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"?|([A-Za-z]+)')
_KEY_AT_FAULT = re.compile(r"`(?:\$\.)?([^`$]+)`$")  # how msgspec's messages end


class StoredPlayer(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A player written as a table. A person may also be just a name."""

    name: str
    bot: bool = False
    pawn: str = ""


Players = tuple[str | StoredPlayer, ...]


Count = Annotated[int, msgspec.Meta(ge=0)]


class StoredScore(msgspec.Struct):
    name: str
    games: Count
    places: Annotated[tuple[Count, ...], msgspec.Meta(max_length=PLAYERS[-1])]
    counters: int


class StoredTally(msgspec.Struct):
    """docs/files.md says what each key means."""

    games: Count
    players: tuple[StoredScore, ...]
    pot: Count | None = None


def stored_tally(tally: Tally) -> StoredTally | None:
    """An evening that has not begun is left out of a file."""
    scores = tuple(StoredScore(s.name, s.games, s.places, s.counters) for s in tally.scores)
    return None if tally == Tally() else StoredTally(tally.games, scores, tally.pot)


def tally_of(stored: StoredTally | None) -> Tally:
    """The tally that `stored_tally` wrote, or a `ReadError`."""
    if stored is None:
        return Tally()
    try:
        scores = [
            Score(checked_name(s.name), s.games, s.places, s.counters) for s in stored.players
        ]
    except GooseError as error:
        raise ReadError(Problem(_("The tally cannot be read."), error.words)) from error
    return Tally(stored.games, tuple(scores), stored.pot)


def players_of(seats: Sequence[Player]) -> Players:
    """The seats in their shortest form: a pawn is written only where it makes a difference."""
    return tuple(
        StoredPlayer(seat.name, seat.bot, seat.pawn) if seat.bot or seat.pawn else seat.name
        for seat in without_needless_pawns(seats)
    )


def seats_of(players: Players) -> tuple[Player, ...]:
    """The seats of these players, or a `ReadError` if they make no table."""
    seats = [
        Player(each)
        if isinstance(each, str)
        else Player(each.name, each.bot, stored_shape(each.pawn))
        for each in players
    ]
    try:
        return checked_players(seats)
    except GooseError as error:
        what = _("These players cannot sit down together.")
        raise ReadError(Problem(what, error.words)) from error


def stored_shape(written: str) -> str:
    """A stored pawn, which may be left empty, or a `ReadError` if there is no such shape."""
    return written and values.choice(written, SHAPES)


def rules_keys(rules: Rules) -> dict[str, Any]:
    """Every convention and the whole board, so that a game or table needs no other file."""
    return {
        "rules": rules_table({key: rules.value(key) for key in rules.choices if rules.value(key)}),
        "variant": rules.variant.key,
        "board": board_table(rules.variant),
    }


def needs_format_3(rules: Rules) -> bool:
    """Whether a game or a table has a convention or a square that formats 1 and 2 lack."""
    variant = rules.variant
    has_squares = bool(variant.home) or any(map(_is_newer_square, variant.squares))
    return has_squares or any(map(_are_newer, (variant.conventions, rules.conventions)))


def _are_newer(chosen: Conventions) -> bool:
    has_optional = (chosen.bonus, chosen.relapse) != ("none", "free")
    return has_optional or chosen.overshoot == "stay" or SIX in dict(chosen.waits).values()


def _is_newer_square(square: Square) -> bool:
    effect = square.effect
    is_relative = isinstance(effect, Jump) and effect.by != 0
    has_more = bool(square.story) or isinstance(square.picture, Artwork)
    return is_relative or has_more or effect in (Back(), Nothing(), Wait(SIX))


def rules_of(rules: dict[str, Any], variant: str, board: dict[str, Any]) -> Rules:
    """The rules that `rules_keys` wrote, or a `ReadError`."""
    findings = ProblemList()
    key = values.text(variant, LONGEST_KEY)
    found = with_usual_names(read_board(Checker(board, findings, ("board",)), key))
    chosen = read_rules(Checker(rules, findings, ("rules",)), found)
    findings.check()
    return chosen


def with_fines(rules: Rules) -> Rules:
    """The rules with a traditional board's fines, which a file of format 1 may lack."""
    stored = rules.variant
    if stored.key not in _ONCE_WITHOUT_FINES or any(square.fine for square in stored.squares):
        return rules
    shipped = load_board(stored.key)
    bare = replace(shipped, squares=tuple(replace(square, fine=0) for square in shipped.squares))
    return replace(rules, variant=shipped) if stored == bare else rules


def to_json(model: msgspec.Struct) -> bytes:
    """One line of UTF-8."""
    return msgspec.json.format(msgspec.json.encode(model), indent=0) + b"\n"


def parse_json(text: str) -> dict[str, Any] | None:
    """The JSON object in this text, if it is one. `True` passes for `true`."""
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(text, type=dict[str, Any])
    lowered = _STRING_OR_WORD.sub(lambda match: match[0].lower() if match[1] else match[0], text)
    return parse_json(lowered) if lowered != text else None


def convert(table: dict[str, Any], model: type[Model], newest_format: int | None = None) -> Model:
    """The table as a model, or a `ReadError` that names the key at fault."""
    if newest_format:
        Checker(table, ProblemList()).check_format(newest_format)
    try:
        return msgspec.convert(_respelt(table), model, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        key = "".join(_KEY_AT_FAULT.findall(str(error)))
        what = _("A value is missing or wrong.")
        raise ReadError(Problem(what, "", printable(key[:40]))) from error


def _respelt(value: Any, key: str = "") -> Any:
    """A value as the game writes it, without an editor's capitals, spaces or quotes."""
    if key in _CHECKED_AS_A_BOARD:
        return value
    if isinstance(value, dict):
        return {fold(name): _respelt(each, fold(name)) for name, each in value.items()}
    if isinstance(value, list):
        return [_respelt(each, key) for each in value]
    if key in _NAMES:
        return values.text(value, _LONGEST_NAME)
    if not isinstance(value, str):
        return value
    if key in _VERBATIM:
        return value.strip()
    word = values.normal_form(value)
    return int(word) if values.WHOLE.fullmatch(word) else values.FLAGS.get(word, word)
