"""The stores that rooms are handed: one for local games, and a folder for each hosted table."""

import os
import shutil
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Final, Literal

import msgspec

from goose_tui.engine import PLAYERS, GooseError
from goose_tui.i18n.messages import _
from goose_tui.rooms import (
    CODE_LENGTH,
    Arrangement,
    Chair,
    Owner,
    Room,
    new_word,
    reconcile_with_game,
)
from goose_tui.storage import models
from goose_tui.storage.decoding import read_text, rewrite_text
from goose_tui.storage.files import LARGEST_TEXT, make_folder
from goose_tui.storage.games import (
    UnsavedGames,
    delete_game,
    file_of,
    is_kept_in,
    list_games,
    new_journal,
    open_game,
)
from goose_tui.storage.paths import games_folder
from goose_tui.storage.problems import FileError, Problem, ReadError, cause
from goose_tui.table import SaveError, Setup, Table, Tally, checked_name

FORMAT: Final = 3
_FILE = "table.json"
_LARGEST = 4 * LARGEST_TEXT  # the fullest board is longer as JSON than in its own file
_EARLIER = "earlier"
_EMPTY_TIME = "empty_seconds"
_FINGERPRINT = "SHA256:"


class StoredChair(msgspec.Struct, omit_defaults=True):
    """A bot's chair, or one with the secret and the login of its owner."""

    name: str
    secret: str = ""
    login: str = ""
    word: str = ""
    """The rejoin word, if the secret is a key."""
    bot: bool = False
    """With a secret, a bot plays the seat for its owner."""
    pawn: str = ""


class StoredTable(msgspec.Struct, kw_only=True):
    """`table.json`. docs/files.md says what each key means."""

    format: Literal[1, 2, 3]
    listed: bool = False
    patience: Annotated[int, msgspec.Meta(ge=1, le=3600)]
    chairs: Annotated[list[StoredChair], msgspec.Meta(max_length=PLAYERS[-1])]
    rules: dict[str, Any] = {}
    variant: str
    board: dict[str, Any]
    stakes: bool = False
    tally: models.StoredTally | None = None


class LocalStore:
    """Keeps every game of one keyboard's rooms among the past games, from its first throw."""

    def __init__(self) -> None:
        self.unsaved = UnsavedGames()

    def new_table(self, setup: Setup) -> Table:
        table = Table(setup, journal=new_journal(setup))
        if setup.tally != Tally():
            table.save()  # so that the evening goes on from here, even before a throw
        return table

    def save(self, arrangement: Arrangement) -> None:
        """Until its game begins, a local room is only a draft."""
        self.unsaved.retry()

    def put_game_away(self, table: Table) -> None:
        """A past game stays until its players delete it, unless nothing happened in it."""
        path = file_of(table)
        if path and path.parent == games_folder() and not table.game.events:
            table.close()
            with suppress(GooseError):
                delete_game(path)
        else:
            self.unsaved.close(table)

    def earlier_games(self, with_current: bool) -> list[Path]:
        return list_games()

    def unsaved_games(self, current: Table | None) -> dict[Path, Table]:
        return self.unsaved.by_path(current)


class TableFolder:
    """Keeps a hosted room: `table.json`, its game once that has begun, and its earlier games."""

    def __init__(
        self,
        folder: Path,
        saved: Arrangement | None = None,
        current: Table | None = None,
    ) -> None:
        self._folder = folder
        self._saved = saved
        """What the file holds."""
        self._current = current
        self._unsaved = UnsavedGames()
        self._is_tidy = False
        """Whether old games are among the earlier ones, and the last stop's empty time is gone."""

    def new_table(self, setup: Setup) -> Table:
        self._current = Table(setup, journal=new_journal(setup, self._folder))
        self._current.save()  # so that a restart finds the game begun
        return self._current

    def save(self, arrangement: Arrangement) -> None:
        try:
            if arrangement != self._saved or not (self._folder / _FILE).exists():
                rewrite_text(self._folder / _FILE, models.to_json(_stored(arrangement)))
                self._saved = arrangement
            self._unsaved.retry()
            if not self._is_tidy:  # only now that the file has the old games' tally
                self._tidy()
        except OSError as error:
            words = _("The table is not being saved: {cause}.", cause=cause(error))
            raise SaveError(words) from error

    def put_game_away(self, table: Table) -> None:
        self._unsaved.close(table)
        self._current, self._is_tidy = None, False

    def earlier_games(self, with_current: bool) -> list[Path]:
        latest = list_games(self._folder) if with_current else self._old_games()
        return latest + list_games(self._folder / _EARLIER)

    def unsaved_games(self, current: Table | None) -> dict[Path, Table]:
        return self._unsaved.by_path(current)

    def _old_games(self) -> list[Path]:
        games, current = list_games(self._folder), self._current
        return [path for path in games if not (current and is_kept_in(current, path))]

    def _tidy(self) -> None:
        (self._folder / _EMPTY_TIME).unlink(missing_ok=True)
        for path in self._old_games():
            make_folder(self._folder / _EARLIER)
            path.replace(self._folder / _EARLIER / path.name)
        self._is_tidy = True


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
            arrangement, is_whole = _read_arrangement(read_text(folder / _FILE, _LARGEST))
            os.scandir(folder).close()  # or its games would seem not to be there
        except ReadError as error:
            raise FileError(folder / _FILE, error.problems) from error
        except OSError as error:
            what = _("The folder cannot be read: {cause}.", cause=cause(error))
            raise FileError(folder, [Problem(what, _("Check the permissions."))]) from error
        games = list_games(folder)
        table = open_game(games[0]) if games else None
        store = TableFolder(folder, arrangement if is_whole else None, table)
        room = Room(
            store, reconcile_with_game(arrangement, table) if table else arrangement, table, code
        )
        with suppress(OSError, ReadError, ValueError):
            room.last_seen -= int(read_text(folder / _EMPTY_TIME))
        return room

    def note_empty_time(self, code: str, seconds: float) -> None:
        with suppress(OSError):
            (self._folder / code / _EMPTY_TIME).write_text(f"{seconds:.0f}\n")

    def delete(self, code: str) -> bool:
        shutil.rmtree(self._folder / code, ignore_errors=True)
        return not os.path.lexists(self._folder / code)


def _stored(arrangement: Arrangement) -> StoredTable:
    return StoredTable(
        format=3 if models.needs_format_3(arrangement.rules) else 2,
        listed=arrangement.listed,
        patience=arrangement.patience,
        chairs=[_stored_chair(*chair) for chair in arrangement.chairs],
        stakes=arrangement.stakes,
        tally=models.stored_tally(arrangement.tally),
        **models.rules_keys(arrangement.rules),
    )


def _stored_chair(name: str, owner: Owner | None, pawn: str, is_lent: bool) -> StoredChair:
    if owner is None:
        return StoredChair(name, bot=True, pawn=pawn)
    if owner.key:
        return StoredChair(name, owner.key, owner.login, owner.word, is_lent, pawn)
    return StoredChair(name, owner.word, owner.login, bot=is_lent, pawn=pawn)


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

    def chair(each: StoredChair) -> Chair:
        is_lent = each.bot and bool(each.secret)
        return Chair(checked_name(each.name), owner(each), models.stored_shape(each.pawn), is_lent)

    rules = models.rules_of(stored.rules, stored.variant, stored.board)
    arrangement = Arrangement(
        models.with_fines(rules) if stored.format == 1 else rules,
        tuple(map(chair, stored.chairs)),
        stored.listed,
        stored.patience,
        stakes=stored.stakes,
        tally=models.tally_of(stored.tally),
    )
    return arrangement, not new_words
