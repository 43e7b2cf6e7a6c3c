"""Reads the fixtures of a release into the shape of its known.json. This file follows the code."""

import shutil
from hashlib import sha256

from goose_tui import Rules, load_variant
from goose_tui.i18n.messages import ENGLISH
from goose_tui.narration.log import transcript
from goose_tui.storage.boards import board_path, is_shipped
from goose_tui.storage.games import watch_game
from goose_tui.storage.paths import settings_file, tables_folder
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.rooms import TablesFolder

CODE = "K7M4QX"


def installed(fixture, tmp_path):
    """A copy of a fixture where the game looks for it. Gives the file that has its format."""
    match fixture.parent.name:
        case "tables":
            return shutil.copytree(fixture, tables_folder() / CODE) / "table.json"
        case "settings":
            folder, path = shutil.copytree(fixture, settings_file().parent), settings_file()
            text = path.read_text(encoding="utf-8").replace("{config}", folder.as_posix())
            path.write_text(text, encoding="utf-8")
            return path
    return shutil.copyfile(fixture, tmp_path / fixture.name)


def restored():
    return TablesFolder(tables_folder()).restore(CODE)


def board_facts(path):
    board = load_variant(path)
    return {"name": board.name, "waits": _rules(Rules.of(board))["waits"]}


def game_facts(path):
    table = watch_game(path)
    setup, state, last = table.setup, table.game.state, table.timeline.beats[-1]
    log = "\n".join(transcript(table.timeline.beats, ENGLISH))
    return _setup(setup) | {
        "seed": setup.seed,
        "throws": table.game.throw_count,
        "squares": list(state.squares),
        "places": list(state.places),
        "winner": state.winner,
        "counters": last.purse and list(last.purse.counters),
        "pot": last.purse and last.purse.pot,
        "tally": _tally(last.tally),
        "log": sha256(log.encode()).hexdigest(),
    }


def table_facts(room):
    def with_owner(player):
        word, login, key = room.owner_of(player) or (None, None, None)
        return [player.name, player.bot, player.pawn, key, word, login]

    return _setup(room.setup) | {
        "players": list(map(with_owner, room.players)),
        "seats": list(map(room.seat_of, room.players)),
        "listed": room.setup.listed,
        "patience": room.setup.patience,
        "tally": _tally(room.tally),
        "squares": room.table and list(room.table.game.state.squares),
        "earlier": len(list((tables_folder() / CODE).glob("earlier/*"))),
    }


def settings_facts():
    preferences = Preferences()
    settings = preferences.settings
    assert preferences.mistakes == []
    return (
        _setup(preferences.last_game())
        | {key: getattr(settings, key) for key in ("speed", "theme", "odds", "language")}
        | {"is_own_board": not is_shipped(board_path(settings.variant))}
    )


def _setup(setup):
    players = [[each.name, each.bot, each.pawn] for each in setup.players]
    return _rules(setup.rules) | {
        "players": players,
        "stakes": setup.stakes,
        "own_dice": setup.own_dice,
    }


def _rules(rules):
    waits = {str(at): wait for at in rules.squares if (wait := rules.wait_at(at))}
    return {
        "board": rules.variant.key,
        "board_name": rules.variant.name,
        "changes": rules.changes,
        "waits": {at: wait.turns or wait.word for at, wait in waits.items()},
        "fines": {str(at): square.fine for at, square in rules.squares.items() if square.fine},
    }


def _tally(tally):
    return [[each.name, each.games, list(each.places), each.counters] for each in tally.scores]
