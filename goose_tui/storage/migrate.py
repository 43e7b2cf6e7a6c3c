"""All that is known of the older formats of stored files. docs/files.md describes the newest.

The facts here are frozen: they are what those files meant when they were written. Never replace
one by today's boards, pawns or names.

| file | format | what the next one changed |
|---|---|---|
| game, hosted table | 1 | 2 added stakes, the tally, changes at the table and unattended throws |
| | 2 | 3 added keys to the board, and no longer gains fines when it is read |
| | 3 | 4 gave players ids and pawns, and has a board of format 2 |
| board, settings | 1 | 2 has `kind.KEY`, and a shipped board always keeps its short name |
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from zlib import crc32

import msgspec

from goose_tui.engine import KIND, Alter, Join, Jump, Request, Rules, Square, Variant
from goose_tui.i18n.square_names import usual_name
from goose_tui.i18n.text import fold
from goose_tui.rooms import new_word
from goose_tui.storage.paths import variants_folder
from goose_tui.table import Setup, Table

_KINDS_BEFORE_CONVENTIONS = ("bonus", "relapse", "dice", "one-die", "start")
_SHAPES = (
    "heart", "ball", "star", "tree", "gem", "block",
    "flower", "moon", "cross", "crown", "cone", "tower",
)  # fmt: skip
_USUAL_KINDS = ("goose", "bridge", "inn", "well", "maze", "prison", "death", "dice")
_FINED_KINDS = ("bridge", "inn", "well", "maze", "prison", "death")
_BEFORE_FINES = {
    "family": 0x0AD16108,
    "royal": 0xA2C15133,
    "dutch": 0x794294AE,
    "french": 0xD3B0E9D5,
    "spanish": 0x2A35219E,
}
"""The checksum of each traditional board, from before it had fines."""


class _Player(msgspec.Struct):
    name: str
    bot: bool = False
    pawn: str = ""
    secret: str = ""
    """At a hosted table: a key's fingerprint, or else the rejoin word."""
    word: str = ""
    login: str = ""


class _Tally(msgspec.Struct):
    players: list[dict[str, Any]]


class _Setup(msgspec.Struct):
    seats: list[str | _Player] = []
    chairs: list[_Player] | None = None
    tally: _Tally | None = None


def convention_key(key: str, board: Variant) -> str:
    """A bare key named a kind of `wait` square, even where it now names something else."""
    is_kind = any(square.kind == key and square.wait for square in board.squares)
    is_taken = key in _KINDS_BEFORE_CONVENTIONS or key.startswith(KIND)
    return KIND + key if is_kind and is_taken else key


def board_reference(reference: str) -> str:
    """In the settings, the name of a board shipped later meant the user's own, if there was one."""
    if fold(reference) == "shipped:italian":
        return "italian"
    if (name := fold(reference)) in ("italian", "pond"):
        for path in sorted(variants_folder().glob("*")):
            is_named = fold(path.name) in (f"{name}.toml", f"{name}.toml.txt")
            if is_named and path.is_file() and path.stat().st_size:
                return str(path)
    return reference


def stale_settings(reference: str, rule_keys: Iterable[str], board: Variant) -> tuple[str, ...]:
    """The keys of the settings that would mean something else in the newest format."""
    is_renamed = any(convention_key(key, board) != key for key in rule_keys)
    return ("variant", "rules") if is_renamed or board_reference(reference) != reference else ()


def game_rules(rules: Rules, format_number: int, has_stakes: bool) -> Rules:
    return _stored_rules(rules, may_lack_fines=format_number < 3 and not has_stakes)


def hosted_rules(rules: Rules, format_number: int) -> Rules:
    return _stored_rules(rules, may_lack_fines=format_number == 1)


def _stored_rules(rules: Rules, may_lack_fines: bool) -> Rules:
    """Every name was written out, so `Goose` on a goose is taken to be the default name."""
    board = rules.variant
    gains_fines = may_lack_fines and _BEFORE_FINES.get(board.key) == _checksum(board)

    def upgraded(square: Square) -> Square:
        if square.kind in _USUAL_KINDS and square.name == square.kind.capitalize():
            square = replace(square, name=usual_name(square.kind))
        return replace(square, fine=1) if gains_fines and square.kind in _FINED_KINDS else square

    return replace(rules, variant=replace(board, squares=tuple(map(upgraded, board.squares))))


