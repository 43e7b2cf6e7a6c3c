"""Games that their room has done with, but that could not be written yet."""

from pathlib import Path

from goose_tui.storage.games.journal import file_of
from goose_tui.table import SaveError, Table
from goose_tui.wording import _, sentences


class UnsavedGames:
    """Closes each game once it is written, and keeps it open until then."""

    def __init__(self) -> None:
        self._tables: list[Table] = []

    def close(self, table: Table) -> None:
        if table.save_trouble:
            self._tables.append(table)
        else:
            table.close()

    def retry(self) -> None:
        """Write them all, or raise `SaveError`."""
        tables, self._tables = self._tables, []
        for table in tables:
            table.save()
            self.close(table)
        if self._tables and (trouble := self._tables[-1].save_trouble):
            raise SaveError(sentences(_("An earlier game has not been saved."), trouble))

    def by_path(self, current: Table | None) -> dict[Path, Table]:
        """These games, and the current one if it is not saved either, the latest first."""
        tables = (each for each in (current, *reversed(self._tables)) if each and each.save_trouble)
        return {path: table for table in tables if (path := file_of(table))}

    def forget(self, table: Table) -> None:
        """A room has taken this game up again."""
        self._tables = [each for each in self._tables if each is not table]
