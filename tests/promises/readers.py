"""What the game makes of stored files, as plain values. This file follows the code."""

from goose_tui.storage.games import read_game
from goose_tui.storage.models import players_of
from goose_tui.storage.paths import settings_file, tables_folder
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.settings import SettingsFile
from tests.server.support import new_lobby
from tests.storage.support import written


def stored_settings(content):
    written(settings_file(), content)
    settings, mistakes = SettingsFile().load()
    assert mistakes == []
    keys = ("variant", "rules", "own_dice", "speed", "theme", "odds")
    players = [(seat.name, seat.bot) for seat in players_of(settings.players)]
    return {"players": players} | {key: getattr(settings, key) for key in keys}


def stored_pawns(content):
    written(settings_file(), content)
    preferences = Preferences()
    assert preferences.mistakes == []
    return _shapes(preferences.last_game())


def saved_pawns(path):
    return _shapes(read_game(path).setup)


def restored_pawns(files):
    room = _restored(files)
    assert [player.pawn for player in room.players] == _shapes(room.table.setup)
    return _shapes(room.table.setup)


def _shapes(setup):
    return [look.shape for look in setup.looks]


def _restored(files):
    for name, content in files.items():
        written(tables_folder() / "K7M4QX" / name, content)
    lobby = new_lobby()
    lobby.restore()
    return lobby.rooms["K7M4QX"]


def restored_table(files):
    room = _restored(files)
    owners = {player.name: room.owner_of(player) for player in room.players}
    return {
        "players": [(name, o and (o.key or o.word, o.login)) for name, o in owners.items()],
        "listed": room.setup.listed,
        "patience": room.setup.patience,
        "rules": (room.setup.rules.variant.key, room.setup.rules.changes),
        "squares": room.table.game.state.squares,
    }


def restored_evening(files):
    room = _restored(files)
    return {
        "players": [(each.name, bool(room.owner_of(each)), each.bot) for each in room.players],
        "stakes": room.setup.stakes,
        "tally": [(s.name, s.games, s.places, s.counters) for s in room.tally.scores],
        "earlier winners": [read_game(path).game.state.winner for path in room.earlier_games],
    }


def restored_fines(files):
    squares = _restored(files).setup.rules.variant.squares
    return {square.at: square.fine for square in squares if square.fine}


def stored_stakes(content):
    written(settings_file(), content)
    return Preferences().last_game().stakes


def restored_story(files):
    room = _restored(files)
    assert room.table.setup.rules == room.setup.rules
    return room.setup.rules.variant, room.setup.rules.changes


def saved_players(path):
    """Those of a game as it began, and those of the next, each with their id."""
    saved = read_game(path)
    return [_with_ids(players) for players in (saved.setup.players, saved.next_players)]


def restored_owners(files):
    room = _restored(files)
    owners = [room.owner_of(player) for player in room.players]
    return _with_ids(room.players), [owner and (owner.word, owner.key) for owner in owners]


def _with_ids(players):
    return [(player.id, player.name) for player in players]