def game_header(header: dict[str, Any]) -> dict[str, Any]:
    """A player was known by name, and had a pawn only where it was not the first free one."""
    old = msgspec.convert(header, _Setup, strict=False)
    header, ids = _with_tally_ids(header, old)
    players = [_Player(each) if isinstance(each, str) else each for each in old.seats]
    return header | {"seats": _player_tables(players, ids)}


def game_change(request: Request, setup: Setup) -> Request:
    """A player who took a name from the tally continued that score, unless they had their own."""
    if not isinstance(request, Join | Alter):
        return request
    player_id = setup.tally.id_for(request.player.name, setup.players)
    if isinstance(request, Alter):
        own, lines = setup.players[request.seat].id, {each.id for each in setup.tally.scores}
        player_id = player_id if player_id in lines and own not in lines else own
    return replace(request, player=replace(request.player, id=player_id))


def hosted_table(table: dict[str, Any], game: Table | None) -> dict[str, Any]:
    """Its players were `chairs`, matched to the game's by name. A key's word might be missing."""
    old = msgspec.convert(table, _Setup, strict=False)
    if old.chairs is None:
        raise msgspec.ValidationError("`chairs`")
    table, ids = _with_tally_ids(table, old)
    if game:
        ids = _ids_in(game, [fold(chair.name) for chair in old.chairs])
    players = _player_tables(old.chairs, ids)
    new_words = defaultdict[tuple[str, str], str](new_word)
    for player, chair in zip(players, old.chairs, strict=True):
        player |= {"bot": chair.bot or not chair.secret, "login": chair.login, "word": chair.secret}
        if chair.secret.startswith("SHA256:"):
            word = chair.word or new_words[chair.secret, chair.login]
            player |= {"key": chair.secret, "word": word}
    return table | {"players": players}


def _with_tally_ids(stored: dict[str, Any], old: _Setup) -> tuple[dict[str, Any], dict[str, int]]:
    """The file with the lines of its tally numbered, and those numbers by name."""
    if old.tally is None:
        return {key: value for key, value in stored.items() if key != "tally"}, {}
    lines = [line | {"id": number} for number, line in enumerate(old.tally.players, 1)]
    ids = {fold(str(line.get("name"))): line["id"] for line in lines}
    return stored | {"tally": stored["tally"] | {"players": lines}}, ids


def _ids_in(game: Table, names: list[str]) -> dict[str, int]:
    """By name. A table whose last write failed may have an earlier name for someone in the race."""
    ids = {fold(line.name): line.id for line in game.timeline.beats[-1].tally.scores}
    missing = {each.id for each in game.seated if fold(each.name) not in names}
    for beat in () if game.game.state.over else game.timeline.beats:
        for player in (each for each in beat.setup.players if each.id in missing):
            if fold(player.name) in set(names) - {fold(each.name) for each in game.seated}:
                ids[fold(player.name)] = player.id
                missing.remove(player.id)
    return ids


def _player_tables(players: list[_Player], ids: dict[str, int]) -> list[dict[str, Any]]:
    chosen, last = [player.pawn for player in players], max(ids.values(), default=0)
    free = (shape for shape in _SHAPES if shape not in chosen)
    return [
        {
            "name": each.name,
            "bot": each.bot,
            "pawn": each.pawn if each.pawn not in ("", *chosen[:seat]) else next(free, ""),
            "id": ids.get(fold(each.name), last + seat + 1),
        }
        for seat, each in enumerate(players)
    ]


def _checksum(board: Variant) -> int:
    facts: list[object] = [board.name, board.about, board.finish, board.dice]
    for square in board.squares:
        move, wait = square.effect.move, square.effect.wait
        facts += [square.at, square.kind, square.name, square.fine, square.effect.again]
        facts += [move.to if isinstance(move, Jump) else bool(move), wait and wait.word]
    return crc32(" ".join(map(str, facts)).encode())
