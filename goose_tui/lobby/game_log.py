"""The lines that a shared table's games leave in the host's log."""

import logging

from goose_tui.lobby.room import Room
from goose_tui.table import Table

log = logging.getLogger(__name__)


class GameLog:
    """Listens to a room. A game that was restored has had its lines already."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._table, self._was_racing = room.table, room.racing

    def __call__(self) -> None:
        room, table = self._room, self._room.table
        if table and table is not self._table:
            log.info("table %s begins %s", room.code, _beginning(table))
        elif table and self._was_racing and not room.racing:
            log.info("table %s ends %s", room.code, _result(table))
        self._table, self._was_racing = table, room.racing


def _beginning(table: Table) -> str:
    return f"a game of {table.setup.rules.variant.name}: {', '.join(table.setup.names)}"


def _result(table: Table) -> str:
    names, state = table.setup.names, table.game.state
    if state.places:
        return f"its race for places: {', '.join(names[seat] for seat in state.places)}"
    result = "a draw" if state.winner is None else f"{names[state.winner]} wins"
    return f"its game at throw {len(table.game.throws)}: {result}"
