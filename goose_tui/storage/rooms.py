"""The stores that rooms are handed: one for local games, and a folder for each hosted table."""

import os
import shutil
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from goose_tui.engine import PLAYERS
from goose_tui.lobby import CODE_LENGTH, Arrangement, Chair, Owner, Room, new_word
from goose_tui.storage import models
from goose_tui.storage.files import read_text, write_atomically
from goose_tui.storage.games import list_games, new_journal, open_game
from goose_tui.storage.problems import FileError, Problem, ReadError, cause
from goose_tui.table import SaveError, Setup, Table, checked_name
from goose_tui.wording import _

FORMAT = 1
_FILE = "table.json"
_FINGERPRINT = "SHA256:"


class StoredChair(msgspec.Struct, omit_defaults=True):
    """A bot's chair, or one with the secret and the login of its owner."""

    name: str
    secret: str = ""
    login: str = ""
    word: str = ""
    """The rejoin word, if the secret is a key."""
    bot: bool = False
    pawn: str = ""


class StoredTable(msgspec.Struct, kw_only=True):
    """`table.json`. docs/files.md says what each key means."""

    format: Literal[1]
    listed: bool = False
    patience: Annotated[int, msgspec.Meta(ge=1, le=3600)]
    chairs: Annotated[list[StoredChair], msgspec.Meta(max_length=PLAYERS[-1])]
    rules: dict[str, Any] = {}
    variant: str
    board: dict[str, Any]


class LocalStore:
    """Keeps every game of a local room among the past games, from its first throw."""

    def new_table(self, setup: Setup) -> Table:
        return Table(setup, journal=new_journal(setup))

    def save(self, arrangement: Arrangement) -> None:
        """Until its game begins, a local room is only a draft."""

    def put_game_away(self) -> None:
        """A past game stays until its players delete it."""

    def touch(self) -> None:
        """A local room never expires."""


class TableFolder:
    """Keeps a hosted room: `table.json`, and its game once that has begun."""

    def __init__(self, folder: Path, saved: Arrangement | None = None) -> None:
        self._folder = folder
        self._saved = saved
        """What the file holds."""
        self._old_games: list[Path] = []
        """Games that were put away, and are still to be deleted."""

    def new_table(self, setup: Setup) -> Table:
        table = Table(setup, journal=new_journal(setup, self._folder))
        table.save()  # so that a restart finds the game begun
        return table

    def save(self, arrangement: Arrangement) -> None:
        try:
            while self._old_games:  # first, or a restart would put the new seats at an old game
                self._old_games[-1].unlink(missing_ok=True)
                self._old_games.pop()
            if arrangement != self._saved or not (self._folder / _FILE).exists():
                write_atomically(self._folder / _FILE, models.to_json(_stored(arrangement)))
                self._saved = arrangement
        except OSError as error:
            words = _("The table is not being saved: {cause}.", cause=cause(error))
            raise SaveError(words) from error

    def put_game_away(self) -> None:
        self._old_games = list_games(self._folder)

    def touch(self) -> None:
        with suppress(OSError):
            os.utime(self._folder)  # so that a restart knows how long the room has stood empty


class TablesFolder:
    """Keeps a lobby's rooms, each in a folder named by its code."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def codes(self) -> list[str]:
        return [path.name for path in self._folder.glob("?" * CODE_LENGTH)]

    def store_for(self, code: str) -> TableFolder:
        return TableFolder(self._folder / code)

    def restore(self, code: str) -> Room:
        folder = self._folder / code
        try:
            arrangement, is_whole = _read_arrangement(read_text(folder / _FILE))
            touched = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
        except ReadError as error:
            raise FileError(folder / _FILE, error.problems) from error
        except OSError as error:
            what = _("The folder cannot be read: {cause}.", cause=cause(error))
            raise FileError(folder, [Problem(what, _("Check the permissions."))]) from error
        games = list_games(folder)
        table = open_game(games[0]) if games else None
        store = TableFolder(folder, arrangement if is_whole else None)
        room = Room(store, _in_step(arrangement, table) if table else arrangement, table, code)
        room.last_seen = touched
        return room

    def delete(self, code: str) -> bool:
        shutil.rmtree(self._folder / code, ignore_errors=True)
        return not os.path.lexists(self._folder / code)


def _stored(arrangement: Arrangement) -> StoredTable:
    return StoredTable(
        format=1,
        listed=arrangement.listed,
        patience=arrangement.patience,
        chairs=[_stored_chair(*chair) for chair in arrangement.chairs],
        **models.rules_keys(arrangement.rules),
    )


def _stored_chair(name: str, owner: Owner | None, pawn: str) -> StoredChair:
    if owner is None:
        return StoredChair(name, bot=True, pawn=pawn)
    if owner.key:
        return StoredChair(name, owner.key, owner.login, owner.word, pawn=pawn)
    return StoredChair(name, owner.word, owner.login, pawn=pawn)


def _read_arrangement(text: str) -> tuple[Arrangement, bool]:
    """The arrangement, and whether the file has all of it: a key's seat may lack its word."""
    if (table := models.parse_json(text)) is None:
        raise ReadError(Problem(_("This file is damaged."), _("It must be one JSON object.")))
    stored = models.convert(table, StoredTable, newest_format=FORMAT)
    new_words = defaultdict[tuple[str, str], str](new_word)

    def owner(chair: StoredChair) -> Owner | None:
        if not chair.secret.startswith(_FINGERPRINT):
            return Owner(chair.secret, chair.login) if chair.secret else None
        return Owner(chair.word or new_words[chair.secret, chair.login], chair.login, chair.secret)

    chairs = tuple(
        Chair(checked_name(each.name), owner(each), models.stored_shape(each.pawn))
        for each in stored.chairs
    )
    rules = models.rules_of(stored.rules, stored.variant, stored.board)
    return Arrangement(rules, chairs, stored.listed, stored.patience), not new_words


def _in_step(arrangement: Arrangement, table: Table) -> Arrangement:
    """The arrangement with its game's seats, if the server died before it could write them.

    A person whose seat is only in the game cannot prove it, so their dice throw themselves.
    """
    if models.players_of(table.setup.seats) == models.players_of(arrangement.setup.seats):
        return arrangement
    owners = {chair.name: chair.owner for chair in arrangement.chairs}
    chairs = tuple(
        Chair(
            seat.name,
            None if seat.bot else owners.get(seat.name) or Owner(new_word(), seat.name),
            seat.pawn,
        )
        for seat in table.setup.seats
    )
    return replace(arrangement, chairs=chairs, rules=table.setup.rules)
